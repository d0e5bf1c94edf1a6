- name: Hospital
  signs: ["St Audrey's Infirmary, West Hill", "Chalkside General, Darenth Wood Road"]
  habitats: [care]
  areas:
    - {id: casualty, name: Casualty, zone: entrance, size: large, furniture: [seats, counter, pillars],
       text: "The building is the patient now; one pillar wears a wristband. Ask how it feels and it shows you the way to the trouble."}
    - {id: corridor, name: Main corridor, zone: front, size: long, furniture: [beds, chairs, machines], beside: [casualty],
       text: "The red line on the floor has a pulse; the blue one is varicose. Lie on the red and be swept to any area you have seen."}
    - {id: shop, name: Volunteers' shop, zone: front, size: small, furniture: [counter, shelves],
       text: "Other buildings have sent cards. The library's is very long. Whoever carries the grapes is a visitor, and is attacked last."}
    - {id: pharmacy, name: Pharmacy, zone: front, size: small, furniture: [counter, cabinets, freezers],
       text: "Tablets the size of tyres, to be taken by the lift shaft with food. One lick each (STR DR 8): heal 1d6, or else grow a handrail."}
    - {id: ward, name: Linnet Ward, zone: front, size: large, furniture: [beds, sinks], always: true,
       text: "The walls are tucked in up to the sills, with drips in the sockets. Draw a bed's curtain, and enemies wait outside for a round."}
    - {id: x-ray, name: X-ray, zone: back, size: medium, furniture: [machines, screen], windowless: true,
       text: "Every plate shows girders. Swing the tube at a wall (INT DR 8) to see the bones of whatever is waiting beyond it."}
    - {id: theatre, name: Theatre 2, zone: back, size: medium, furniture: [operating-table, sinks], windowless: true,
       text: "The floor is held open with clamps, and the joists glisten. Take the gas mask: one enemy held in it (STR DR 8) sleeps a round."}
    - {id: boiler, name: Boiler house, zone: back, size: medium, furniture: [boiler, pipes], windowless: true,
       text: "Lub, says the boiler, and after a worrying time, dub. Thump it (STR DR 6) and the pulse throws open every door, locked or not."}
  hazards:
    - name: chesty cough
      area: corridor
      text: "The air draws slowly one way, and something rattles overhead. Hang on (STR DR 8) or be coughed into a wall for 1d6. Pat the nearest brickwork firmly and it brings up a wheelchair, and is eased."
    - name: immune response
      area: ward
      text: "White pillows nose along the ground, hunting germs. Passing for clean is PRE DR 8, or be smothered for 1d4 and start the next fight Stunned. Hand gel, up to the elbows, fools them for good."
  mutations:
    - name: looping exits
      text: "Whoever leaves is readmitted at once by the other side. Look well enough to be discharged (PRE DR 8), or tick the clock."
    - name: copied ability
      text: "Something takes a sample of the first ability used here ('just a small one'). It is a match, and {foe} can use it once."
  natives:
    - enemy: hover-trolley
      area: corridor
      doing: "{enemy} {is|are} looking for someone to leave in a corridor."
      avoid: "Climb on and groan (PRE DR 6) to be wheeled one area and forgotten."
    - enemy: drill-wasp
      area: theatre
      doing: "{enemy} {is|are} trying to find a vein in the plasterwork, again."
      avoid: "Tap the wall and point out a pipe (INT DR 8)."
    - enemy: fridge-wight
      area: pharmacy
      doing: "{enemy} {does|do} the rounds, laying on very cold hands."
      avoid: "Say 'ninety-nine' without flinching (WIL DR 8) to be discharged."
    - enemy: drain-serpent
      area: boiler
      doing: "{enemy} {has|have} wound round a drip stand and {expects|expect} to be called Doctor."
      avoid: "Do so, and ask no questions."
  outsiders:
    - doing: "{enemy} {was|were} referred here in error and {has|have} waited 61 weeks."
      avoid: "Call a name from a clipboard (PRE DR 8) and point far away."
    - doing: "{enemy} {is|are} listed on the leaflet as a rare side effect."
      avoid: "Sit down with a glass of water until {it passes|they pass} (WIL DR 8)."
  elite: "Resistant to all known antibiotics."
  feud: "{rivals} had waited nine hours when they called {foe} first. Take a history (INT DR 8)."
  finds:
    - {part: lab coat, recipe: fireproof-lab-coat, area: pharmacy, text: "a lab coat, its pocket full of pens and teeth."}
    - {part: padded vest, recipe: reflective-armor, area: x-ray, text: "a padded vest, lead-lined, glowing slightly."}
    - {part: glove, recipe: drill-gauntlet, area: theatre, text: "a glove, left in after the last operation."}
    - {part: foam pads, recipe: stealth-hoodie, area: corridor, text: "foam pads, taped over a sore corner."}
  lock:
    door: "The doorway is stitched shut: scissors are in {key}, or unpick it (AGI DR 8)."
    key: "Stitch scissors stick out of a wall, which has healed round them."
  props:
    machine: {name: the ventilator, area: corridor}
    container: {name: the drugs fridge, area: pharmacy}
    screen: {name: the heart monitor, area: casualty}
    voice: hospital radio
    catchphrase: "Sharp scratch"
    notice: TWO VISITORS TO A BED
    litter: grape stalks
    uniform: a backless gown
    authority: the night sister
    ritual: confirm a date of birth
  quirks:
    - "Spells out bad news so that the walls won't follow."
    - "Asks you to rate everything from one to ten."
    - "Holds one hand behind, to keep a gown shut."
  situations:
    - title: Keeping Pace
      type: rescue
      goal: boiler
      foe: drain-serpent
      target: "{friend}"
      summary: "The hospital's heart is failing, and it has fitted {friend} as a pacemaker. If {friend.he} simply stops, so does the building."
      hook: "{friend}, who used to play the drums, went to the hospital for bandages and was heard tapping on a radiator. A letter has come thanking the family. It says the device is working well, and should last about four days."
      objective: "Get {friend} out of the hospital's heart."
      how: "Rig a drip or a clock to keep the beat (INT DR 10). Or pull {friend.him} out (STR DR 8), and the building arrests: all pass AGI DR 8 or take 1d6 of ceiling."
      then: "Forty stitches hold {friend.him}, and {friend.he} cannot stop drumming. Snip between beats (AGI DR 8)."
      scene: "{friend} is stitched into the boiler's side, hitting it with a spanner seventy times a minute. {enemy} {squeezes|squeeze} whenever {friend.he} slows."
      npc:
        role: boiler stoker
        area: shop
        wants: "it known that {npc.he} warned them about the fried breakfasts."
        knows: "that if the party sings a lullaby, the pulse drops, the pipes go slack and {foe} {has|have} Disadvantage."
      clock:
        - "The lights skip a beat. Far off, somebody says 'sorry'."
        - "Palpitations. Every door flaps, and going through one is AGI DR 6 or 1d4 damage."
        - "The graft takes. On still nights the haven can hear {friend}, keeping perfect time."
      failure: "{friend} has been replaced by a newer model and sent home, and cannot stop tapping."
      reward: "{friend}, and a sack of bandages. When {friend.he} runs upstairs, lights brighten on the other side of town."
    - title: A Suitable Donor
      type: recover
      goal: theatre
      foe: drill-wasp
      target: the cool box
      summary: "The hospital has taken the haven's kitchen to replace its own canteen. The paperwork is in order, but the match is not."
      hook: "The haven woke this morning feeling groggy and packed in ice. Where the kitchen used to be is a row of neat stitches. Somebody had signed a donor card on the building's behalf, and the hospital's canteen has been failing for years."
      objective: "Get the haven's kitchen back before it is transplanted."
      how: "Scrub in and swap the box for another (AGI DR 8), or show that it is no match (INT DR 10): the kitchen is gas, and the hospital electric."
      choice:
        - "Take it all: the canteen dies tonight, with its hatch open."
        - "Leave a lobe: both live, but the haven has no toaster."
      scene: "The kitchen, shrunk to a loaf, lies in a cool box with its kettle still going. {enemy} {is|are} opening up the wall to receive it."
      npc:
        role: anaesthetist
        area: ward
        wants: "seven across. {npc.he} has not looked up from it since the world ended."
        knows: "that if anyone says a swab is missing, {foe} must land and count them all: a round in reach of melee."
      clock:
        - "The corridors smell, faintly, of the haven's own toast."
        - "The first pipes are joined. Freeing the box now also takes STR DR 8."
        - "The hospital is doing well. The haven must be fed through a tube."
      failure: "The hospital has rejected the kitchen and sent it back. All that it cooks is beige."
      reward: "The kitchen goes back in, with a tea trolley attached. It has picked up a habit of serving lunch at 11.15."
    - title: Something Going Round
      type: clear
      goal: ward
      foe: fridge-wight
      target: the swelling
      summary: "Being a hospital is catching, and the haven has caught it. The source is an abscess full of little wards."
      hook: "The hospital sneezed on Tuesday, with the wind in the east. Now the haven has come out in pale green lino. Its beds have grown rails, its soup has lost its taste, and this morning {friend} could not get out, because it wasn't visiting hours."
      objective: "Clean out the hospital's infection, and what is keeping it going."
      how: "Beat {foe} and lance the swelling with a drip stand (STR DR 8). Or force the windows, painted shut in 1971 (STR DR 10), and fresh air clears out the lot."
      then: "The little wards scatter on their castors. Get every one into a yellow bag (AGI DR 8)."
      scene: "One wall has a swelling as big as a van, tight and shiny, with tiny wards inside. {enemy} {keeps|keep} the room chilled so that it never gets better."
      npc:
        role: ward cleaner
        area: corridor
        wants: "everyone to walk round the bit {npc.he} has just done. It is all of it."
        knows: "that {foe} cannot cross a freshly mopped floor. {npc.his} bucket will do a strip three spaces long."
      clock:
        - "One character finds a chart hanging from their knees. It is going down."
        - "The party is nil by mouth: nothing eaten or drunk will heal."
        - "The haven is a ward. All are comfortable, and nobody is ever quite well enough to go."
      failure: "The haven is over the worst, but wakes everyone at six to ask if they are asleep."
      reward: "The lino peels off and the haven keeps six good beds. The house next door has started to sniff."
    - title: Next of Kin
      type: discover
      goal: x-ray
      foe: loop-widow
      target: the brown envelope
      summary: "The hospital thinks that it is dying, and has not dared to look at the scan. It is pregnant, and due today."
      hook: "At four each morning the haven's dead phone rings, and the hospital breathes down it. The building has found a lump. It has had the scan, but can't face the envelope, and has put you down as family. Its trembling is bringing down your slates."
      objective: "Find out what is wrong with the hospital, and break the news."
      how: "Snatch the scan (AGI DR 10) and read it, or find the lump by feel (INT DR 8). It has a porch and a tiny ramp. The hospital is not dying: it is expecting a clinic."
      then: "Tell it (PRE DR 8), and the clinic comes at once, down the main corridor. Somebody must catch."
      scene: "The envelope hangs in a web of tape, one corner torn. {enemy} {plays|play} the same ten seconds of a doctor saying 'Do sit down. I'm afraid…'"
      npc:
        role: retired midwife
        area: shop
        wants: "to know who has ordered nine tonnes of coal and a pickled onion."
        knows: "a way of breathing, in short puffs. Anyone who keeps it up in {goal} cannot be Stunned by {foe}."
      clock:
        - "The building groans, and all the corridors tighten. Twenty minutes apart."
        - "Its waters break. The party is washed to area 1, and all take 1d4."
        - "Sure that it is dying, the hospital discharges itself. It walks over the haven."
      failure: "The hospital has trodden on the haven's yard, and sits in the road with its baby, ashamed."
      reward: "A clinic the size of a shed toddles to the haven and settles. It has the multi-storey's ramps."
