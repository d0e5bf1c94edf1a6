- name: Arcade
  signs: ["Tuppenny Palace, Lowfield Street", "Zapp's Family Fun, High Street"]
  habitats: [play]
  areas:
    - {id: change, name: Change booth, zone: entrance, size: medium, furniture: [kiosk, machines, arcade],
       text: "The machines are the customers now, and you are the games. Everyone grows a coin slot: 10p in it buys 1 extra AP, once."}
    - {id: falls, name: Penny falls, zone: front, size: large, furniture: [machines, pillars], beside: [change],
       text: "It smells of warm copper, and everything is about to drop, the ceiling included. One good nudge (STR DR 8) lands 1d6 on a target."}
    - {id: cabinets, name: Cabinet row, zone: front, size: long, furniture: [arcade], always: true,
       text: "Cabinets lean in to watch, jingling. Let one play you for a fight: +2 to hit, but the player on your left picks your moves."}
    - {id: claws, name: Claw machines, zone: front, size: medium, furniture: [claw-machines, arcade],
       text: "Plush toys press against the glass, mouthing advice. Free one (AGI DR 10) and it will throw itself in front of one hit."}
    - {id: prizes, name: Prize counter, zone: front, size: small, furniture: [counter, shelves],
       text: "Each win makes ten tickets curl from your sleeve. Ten buys a rope, a torch or a rubber snake. Your old life is 900,000."}
    - {id: fruit, name: Over-18s, zone: back, size: small, furniture: [arcade, chairs], windowless: true,
       text: "A fruit machine on a stool wants to pull your arm. Let it, and roll 2d6: a double heals you fully; otherwise you cough up 1 HP."}
    - {id: laser, name: Laser maze, zone: back, size: large, furniture: [partitions, barrels], windowless: true,
       text: "Dry ice rolls off the left edge of the room and comes on at the right. So can you, behind whatever was chasing you."}
    - {id: workshop, name: Repair shop, zone: back, size: medium, furniture: [workbenches, arcade],
       text: "Gutted cabinets lie in a row, still asking for 10p. Wear an OUT OF ORDER card, and one enemy will sigh and pick somebody else."}
  hazards:
    - name: runaway dance mat
      area: cabinets
      text: "Arrows scroll along the ground to a song about butterflies. Crossing on the beat is AGI DR 8, or be booed for 1d4 damage. Two crossing together, with feeling (PRE DR 8), beat it for good."
    - name: the moles' turn
      area: prizes
      text: "Six head-sized holes in a false floor, and above them a mole with a mallet. Crawling under and guessing where to come up is INT DR 8, or take 1d6. Let it win once, loudly, and it goes for a prize."
  mutations:
    - name: sideways gravity
      text: "Somebody outside the world thumps it, and TILT lights up. All pass AGI DR 8 or ping off three bumpers for 1d4."
    - name: copied ability
      text: "PLAYER 2 HAS JOINED. The first ability used here is noted as a cheat code, and {foe} can use it once."
  natives:
    - enemy: neon-rabbit
      area: laser
      doing: "{enemy} {has|have} left the shooting gallery and {is|are} lining people up."
      avoid: "Glide past in a row, and fall flat at the first 'ping' (AGI DR 6)."
    - enemy: plastic-wasp-swarm
      area: prizes
      doing: "{enemy} {descends|descend} in rows, a step sideways at a time, getting faster."
      avoid: "Learn the pattern (INT DR 8) and walk through the gap."
    - enemy: plastic-rat
      area: falls
      doing: "{enemy} {checks|check} every coin tray, and then every ear."
      avoid: "Roll a 2p across the carpet."
    - enemy: monitor-fiend
      area: cabinets
      doing: "{enemy} {has|have} put 10p on your shoulder and {is|are} next."
      avoid: "Repeat one move (WIL DR 8) and be taken for a demo."
  outsiders:
    - doing: "{enemy} {was|were} won by a pinball table, which had nowhere to put {it|them}."
      avoid: "Hold out an arm and ask to see a ticket (PRE DR 8)."
    - doing: "{enemy} {guards|guard} the end of the level, pacing four steps each way."
      avoid: "Jump over at the turn (AGI DR 8). {It never looks|They never look} up."
  elite: "The same as before, but red."
  feud: "{rivals} had the high score until {foe} pulled the plug out. Swear that you saw it (PRE DR 8)."
  finds:
    - {part: battery, recipe: nailgun-launcher, area: prizes, text: "a battery, the one that was not included."}
    - {part: black fabric, recipe: stealth-hoodie, area: laser, text: "black fabric, the only bit with no lint."}
    - {part: fuse box, recipe: circuit-pike, area: workshop, text: "a fuse box, revolving a foot off the floor."}
  lock:
    door: "YOU NEED THE BLUE KEY. It is in {key}, or INT DR 10 recalls the cheat."
    key: "A blue key as long as a leg revolves in mid-air, chiming."
  props:
    machine: {name: the change machine, area: change}
    container: {name: the prize cupboard, area: prizes}
    screen: {name: the fruit machine's glass, area: fruit}
    voice: the bingo caller
    catchphrase: "Ooh, so close"
    notice: DO NOT ROCK OR TILT
    litter: prize tickets
    uniform: a change apron
    authority: the floor supervisor
    ritual: lose at something, twice
  quirks:
    - "Bobs gently on the spot when nobody is talking."
    - "Has three things to say, then starts again."
    - "Answers only to three initials, which are rude."
  situations:
    - title: Player One
      type: rescue
      goal: laser
      foe: neon-rabbit
      target: "{friend}"
      summary: "A toddlers' ride has found out how to play people, and is not good at it. {friend} has one life left."
      hook: "At supper {friend} stood up, walked into a wall for a minute, crouched nine times and smashed all the pots. Then {friend.he} ran off to the arcade, jumping. Three small hearts hung over {friend.his} head. The lookout has heard two of them go."
      objective: "Get {friend} away from whatever is playing {friend.him}."
      how: "Catch {friend.him} and pull the lead from {friend.his} neck (AGI DR 10), or follow it to the player, a toddlers' fire engine ride, and say firmly that it's bedtime (PRE DR 8)."
      then: "{friend} has forgotten how to work {friend.himself}. Call out the controls (INT DR 8), starting with 'stop'."
      scene: "{friend} sprints at a pit, misses it by luck, and turns round for another go, a lead trailing from {friend.his} neck. {enemy} {blinks|blink} after {friend.him}."
      npc:
        role: party host
        area: prizes
        wants: "to take off the bear's head. There may be a catch at the back."
        knows: "that pressing {friend}'s nose pauses {friend.him}, and {foe}, for a round. A thrown sweet will do it (AGI DR 8)."
      clock:
        - "The music speeds up. Somewhere, {friend} says 'oof' in exactly the same way twice."
        - "Player Two joins. One character's first action each fight is to jump on the spot."
        - "The last heart goes. {friend} spins, shrinks to a dot, and is gone with a funny noise."
      failure: "{friend} restarts at the haven's gate, with no possessions and no memory since Easter."
      reward: "{friend}, and 140 gold rings. {friend.he} can jump twice without landing, and hates it."
    - title: A Prize Every Time
      type: recover
      goal: claws
      foe: plastic-wasp-swarm
      target: the goat
      summary: "The claw machine has been restocking from the haven. Whatever stays behind the glass until closing turns to plush."
      hook: "All week a chrome claw has come down out of the clouds over the haven, stroked something limply, and gone up empty. People had started to laugh at it. On the forty-first go it got the goat, and the baby can keep down nothing but her milk."
      objective: "Win back the haven's goat."
      how: "Play the claw (AGI DR 10; a coin a go, and every third go is DR 6), or send the smallest character up the prize chute (STR DR 8) to push from inside."
      then: "She sticks in the flap, and eats whatever is used to pull her. Get her out by the horns (STR DR 8)."
      scene: "The goat stands in a glass case, eating a plush banana. A label is growing from her hip. {enemy} {fills|fill} the gaps, disguised as keyrings."
      npc:
        role: arcade mechanic
        area: fruit
        wants: "to confess. {npc.he} set every claw in Kent to 'feeble'."
        knows: "the screw that sets the grip. One turn (1 AP) gives the claw Advantage, and it can lift out enemies too."
      clock:
        - "A shadow with three fingers passes over the party, adjusts, and passes back."
        - "The claw takes the lightest character (AGI DR 8 to dodge) and drops them in area 1."
        - "The goat is plush right through. Squeezed, she says that she loves you."
      failure: "The haven's goat is plush. She still gives milk, but it is mostly stuffing."
      reward: "Milk again, and a sack of plush to lag the pipes. The claw has moved, and hangs over the cot."
    - title: Right on the Edge
      type: clear
      goal: falls
      foe: plastic-rat
      target: the great pusher
      summary: "The penny falls has a model of Dartford on its shelf, and the town moves with it. The haven is the next prize."
      hook: "Twopences the size of manhole covers keep dropping into the street. After each one, all the houses slide forward a yard. The bookie's has gone into the chalk pit, to distant cheering, and the haven's back step is now over the edge."
      objective: "Stop the penny falls that is playing Dartford, and cut off its coins."
      how: "Deal with {foe} and jam the shelf (STR DR 8). Or rock the case until it cries TILT (STR DR 10), and a huge hand throws out everything that feeds it."
      then: "The tiny haven still teeters. Reach in and slide it back (AGI DR 8); each slip is a real chimney."
      scene: "Under the glass is Dartford, very small, with a real watch lying on the haven. A steel shelf slides in and out. {enemy} {fetches|fetch} it coin after coin."
      npc:
        role: regular
        area: cabinets
        wants: "{npc.his} stool minded. {npc.he} has £900 in that machine and it's due."
        knows: "that one foreign coin chokes the slot for three rounds, and sets {foe} to clearing it. {npc.he} has a peseta."
      clock:
        - "A clang outside. Everything, the party included, moves a yard north."
        - "Coins come through the roof. Each character passes AGI DR 8 or takes 1d4."
        - "The haven drops. It is paid out somewhere, into a cupped hand, with a keyring."
      failure: "The haven has been winched back out of the chalk pit, and has a keyring through its roof."
      reward: "Copper enough to roof the haven, and the watch, which is nine feet across. It is counting down."
    - title: Continue?
      type: discover
      goal: workshop
      foe: loop-widow
      target: the unplugged cabinet
      summary: "An old cabinet loves {friend}, and is spending its takings on {friend.his} lives. The fall is being replayed to empty the cash box."
      hook: "{friend} fell off the haven's roof on Monday and died. There was a clink, and {friend.he} was back at the gate, flashing. It has happened twice since. Each time it takes longer, and {friend.he} comes back smelling of arcade carpet."
      objective: "Find out who is paying for {friend}, and how much they have left."
      how: "Pick the cash box (AGI DR 8) or read the scores (INT DR 10). {friend} played this game all one lonely summer. It is paying back each 10p, and is nearly out."
      choice:
        - "Thank it: it stops paying, and {friend} is as mortal as anyone."
        - "Top it up: it costs each of you a summer that you were fond of."
      scene: "An unplugged cabinet shows {friend}, aged nine, and feels about in its own coin tray. {enemy} {is|are} replaying the fall, to make it spend."
      npc:
        role: former champion
        area: fruit
        wants: "a witness. {npc.he} once got to level 256, and nobody was looking."
        knows: "that {foe} {has|have} a blind spot in the far left corner of {goal}. One character there is safe until they attack."
      clock:
        - "Word comes that the haven is having kippers, and that {friend} is hungry."
        - "Clink. The whole arcade flashes, and every enemy beaten so far is back with 1 HP."
        - "The last coin drops. {friend} comes back, eyes the roof, and fetches the ladder."
      failure: "{friend} survives the last fall, just, and flickers. There is no more credit."
      reward: "The falls stop. The cabinet gives the party a warm 10p, good for one life, and does not say whose."
