- name: Post office
  signs: ["No. 2 Sorting Office, West Hill", "Crown Post Office, Hythe Street"]
  habitats: [office, works]
  areas:
    - {id: counter, name: Counters, zone: entrance, size: long, furniture: [counter, turnstiles],
       text: "Nine windows, eight shut. The pen on the chain writes only the truth, and the chain will stretch to any area."}
    - {id: booth, name: Passport corner, zone: front, size: small, furniture: [photo-booth, shelves], beside: [counter],
       text: "The photo booth flashes. Sit without smiling (WIL DR 8) for four faces, none yours. Each passes as anyone's ID, once."}
    - {id: sorting, name: Sorting hall, zone: front, size: large, furniture: [conveyor, cabinets], always: true,
       text: "Pigeonholes rise out of sight, one for everybody. Yours holds a birthday card from a dead aunt, and a useful small tool."}
    - {id: parcels, name: Parcel cage, zone: back, size: medium, furniture: [racks, cages], windowless: true, beside: [sorting],
       text: "Brown paper rustles, and some of it purrs. Stick FRAGILE on an enemy (AGI DR 8) and unseen hands hurl it at a wall for 1d6."}
    - {id: franking, name: Franking room, zone: back, size: small, furniture: [machines, workbenches],
       text: "A machine thumps red ink on to passing moths. Frank your hand (1 damage) to go first class: you act first in the next fight."}
    - {id: dead-letters, name: Dead letter office, zone: back, size: medium, furniture: [sacks, shelves, desk],
       text: "Sacks of letters to Father Christmas, God and Dave. Answer one kindly (PRE DR 8) and its writer's ghost opens one door."}
    - {id: canteen, name: Canteen, zone: front, size: medium, furniture: [tables, lockers],
       text: "Thirty pairs of shorts steam on a radiator. Whoever wears a pair cannot be Slowed or feel cold, but dogs attack them first."}
    - {id: yard, name: Van yard, zone: back, size: large, outdoors: true, furniture: [cars, trolleys],
       text: "Pillar boxes have come in to be milked. Squeeze into one (AGI DR 8) and you drop on the mat of any area already seen."}
  hazards:
    - name: red rubber bands
      area: sorting
      text: "Every band that was ever dropped on a path has crawled home, and lies stretched and creaking. Crossing is AGI DR 8, or take 1d6 damage and be pinged back an area. Start a ball and the rest join it."
    - name: the queue
      area: counter
      text: "A roped zigzag, empty, with a tut hanging over it. Pushing in is PRE DR 8, or the disapproval does 1d4 damage and leaves you Hexed. Queuing properly is safe, and ticks the clock."
  mutations:
    - name: looping exits
      text: "Whoever leaves is returned to sender, with a sticker on. Write the next area on your forehead, with postcode (INT DR 8)."
    - name: sideways gravity
      text: "A label reads THIS WAY UP, and has been stuck on sideways. All pass AGI DR 8 or take 1d4. Peeling it off rights things."
  natives:
    - enemy: hound-of-the-siren-pipe
      area: yard
      doing: "{enemy} finally followed the postman home, and {has|have} no further plan."
      avoid: "Poke a letter through any gap for {it|them} to savage instead."
    - enemy: mirror-pigeon
      area: sorting
      doing: "{enemy} {has|have} heard about the pigeonholes and come to claim {one|theirs}."
      avoid: "Tie on a note with a distant address (AGI DR 6). Duty calls."
    - enemy: printer-golem
      area: franking
      doing: "{enemy} {is|are} forcing things through a slot marked LARGE LETTER."
      avoid: "Breathe in and pass through the slot (AGI DR 8)."
    - enemy: magpie-collector
      area: parcels
      doing: "{enemy} {is|are} holding birthday cards up to the light, and shaking them."
      avoid: "Say that you saw nothing (PRE DR 6), and take your fiver."
  outsiders:
    - doing: "{enemy} {was|were} posted second class in 2019 and {has|have} just arrived."
      avoid: "Sign for {it|them} (INT DR 8 to match the name) and be obeyed once."
    - doing: "{enemy} {is|are} held for customs, owing £11.50 and a handling fee."
      avoid: "Stay behind the yellow line, which {it|they} may not cross."
  elite: "Oversize, overweight and Signed For."
  feud: "{rivals} took in a parcel for {foe} last spring, and it is still in the hall. Sign for it (INT DR 8)."
  finds:
    - {part: pockets, recipe: utility-harness, area: canteen, text: "pockets, full of dog biscuits."}
    - {part: plexiglass, recipe: riot-gear, area: counter, text: "plexiglass, marked POSITION CLOSED."}
    - {part: duct tape, recipe: street-sign-spear, area: parcels, text: "duct tape, off a parcel from a nan."}
    - {part: reinforced stitching, recipe: sports-padding, area: sorting, text: "reinforced stitching, off a mailbag."}
  lock:
    door: "A shutter demands a signature: there is one in {key}, or AGI DR 10 forges it."
    key: "A signature has come off its form and is inching along."
  props:
    machine: {name: the sorting belt, area: sorting}
    container: {name: the locker marked SPARE, area: canteen}
    screen: {name: the photo booth's glass, area: booth}
    voice: the queue announcer
    catchphrase: "Cashier number four, please"
    notice: NO LIQUIDS, BLADES OR BATTERIES
    litter: rubber bands
    uniform: a postman's shorts
    authority: the postmaster
    ritual: lick and wear a stamp
  quirks:
    - "Knocks, and has gone before you can answer."
    - "Calls everybody by their old postcode."
    - "Asks what is in you, and if it is worth over £20."
    - "Replies to everything in three to five minutes."
  situations:
    - title: Sorry We Missed You
      type: recover
      goal: parcels
      foe: magpie-collector
      target: the warm parcel
      summary: "The baby was delivered while her mother was asleep, and has gone back to the depot. She is fine, but it is half-day closing."
      hook: "The haven's first baby was due last night. The mother dozed off for one minute, and woke no longer pregnant, with a red card on the blanket: 'We tried to deliver, but you were out.' It is held at the sorting office, which shuts at half past twelve."
      objective: "Collect the baby. Bring the card."
      how: "Show the card and something like proof of address (PRE DR 8), or climb the racks and listen for it (AGI DR 8, then INT DR 8). Only the mother may open it."
      then: "There is a fee to pay: she is over the size for a small parcel. Rock her through the slot (AGI DR 8)."
      scene: "High among ten thousand parcels, one weighs seven pounds two ounces and has hiccups. {enemy} {is|are} picking at the tape, drawn by the word PRECIOUS."
      npc:
        role: midwife
        area: canteen
        wants: "hot water, towels and a word with whoever calls that a knock."
        knows: "that the parcel kicks at a lullaby: no roll to find it. {foe} can snatch it unless it is held in both arms."
      clock:
        - "The parcel wakes. Its crying comes from every letterbox, slot and pocket."
        - "It is moved to a Safe Place, behind a bin in {area:yard}. {foe} {follows|follow}."
        - "Left with a neighbour. The card does not say which, and there are no neighbours."
      failure: "The baby turns up a week later, over a fence, already able to sign for things."
      reward: "A girl, undamaged, in enough bubble wrap to lag the haven. The docket says 'Item 1 of 2'."
    - title: To the Occupier
      type: clear
      goal: franking
      foe: photocopier-spider
      target: the master label
      summary: "So much post has come for the Occupier that there is starting to be one. The deeds will finish him."
      hook: "Post keeps coming to the haven for The Occupier. First pizza menus, then a bank card, then slippers. The more he gets, the more of him there is: a dent in the best chair, a cough. Today's envelope says 'Deeds to follow by second post.'"
      objective: "Destroy the mailing list before the Occupier moves in."
      how: "Rip the master label off the drum (STR DR 10), or find the tiny box for 'no further mailings' (INT DR 10) and tick it. Readdressing it to {foe} (AGI DR 8) is crueller."
      choice:
        - "Mark him GONE AWAY: he goes, with half a face, asking what he did."
        - "Give him a name: he is only a lodger then, but he does cough."
      scene: "A drum thumps out envelopes from one master label, and each thump has a heartbeat in it. {enemy} {stuffs|stuff} and {licks|lick} them, eight at a time."
      npc:
        role: leaflet deliverer
        area: yard
        wants: "somebody to take the last 4,000 menus and not ask where they go."
        knows: "that a NO JUNK MAIL sticker, from {area:booth}, makes its wearer proof against Paper Web."
      clock:
        - "There is one more set of footsteps than there are people. It is wearing slippers."
        - "He has an arm now. Once in each fight he takes something from a hand: it is his."
        - "The deeds arrive. The Occupier, quite pleasantly, asks everyone to leave."
      failure: "The Occupier lets the haven stay on as lodgers. He has the best chair, and the hot water."
      reward: "A winter's fuel in catalogues, and a good pair of slippers. They are warm every morning."
    - title: Return to Sender
      type: rescue
      goal: yard
      foe: hound-of-the-siren-pipe
      target: the grey mailbag
      summary: "{friend} is being returned to whoever sends people. {friend.he} has heard what was written, and is not sure about staying."
      hook: "After a row about the washing-up, somebody wrote NOT WANTED AT THIS ADDRESS on {friend} as {friend.he} slept. It was meant as a joke. The bed was emptied at the 7 a.m. collection. Nobody knows who sends people, but the van goes at five."
      objective: "Get {friend} out of the post before the van leaves."
      how: "Cut the bag's seal unheard (AGI DR 10), or readdress it in front of the driver, saying what the haven would miss about {friend.him} (PRE DR 8). It has to be true."
      then: "Now {friend} will not get out of the bag. Somebody must own up to the writing, and take the washing-up (WIL DR 8)."
      scene: "A mailbag sits up, sulking, in a van that is far deeper than it is long, with stars at the back. {enemy} {has|have} chased the driver, a pillar of light, up the aerial."
      npc:
        role: Christmas casual
        area: sorting
        wants: "to know if it is Christmas yet. {npc.he} can't leave until it is."
        knows: "that {foe} will chase anyone in shorts from {area:canteen}, once round the building: three rounds."
      clock:
        - "Stamps appear behind the party's ears. The head on them is nobody's, and it is looking."
        - "Whoever has the least HP is bagged as damaged goods: STR DR 8 to get out, each turn."
        - "The van goes straight up. In a week a replacement comes, much nicer. Everyone hates it."
      failure: "{friend} has been sent back, repaired under warranty, and the funny laugh has gone."
      reward: "{friend}, who does the washing-up, and a sack of seed catalogues with samples. The Sender sends a reminder."
    - title: Redirection Service
      type: discover
      goal: dead-letters
      foe: wirehawk
      target: the redirection form
      summary: "Old Len was thrown out last winter, and had his post forwarded. He ticked 'everything', and the air goes next."
      hook: "Things have stopped arriving. The haven's stove burns, but the warmth goes somewhere else. So does the taste of dinner, and the ends of jokes. Where each should be is a small yellow post office sticker. Today there is one stuck to the air."
      objective: "Learn where the haven's comforts are being sent."
      how: "Decipher the form (INT DR 8), or stick a label on and go there (WIL DR 10). Old Len, thrown out last winter, ticked 'forward everything' to a bus shelter."
      choice:
        - "Fetch Len home: he was thrown out for a reason, and still does it."
        - "Cancel the form: the warmth comes back, and he is out there tonight."
      scene: "One form glows on the spike, smelling of your dinner. {enemy} {tears|tear} strips of firelight from a sack, {ties|tie} them in cable and {flies|fly} them off east."
      npc:
        role: address detective
        area: booth
        wants: "to deliver one last card, to 'Mum, the house with the tree'."
        knows: "that the sack in {goal} is badly sewn. Slit it (AGI DR 6) and {foe} will spend two rounds chasing warmth."
      clock:
        - "The party's next healing is forwarded. Far away, an old man's knee feels better."
        - "The light is forwarded. Attacks at range miss unless somebody is holding a flame."
        - "The air is forwarded. The haven gets out in time, mostly. There is a gale at a bus stop."
      failure: "The haven's comforts now come second-hand, a day late, smelling of bus shelter."
      reward: "A month of warmth comes back at once. Len had thought that it meant you were sorry."
