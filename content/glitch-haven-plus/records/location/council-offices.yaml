- name: Council offices
  signs: ["Borough Hall, Kent Road", "Civic Annexe B, Home Gardens"]
  habitats: [office, street]
  areas:
    - {id: enquiries, name: Enquiries, zone: entrance, size: medium, furniture: [counter, seats],
       text: "The council runs the laws of nature now, on the old budget. Take a ticket: its number (2d6) can stand in for one roll today."}
    - {id: weather, name: Weather Services, zone: front, size: medium, furniture: [desks, barrels, pipes], beside: [enquiries],
       text: "Buckets of drizzle await delivery. Fill in a docket (INT DR 8) and fog is sent to any one area, for a whole fight."}
    - {id: registry, name: Births and Deaths, zone: front, size: small, furniture: [desk, cabinets],
       text: "Silk flowers and two trays, IN and OUT. Move your card to PENDING (AGI DR 8) and the next blow that would drop you is mislaid."}
    - {id: highways, name: Roads and Friction, zone: front, size: large, furniture: [desks, racks],
       text: "Potholes are stacked here, ready to go out. One can be carried (STR DR 8) and laid in somebody's way: 1d6 and Slowed."}
    - {id: chamber, name: Council chamber, zone: front, size: large, furniture: [seats, stage],
       text: "Forty-two coats of dust are debating whether to keep ice slippery. The vote is tied. Yours decides it, borough-wide."}
    - {id: parlour, name: Mayor's parlour, zone: back, size: small, furniture: [sofas, cabinets],
       text: "Sherry, and giant scissors on a cushion. Whatever they snip is declared open. They are good for one door, jar or enemy (1d6)."}
    - {id: archive, name: Basement archive, zone: back, size: medium, furniture: [shelves, crates], level: -1,
       text: "Discontinued things moulder in boxes: white dog mess, a colour, the eighth day. Spend the day, once, and all heal 1d6."}
    - {id: depot, name: Bin depot, zone: back, size: medium, outdoors: true, furniture: [bins, skip],
       text: "Green bins for glass, brown for garden, grey for grief. Put a condition in the right one (INT DR 6) and it is taken away."}
  hazards:
    - name: red tape
      area: registry
      text: "It hangs in wet loops, and stirs when anyone has an idea. Passing is INT DR 8, or be bound in triplicate: 1d4 damage and Frozen. Cutting doubles it; a pen tied to a string lures it off."
    - name: funding gap
      area: highways
      text: "Three metres of ground have been withdrawn, and a sign thanks you for understanding. Jumping is STR DR 8, or fall for 1d6. Call it a pilot scheme (PRE DR 8) and it is paved until April."
  mutations:
    - name: sideways gravity
      text: "Down has been outsourced, and now runs sideways on weekdays. All pass AGI DR 8 or take 1d4. Residents with a permit are exempt."
    - name: looping exits
      text: "Each way out refers you to another department, which is this one. Ask for it in writing (PRE DR 8), or tick the clock."
  natives:
    - enemy: trash-rat-titan
      area: depot
      doing: "{enemy}, made of missed collections, {has|have} come in to complain."
      avoid: "Agree that it is a disgrace (PRE DR 6), at some length."
    - enemy: printer-golem
      area: registry
      doing: "{enemy} {issues|issue} final demands to the sparrows, for use of the air."
      avoid: "Claim the single-person discount (INT DR 8), one at a time."
    - enemy: wirehawk
      area: highways
      doing: "{enemy}, of Civil Enforcement, {swoops|swoop} on anything that stops."
      avoid: "Keep walking, or flash both hands like hazard lights."
    - enemy: monitor-fiend
      area: enquiries
      doing: "{enemy} {asks|ask} whether you know that you could be attacked online."
      avoid: "Say that you will do it at home (WIL DR 8 to sound sure)."
  outsiders:
    - doing: "{enemy} won a by-election on a turnout of two, and {is|are} holding a surgery."
      avoid: "Promise your vote. {It|They} will call round to check."
    - doing: "{enemy} {has|have} been sent from window to window since March, and snapped."
      avoid: "Say that you are only in the queue yourself (PRE DR 6)."
  elite: "Ring-fenced against all cuts."
  feud: "{rivals} {was|were} merged with {foe} to save money, and lost the stapler. Find a budget line (INT DR 8)."
  finds:
    - {part: meter pole, recipe: parking-meter-mace, area: highways, text: "a meter pole, with ten minutes on it."}
    - {part: signpost, recipe: street-sign-spear, area: depot, text: "a signpost for a road not yet apologised for."}
    - {part: glass rod, recipe: frost-rod, area: weather, text: "a glass rod, for stirring up sleet."}
  lock:
    door: "Opening is a chargeable service. A waiver is in {key}; an appeal is INT DR 10."
    key: "A waiver for one door, weekdays only, sits in a dusty out-tray."
  props:
    machine: {name: the drizzle pump, area: weather}
    container: {name: the brown wheelie bin, area: depot}
    screen: {name: the queue display, area: enquiries}
    voice: the queue announcer
    catchphrase: "That's not this department"
    notice: NO WAITING AT ANY TIME
    litter: ballot papers
    uniform: a party rosette
    authority: the town clerk
    ritual: show two proofs of address
  quirks:
    - "Replies to each question within ten working seconds."
    - "Job-shares a body, and was not in yesterday."
    - "Says that lessons have been learned, when hit."
  situations:
    - title: Alternate Weeks
      type: recover
      goal: highways
      foe: printer-golem
      target: the friction permit
      summary: "The council can afford only half the friction that it used to. One permit for a weekly service is left, and is about to be refused."
      hook: "A leaflet explains that, to serve you better, friction is going fortnightly. The haven's week off began at six. Every knot has undone and the nails are easing out. {friend} set off across the yard with a bucket, and is now passing Greenhithe."
      objective: "Bring back a permit for weekly friction."
      how: "Prove a special need to hold on to things (PRE DR 8), or drag the permit off the desk (STR DR 10). It is all grip: its bearer is Slowed, and cannot drop anything."
      then: "It needs a stamp, and will not let go of you. Get it under {foe} on the GRANTED stroke (AGI DR 8)."
      scene: "The last permit lies on a desk, furred with every fly that ever landed on it. {enemy} {is|are} working towards it, stamping things REFUSED."
      npc:
        role: friction officer
        area: registry
        wants: "thanks. Nobody ever writes in when things stay put."
        knows: "that homes with a violinist are exempt. Mime one throughout, and proving a special need has Advantage."
      clock:
        - "Everybody's laces slide out. A wardrobe from the haven glides by, in no hurry."
        - "The party's week off starts. Anyone who is hit slides on until they meet something."
        - "The haven settles into a heap of parts. {friend} goes off the end of Kent."
      failure: "{friend} has come back from the other direction, and the haven is held together with jam."
      reward: "Friction, and a spare tin for the walls. {friend} walks home from Gravesend, polished."
    - title: Duly Elected
      type: rescue
      goal: parlour
      foe: magpie-collector
      target: "{friend}"
      summary: "The mayoral chain takes a link from each wearer, and the link is the wearer. {friend} has until the end of the civic year, at five."
      hook: "{friend} went to report a street light and, being the only living person in the building, was made mayor. A photograph has come of {friend.him} opening a bin. The chain reaches {friend.his} knees. In the next it reaches the floor."
      objective: "Get {friend} out of office."
      how: "Invent a scandal that forces {friend.him} to resign (INT DR 8), or lift off the chain (STR DR 10), link by link, while {friend.he} keeps waving."
      then: "The chain must have a neck. Get it over something else, and the oath said, before it picks yours (AGI DR 8)."
      scene: "{friend} waves feebly from a heap of gold chain. Each link has a past mayor's face, and a blank one is warming up. {enemy} {polishes|polish} it."
      npc:
        role: mace-bearer
        area: chamber
        wants: "to hit something with the mace. It has been four hundred years."
        knows: "that {foe} would love the job. Propose and second {it|them}, and the chain comes off with no check."
      clock:
        - "The party is co-opted. Nobody may speak except through the chair."
        - "A civic reception. Each passes WIL DR 8 or has one hand shaken until {friend} is free."
        - "The chain is one link longer. It is a good likeness."
      failure: "{friend} has been prised out of the chain, but is gilt down one side and opens things."
      reward: "{friend}, and the freedom of the borough, which means sheep. The street light comes on, in the daytime."
    - title: Twinned With
      type: clear
      goal: chamber
      foe: mirror-pigeon
      target: the twinning charter
      summary: "The twin town is not on Earth, and takes the exchange seriously. It means to swap everything, an item at a time."
      hook: "The road signs now say that Dartford is twinned with somewhere that makes your nose bleed to read. The exchange has begun. We have had their moon, and some of their grass, which bites. Their schoolchildren arrive at the haven tonight."
      objective: "Break off the twinning."
      how: "Tear up the charter (STR DR 10: something has the other end), or make a speech of welcome so insulting (PRE DR 8) that the other town withdraws."
      choice:
        - "Send everything back: there is no moon at all for a month."
        - "Stay friends: one of you must go over each summer, and be hosted."
      scene: "Half the chamber is somewhere else, and wet. The charter hangs on the join. {enemy} {flies|fly} to and fro, showing each town to the other."
      npc:
        role: twinning secretary
        area: weather
        wants: "somebody to take the commemorative plate. It keeps licking {npc.him}."
        knows: "that over there, nothing is ruder than asking about the journey. Do so and the speech has Advantage."
      clock:
        - "All notices are now in two languages. The second one moves."
        - "One character's shadow is exchanged. The new one trips them: Disadvantage on AGI."
        - "The coach arrives. The haven's children are put on it, with packed lunches."
      failure: "The haven's children are home from the exchange. They are fluent, and eat at night."
      reward: "The coach turns back, and leaves a hamper of something nourishing. You still have a pen friend."
    - title: Have Your Say
      type: discover
      goal: archive
      foe: trash-rat-titan
      target: Appendix F
      summary: "The council means to withdraw waking up, and has hidden the consultation. One objection in the proper form would stop it."
      hook: "A laminated notice has been cable-tied to the haven's cat. The council proposes to withdraw Service 114, owing to low take-up. Details may be inspected at its offices. If nobody objects by five today, we will be taken to agree."
      objective: "Find out what Service 114 is, and object."
      how: "Follow the cross-references (INT DR 10), or dig (STR DR 8, and wake {foe}). Service 114 is 'waking up in the morning'. There is a box for objections."
      then: "Lodge three good reasons for getting up, from three players (PRE DR 8). 'The toilet' has been used."
      scene: "Appendix F is on public display at the bottom of a drift of wet files. {enemy} {sleeps|sleep} on top, stuffed with earlier objections."
      npc:
        role: serial objector
        area: depot
        wants: "six signatures against the new shape of the clouds."
        knows: "that bad news is always filed under Vibrant. Look there and the cross-references are DR 6."
      clock:
        - "Service 113 is withdrawn. Nobody can sneeze, though they go on needing to."
        - "A trial closure. Anyone who drops to 0 HP stays asleep until the objection is in."
        - "No objections were received. The haven turns in at ten, as usual."
      failure: "Mornings are now by appointment. The party's next mission starts with a box ticked."
      reward: "Mornings are safe, and the haven is consulted on everything. The saving is to be found from Service 115."
