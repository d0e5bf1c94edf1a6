- {id: attack, name: Against an attack, text: The next attack aimed at you faces +1 DR.}
- {id: condition, name: Against a condition, text: One roll to resist a condition has Advantage.}
- id: ally
  name: For an ally
  text: You guard an adjacent ally, and may take the damage of a hit in their place.
