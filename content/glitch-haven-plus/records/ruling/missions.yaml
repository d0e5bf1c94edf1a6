- id: mission-clock
  name: Mission clock
  section: quick-mission-template
  value: 8
  text: >-
    Give a mission about [[ruling:mission-clock.value]] boxes. Tick one for each fight, search or
    failed check outside a fight. Things get worse as they fill. A full clock fails the mission,
    and Corruption rises by 1.
  brief: Tick per fight, search or failed non-combat check. A full clock fails the mission.

- id: group-check
  name: Group checks
  section: quick-mission-template
  text: >-
    One character rolls for the party. When all are at risk, all roll: each takes their own
    result, and the party passes if half of them do. Either way it is one check, and ticks the
    clock once at most.
  brief: One rolls; if all are at risk, half must pass. One tick.

- id: rival-factions
  name: Rival factions
  section: quick-mission-template
  text: Enemies who are won over let the party by, and join its side in the mission's last fight.
  brief: Won over, they help in the last fight.

- id: mission-corruption
  name: Corruption in missions
  section: quick-mission-template
  value: 1
  text: >-
    From Corruption [[corruption-band:frequent.low]], the first double rolled in a mission sets off
    a Glitch Event. From [[corruption-band:threatened.low]], trouble at the haven delays the party,
    and the clock starts with [[ruling:mission-corruption.value]] box ticked. At
    [[corruption-band:outbreak.low]], a great boss joins the last fight. Clearing a place or holding
    one through a siege lowers Corruption by 1, and so does ending an outbreak.

- id: other-essences
  name: Ink and Tech Essence
  section: essence-tiers
  text: Ink Essence and Tech Essence count as Yellow, in recipes and for their effect.
  brief: Counts as Yellow.

- fill: player-dr
  brief: "[[ruling:player-dr.value]]; armor cuts damage, minimum [[ruling:minimum-damage.value]]."
- fill: zero-hp
  brief: "Out until healed or the fight ends."
- fill: distances
  brief: "Nearby 3 spaces, range 6."
