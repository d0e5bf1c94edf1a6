- name: Hardware store
  signs: ["Bodgett & Daughter, Hythe Street", "HandyBarn, Victoria Road"]
  habitats: [works, shop]
  areas:
    - {id: counter, name: Trade counter, zone: entrance, size: medium, furniture: [counter, crates],
       text: "Behind the sawdust and paraffin, something is sucking its teeth. Ring the bell and it quotes truly for any job you name."}
    - {id: fixings, name: Fixings, zone: front, size: large, furniture: [shelves, cabinets], always: true, beside: [counter],
       text: "Nine hundred little drawers, ticking. They run from SCREWS to TEETH to REGRETS. INT DR 8 finds any one small thing."}
    - {id: paint, name: Paint, zone: front, size: medium, furniture: [racks, machines],
       text: "The mixer thuds out a shade called Nobody There. One coat hides a person until they move; there is enough for one."}
    - {id: doors, name: Door showroom, zone: front, size: long, furniture: [show-doors],
       text: "Twelve front doors stand in frames, each with a different Sunday roast behind it. Knock, and one passes out a potato."}
    - {id: bathrooms, name: Show bathrooms, zone: front, size: medium, furniture: [bath, toilets, sinks],
       text: "None of it is plumbed in, yet the avocado bath is hot and full. A soak ends any condition and ticks the clock."}
    - {id: keys, name: Key booth, zone: back, size: small, furniture: [workbenches, machines],
       text: "The cutter shrieks away at keys for houses not yet built. Hold anything to it (AGI DR 8) for a brass copy."}
    - {id: saw-room, name: Saw room, zone: back, size: medium, furniture: [workbenches, racks], beside: [yard],
       text: "It smells of hot pine, and everything has been cut in half and has not noticed. Slam a door and it all falls: 1d4 to those inside."}
    - {id: yard, name: Timber yard, zone: back, size: large, outdoors: true, furniture: [shed, pallets],
       text: "The fence panels have taken root and are in bud. Climb one (AGI DR 8) to see in through every skylight."}
  hazards:
    - name: tape-measure thicket
      area: fixings
      text: "Steel tapes criss-cross the way, quivering at full stretch. Crossing is AGI DR 8, or they snap home: 1d4 damage and Bleeding. Read every length aloud (INT DR 8) and they retract, satisfied."
    - name: expanding foam
      area: paint
      text: "A yellow loaf the size of a van creaks and swells. Squeezing by is STR DR 8, or take 1d4 damage and be Frozen. It fills any gap it hears of, even one in a CV; mention one and it leaves."
  mutations:
    - name: sideways gravity
      text: "Somebody put this bit up without a spirit level. All pass AGI DR 8 or slide off for 1d4. A folded beer mat under one corner cures it."
    - name: shrine fragment
      text: "A tin of assorted screws gives off a mild light. Rummage with faith (WIL DR 8) and the right one is on top: mend anything, once."
  natives:
    - enemy: nail-crawler
      area: fixings
      doing: "{enemy} {is|are} fixing everything to the wall, shadows included."
      avoid: "Hold something up straight for {it|them} and be taken for staff."
    - enemy: drill-wasp
      area: saw-room
      doing: "{enemy} {is|are} boring a nest at exact 40 mm centres."
      avoid: "Mark a pencil cross anywhere and {it|they} must go and drill it."
    - enemy: garden-golem
      area: yard
      doing: "{enemy} {fishes|fish} in a bucket of creosote, ex-display and bitter."
      avoid: "Admire the catch (PRE DR 8) and be waved on."
  outsiders:
    - doing: "{enemy} {was|were} returned without a receipt and {has|have} chewed out of the box."
      avoid: "A bigger box is irresistible."
    - doing: "{enemy} came in by a display cat flap and cannot find the way back."
      avoid: "Hold any door open (WIL DR 8 to stand still) and {it bolts|they bolt}."
  elite: "Trade grade: galvanised and guaranteed."
  feud: "{rivals} lent a ladder to {foe} in 2004. Agree that it is the principle of the thing (PRE DR 8)."
  finds:
    - {part: drill, recipe: drill-gauntlet, area: saw-room, text: "a drill, purring in its case."}
    - {part: duct tape, recipe: street-sign-spear, area: fixings, text: "duct tape, the roll with no end."}
    - {part: nailgun, recipe: nailgun-launcher, area: counter, text: "a nailgun, put by for a Mr Death."}
  lock:
    door: "Nine padlocks, one real: its key is in {key}, or STR DR 10 takes the hinges."
    key: "A padlock key hangs on a nail, tied to a whole breeze block."
  props:
    machine: {name: the paint mixer, area: paint}
    container: {name: the avocado bath, area: bathrooms}
    screen: {name: the frosted door pane, area: doors}
    voice: the paint-flecked radio
    catchphrase: "Who did this for you, then"
    notice: ALL BREAKAGES MUST BE PAID FOR
    litter: wall plugs
    uniform: a brown shop coat
    authority: the old proprietor
    ritual: measure something twice
  quirks:
    - "Knocks on people to see if they are load-bearing."
    - "Keeps a pencil behind each ear and hunts for a third."
    - "Gives all distances, and feelings, in imperial."
  situations:
    - title: Some Assembly Required
      type: rescue
      goal: saw-room
      foe: drill-wasp
      target: the flat-pack
      summary: "The shop has flat-packed {friend}, who was standing in the stock. Nothing is missing, yet."
      hook: "{friend} popped out for a hinge. What came back was a leaflet: fourteen wordless diagrams in which a smiling figure with {friend.his} haircut is taken apart and boxed. A sticker says 'Collect today or stock will be resold.'"
      objective: "Collect {friend} and put {friend.him} back together."
      how: "Follow the leaflet backwards (INT DR 8, three successes), or carry the box out (STR DR 10) for the haven to puzzle over. Each failure leaves a part over."
      then: "The head goes on last, and the leaflet shows two people smiling. Line it up without a row (PRE DR 8)."
      scene: "{friend} lies in a flat box in eleven tidy, bloodless pieces, asking if anyone has the time. {enemy} {is|are} adding dowel holes."
      npc:
        role: Saturday assistant
        area: bathrooms
        wants: "a reference. {npc.he} has worked the same Saturday 400 times."
        knows: "that diagram nine is upside down (one free success), and that {foe} {stops|stop} dead for a tea break."
      clock:
        - "Dotted lines appear round the party's wrists and knees."
        - "An Allen key turns somewhere. One character's arm comes off until the next rest."
        - "Sold. {friend} is now a sideboard in Bexley, and knows it."
      failure: "{friend} has been bought back from Bexley and rebuilt, but still has a drawer."
      reward: "{friend}, an inch taller, fits the haven with shutters. One screw is left over. It has a pulse."
    - title: Spirit Level
      type: recover
      goal: keys
      foe: nail-crawler
      target: the spirit level
      summary: "The spirit in the level is a dead builder's mate, and is all that keeps the haven true. He has been nailed up crooked."
      hook: "The haven is tilting. Yesterday it was marbles; today the soup won't stay in the bowls and the children sleep roped together. The builder's spirit level, which kept the place true, was taken back to the shop by mistake."
      objective: "Bring back the spirit level before the haven slides over."
      how: "Prise it off the wall (STR DR 10), or talk the spirit in the bubble into letting go (PRE DR 8). Running with it tips the room: all roll AGI DR 8 or fall."
      then: "Terry has been on the slant so long that he doubts himself. Find him one level thing to check (INT DR 8)."
      scene: "The level hangs at a sickening slant, a tiny face pressed to its bubble. {enemy} {is|are} driving in one more nail to keep it so."
      npc:
        role: retired builder
        area: doors
        wants: "to hear {npc.his} old workmate's voice again, and won't say why that's likely."
        knows: "that the spirit is called Terry and will do anything for someone who says 'lovely job'."
      clock:
        - "The shop lists too. Everything round sets off towards area 1."
        - "The floor is a ramp. Moving towards {goal} costs 1 more AP."
        - "The haven comes to rest on its side. The well is now a corridor."
      failure: "The haven is propped at eleven degrees. Everybody has one strong leg, and soup is over."
      reward: "A level haven whose walls never crack. At night Terry can be heard, saying it's still a bit out."
    - title: The Extension
      type: clear
      goal: yard
      foe: garden-golem
      target: the first shed
      summary: "A display shed has gone into season, and is littering towards the haven. Whoever goes into one wants nothing more."
      hook: "There was a shed outside the haven on Monday. By Wednesday there were nine, in a line leading back to the hardware store. Today one is in the kitchen, and {friend}, who only looked inside, won't stop sorting jam jars."
      objective: "Find the first shed and stop it breeding."
      how: "Pull out its corner posts (STR DR 10, two successes), burn it, or serve it a convincing planning refusal (INT or PRE DR 10)."
      choice:
        - "Burn the litter too: forty bird boxes, all looking at you."
        - "Home them round the town: in a year there will be garages."
      scene: "The first shed lies on its side, heaving, with a litter of bird boxes. {enemy} {tends|tend} it with a watering can and {hates|hate} visitors."
      npc:
        role: planning officer
        area: paint
        wants: "somebody, once, to fill in the form properly (INT DR 6)."
        knows: "that the shed is 4 cm too near the boundary. Say so, and checks against it have Advantage."
      clock:
        - "A shed now blocks the last door used. STR DR 8 shifts it."
        - "Everyone rolls WIL DR 8 or is Stunned by a longing to potter."
        - "The haven is sheds all through. Its people are content, and no longer come out."
      failure: "The haven's people have been coaxed out, but each keeps a shed, and is often in it."
      reward: "Timber for a haven workshop. One bird box has come home in somebody's bag, and is growing."
