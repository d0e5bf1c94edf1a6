- name: Hotel
  signs: ["The Bridgeview Lodge, Crossways", "The Royal Bullfinch, High Street"]
  habitats: [home, water]
  areas:
    - {id: lobby, name: Lobby, zone: entrance, size: medium, furniture: [counter, sofas],
       text: "The hotel is desperate to be liked. Wish aloud for any small thing and it arrives; praise it (PRE DR 8) or get no more."}
    - {id: corridor, name: Second floor, zone: front, size: long, furniture: [lift, trolleys], level: 1, beside: [lobby],
       text: "The carpet repeats every four metres, and so do you. Hurry (AGI DR 8) to catch up with yourself and borrow one item."}
    - {id: breakfast, name: Breakfast room, zone: front, size: large, furniture: [tables, counter],
       text: "It is 9.59, and breakfast ends at ten. The toaster gives back anything fed to it twice: first unchanged, then on fire."}
    - {id: bar, name: Residents' bar, zone: front, size: medium, furniture: [counter, sofas],
       text: "Six sales reps have merged, from loneliness. Admire their children's photos (WIL DR 6) and they stand you any one item."}
    - {id: function, name: The Darenth Suite, zone: front, size: large, furniture: [stage, tables, chairs],
       text: "Two hundred chairs in white covers and bows turn to see who it is. Tap a glass, and all present must hear you out for a round."}
    - {id: bedroom, name: Room 214, zone: back, size: small, furniture: [beds, desk], level: 1, beside: [corridor],
       text: "The kettle's flex is too short to reach this world. Shut a person in the trouser press (1d4) and they can slide under doors."}
    - {id: linen, name: Housekeeping, zone: back, size: medium, furniture: [washers, shelves], windowless: true,
       text: "Hot towels, folded into swans, hiss from the shelves. Catch one (STR DR 8) and it will stop Bleeding, or tie up a foe."}
    - {id: office, name: Back office, zone: back, size: small, furniture: [desk, cabinets],
       text: "A switchboard blinks with wake-up calls for guests who won't. Book one, and the first of you to drop gets up with 1 HP."}
  hazards:
    - name: the shower control
      area: bedroom
      text: "A chrome dial with no markings sprays the way, now steaming, now sleet. Passing is STR DR 8, or take 1d4 damage and be Burning on an odd roll, Frozen on an even. INT DR 10 finds warm."
    - name: decorative cushions
      area: corridor
      text: "Heaped head high, and each one moved reveals two more. Burrowing through is WIL DR 8, or be smothered for 1d6. Chop the biggest smartly in the top (STR DR 6) and all lie still."
  mutations:
    - name: hostile furniture
      text: "A trouser press waddles up, longing to be used at last. All pass AGI DR 8 or take 1d4. Give it trousers and it weeps."
    - name: looping exits
      text: "Every exit is an upgrade to this same place, with more fruit. Say that everything was lovely (PRE DR 8), or tick the clock."
  natives:
    - enemy: fridge-wight
      area: bar
      doing: "{enemy} {holds|hold} open a chest of tiny bottles, each on a sensor."
      avoid: "Pass without so much as glancing at the nuts (WIL DR 8)."
    - enemy: drain-serpent
      area: linen
      doing: "{enemy} {rises|rise} from a plughole, wearing the hair of every guest."
      avoid: "Conditioner, or a compliment (PRE DR 8), smooths things over."
    - enemy: flame-toad
      area: breakfast
      doing: "{enemy} {squats|squat} under a tray of beans, keeping them just about warm."
      avoid: "Give a room number, briskly. Any but 214."
    - enemy: glitch-rat
      area: corridor
      doing: "{enemy} {goes|go} through a room-service tray, in {a shower cap|shower caps}."
      avoid: "Mention an inspector (PRE DR 6) and there were never any rats."
  outsiders:
    - doing: "{enemy} {is|are} here for a conference, badged, and hunting for the Cray Room."
      avoid: "Confident directions (PRE DR 8) will do."
    - doing: "{enemy} booked in as Mr and Mrs Smith, and would hate to be recognised."
      avoid: "Study the fire notice until {it has|they have} gone by."
  elite: "Upgraded at no extra charge."
  feud: "{rivals} {has|have} the room under {foe}, and no sleep since June. Offer an upgrade (PRE DR 8)."
  finds:
    - {part: treated fabric, recipe: fireproof-lab-coat, area: bedroom, text: "treated fabric: that strip across the bed."}
    - {part: mirror shards, recipe: reflective-armor, area: function, text: "mirror shards, off a ball, still dancing."}
    - {part: belts, recipe: utility-harness, area: linen, text: "belts, from sixty stolen bathrobes."}
  lock:
    door: "The slot flashes red. A card is in {key}, or AGI DR 10 catches the green."
    key: "A key card, in a paper wallet that says it has missed you."
  props:
    machine: {name: the conveyor toaster, area: breakfast}
    container: {name: the laundry hamper, area: linen}
    screen: {name: the lift mirror, area: corridor}
    voice: the lift's soft voice
    catchphrase: "Is everything all right for you"
    notice: PLEASE WAIT TO BE SEATED
    litter: tiny milk pots
    uniform: a white bathrobe
    authority: the night manager
    ritual: tip somebody
  quirks:
    - "Asks how everything is when your mouth is full."
    - "Folds the end of anything into a point."
    - "Smiles without a break, and blinks 'help' in Morse."
  situations:
    - title: Turndown Service
      type: rescue
      goal: bedroom
      foe: loop-widow
      target: "{friend}"
      summary: "The hotel is giving {friend} the perfect rest, and perfect means flat. The bed is tightened every ten seconds."
      hook: "After nine nights on watch, {friend} said {friend.he} would give anything for a lie-in. A courtesy car came. That was a week ago, and {friend.his} radio sends only slow breathing and, every ten seconds, the sound of a sheet being pulled tighter."
      objective: "Wake {friend} and check {friend.him} out."
      how: "Untuck the bed (STR DR 8), or knock and call 'Housekeeping' so brightly (PRE DR 10) that {friend.he} leaps out unaided. Touch the pillow and roll WIL DR 8 or be Stunned."
      then: "{friend} asks for ten more minutes, and the bed makes room for you. Refuse (WIL DR 8), and pull."
      scene: "{friend} is a faint ridge in a perfect bed, a chocolate on each eyelid. {enemy} {smooths|smooth} the same corner, and {pulls|pull} it in another inch."
      npc:
        role: room attendant
        area: linen
        wants: "to sit on a bed, just once, and leave a dent."
        knows: "that {foe} cannot touch anyone wearing a DO NOT DISTURB sign, until they attack. {npc.he} has one."
      clock:
        - "Everybody's boots have been swapped for thin white slippers."
        - "The lights dim to Relax. All pass WIL DR 8 or start the next fight lying down, Stunned."
        - "The bed is quite flat, and ready for the next guest."
      failure: "{friend} has come back with the laundry, ironed, and has to be aired before use."
      reward: "{friend}, who need never sleep again, takes every night watch. {friend.he} casts a very thin shadow."
    - title: Incidentals
      type: recover
      goal: bar
      foe: fridge-wight
      target: the miniature cow
      summary: "The minibar charges in kind, and has taken a cow for a peanut. She is stock now, and somebody is about to order her."
      hook: "{friend} sheltered at the hotel and ate one peanut. The bill came under the haven's gate at dawn, with thanks: payment has been taken, to the value of one cow. The two babies have had nothing since, and have stopped complaining."
      objective: "Get the haven's cow back before she is served."
      how: "Swap her for something of the same weight (AGI DR 10), dispute the bill (INT DR 8), or put back a peanut. She returns to full size a minute later, wherever she is."
      then: "She is growing already. Get her through the revolving door while she fits (STR DR 8)."
      scene: "The cow, five centimetres long, lows between the gin and the tonic on a pressure pad. {enemy} {counts|count} the stock, twice a minute."
      npc:
        role: night porter
        area: corridor
        wants: "to carry something of the party's, for a very short way."
        knows: "that there is a peanut in the lift, in the groove of the door. AGI DR 6 gets it out with all your fingers."
      clock:
        - "A slip is presented for air, so far. Service is not included."
        - "A deposit is taken: a foot in height from each character, until the cow is free."
        - "Somebody orders a White Russian. The haven gets a very small bell, on a saucer."
      failure: "The haven's cow is four inches high. The babies are fed by a rota, with a thimble."
      reward: "The cow, and a case of tiny brandies. Her milk now comes in little pots, with the lids on."
    - title: Book Now for Christmas
      type: clear
      goal: function
      foe: neon-rabbit
      target: the DJ's deck
      summary: "The firm paid for a disco until late, and it has never been late enough. The conga recruits to replace its dead."
      hook: "You hear it first: five shuffles and a kick. A conga from some firm's Christmas do has been going round Dartford for years, and the front is mostly bone. Last night it passed the haven and went away four people longer. It is due again at eleven."
      objective: "End the Christmas party."
      how: "Dance through to the plug (AGI DR 8), or get the DJ to play a slow one (PRE DR 10). Whoever fails feels cold hands take their waist, and is Frozen."
      then: "The line will not let go until the night is properly over. Lead 'Auld Lang Syne', arms crossed (STR DR 8)."
      scene: "The conga pours out by one fire door and in by the other. A dinner jacket works the deck. {enemy} {leads|lead} the dance, blinking in time."
      npc:
        role: designated driver
        area: bar
        wants: "anything but another lime and soda. {npc.he} has the coats."
        knows: "that the big lights are behind the curtain in {goal}. With them on, {foe} {has|have} no Trail Decoy."
      clock:
        - "Paper hats appear. Under the hair, they are attached."
        - "The conga comes through. Each passes STR DR 8 or is carried off to area 1."
        - "The whole haven joins on. They look as though they are having a lovely time."
      failure: "The haven has danced home from Gravesend without its shoes, and with somebody from Sales."
      reward: "Four footsore neighbours and 200 turkey dinners. On every sixth step, they kick."
    - title: How Was Your Stay?
      type: discover
      goal: office
      foe: monitor-fiend
      target: the comment card
      summary: "One guest wrote 'It was fine', and the hotel has never got over it. It is taking stars from the sky to improve its rating."
      hook: "The Plough is down to four stars. Orion has lost his belt. The haven's scouts steer by the sky, and two have not come home. Meanwhile the sign on the hotel, which always had three stars, has sixty-one, and hurts to look at."
      objective: "Find out why the hotel is taking the stars."
      how: "Unfold the card (AGI DR 8: it is worn to lace), or get the hotel to talk (PRE DR 10). Its last guest wrote 'It was fine.' It has not slept since."
      then: "Fill in a new card, and mean it (WIL DR 8). The hotel can tell when people are just being nice."
      scene: "Stars cool in the in-tray. One comment card lies under a lamp, folded and refolded. {enemy} {pores|pore} over it, asking what more {it|they} could have done."
      npc:
        role: mystery guest
        area: breakfast
        wants: "nobody to guess. {npc.he} has worn the false nose for six years."
        knows: "that the hotel is privately proud of its skirting boards. Notice them, and talking to it has Advantage."
      clock:
        - "A fruit basket is waiting round each corner. The later ones have been cried on."
        - "The Pole Star is fitted in the lobby. All pass WIL DR 8 or are dazzled: Glitched."
        - "The sky is blank. The hotel asks, in a small voice, whether you use the sun much."
      failure: "There are no stars to steer by. The party's next mission starts with a box ticked."
      reward: "The scouts find their way home, and the haven gets clean sheets weekly. One star is put back too close."
