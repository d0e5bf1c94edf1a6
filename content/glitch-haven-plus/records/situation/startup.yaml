# The two quests of the Startup Glitch chapter, as one-page missions.
- name: Cold Chain Crisis
  location: supermarket
  scripted: true
  scenario: exploration
  type: recover
  goal: cold-store
  foe: fridge-wight
  target: the last pallet
  summary: "One pallet of real food is left in Dartford, in the cold store. The fridges have sworn that it will never rise above five degrees, and that includes being eaten."
  hook: "{friend} has shared out the last packet of sugar, by the grain. From the roof you can see one lit sign in the whole town, and it belongs to the supermarket. Frost is creeping across its car park, and it is coming this way."
  objective: "Bring the last pallet of food back to the cafe."
  how: "Drag the pallet past {foe} (STR DR 8), or sign the temperature log as the inspector (PRE DR 8)."
  then: "Pack it in ice (INT DR 8). On a failure it thaws at the door, and every fridge in the shop screams."
  scene: "Tins and loaves stand on one shrink-wrapped pallet, under a foot of rime. {enemy} {takes|take} its temperature, tenderly, again and again."
  npc:
    role: night filler
    area: aisles
    wants: "to clock off. {npc.he} has been facing up empty shelves since the Glitch."
    knows: "that {foe} cannot bear a door left open, and will stop to shut it."
  clock:
    - "Your breath freezes and drops, tinkling. Anything wet sticks."
    - "Date labels appear on the party. The soonest is today."
    - "The cold store seals itself for a thousand years, to be on the safe side."
  failure: "The cafe goes on half rations, and the frost is a street nearer. Try again next week."
  reward: "Food for 1d6 days, and a loaf that stays frozen in the middle, whatever you do."

- name: Nuts and Bolts
  location: hardware-store
  scripted: true
  scenario: exploration
  type: recover
  goal: yard
  foe: drill-wasp
  target: the show shed
  summary: "The show shed holds a workbench and the pieces of a garden shrine that has begun to work. The drills are nesting in it, and have been praying."
  hook: "The cafe is held together with cutlery. {friend} has drawn up a list: screws, wire, planks, something to hit them on. Last night the hardware store's catalogue came through the door with one page glowing. It was sheds."
  objective: "Bring home the makings of a workbench and a shrine."
  how: "Strip the shed while {foe} {is|are} busy (AGI DR 8), or cut the power to the chargers (INT DR 8)."
  then: "Ask the shrine if it would like to come (WIL or PRE DR 8). Carried off unasked, it weighs as much as a car."
  scene: "A shed hums among the timber, with gold light in its knotholes. {enemy} {comes|come} and {goes|go} by the window, bearing offerings of wall plugs."
  npc:
    role: shed salesperson
    area: fixings
    wants: "one sale. {npc.he} will accept anything that is called a deposit."
    knows: "that {foe} {goes|go} into reverse at the words 'lefty loosey'."
  clock:
    - "Every screw in the building makes one slow turn outwards."
    - "Pilot holes appear in the party's gear, and in one ear."
    - "The shed ascends. There is a clean rectangle where it stood."
  failure: "The cafe has no bench and no shrine for another week, and a new shed is on display."
  reward: "A Simple Workbench and a Simple Shrine, built at no cost. The shrine smells of creosote."
