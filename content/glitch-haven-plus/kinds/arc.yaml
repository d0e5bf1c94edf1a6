name: Story arc
plural: Story arcs
schema:
  description: The story of one great boss across a campaign. Texts may use {haven}, {resident} and {site}.
  required: [boss, finale, premise, lead, omens, clues, last_chance, setbacks, weak_point, victory, defeat]
  properties:
    boss: {type: string, x-ref: great-boss, description: Who is behind it.}
    finale: {type: string, x-ref: situation, description: The scripted situation that ends it.}
    premise: {type: string, description: "What is really going on, for the GM."}
    opening: {type: string, description: Read aloud before its first mission.}
    summons: {type: string, description: Read aloud when the finale is first on offer.}
    difficulties:
      type: array
      minItems: 6
      maxItems: 6
      description: The finale's difficulty for 1 to 6 characters. By default it is standard.
      items: {type: string, x-ref: budget, description: A difficulty.}
    lead: {type: string, description: The rumour that marks an offer as the boss's work.}
    omens:
      type: array
      minItems: 3
      description: Signs of the boss, one for each mission in order.
      items: {type: string, maxLength: 150, description: One sign.}
    clues:
      type: array
      minItems: 3
      description: What winning a lead teaches, in order. The third reveals the weak point.
      items: {type: string, description: One discovery.}
    last_chance: {type: string, description: How a party that missed the third clue learns it.}
    setbacks:
      type: array
      minItems: 1
      description: What the boss does when a lead is ignored or a mission fails, in order.
      items: {type: string, description: One advance.}
    weak_point: {type: string, maxLength: 150, description: The reminder on the finale's page.}
    victory: {type: string, description: The ending if the finale is won.}
    defeat: {type: string, description: The ending if it is lost.}
layout:
  summary: "{premise}"
