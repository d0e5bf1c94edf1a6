- name: Swimming pool
  signs: ["Corporation Baths, Lowfield Street", "Splashlands, Princes Road"]
  habitats: [water, play]
  areas:
    - {id: foyer, name: Foyer, zone: entrance, size: medium, furniture: [turnstiles, counter, machines],
       text: "It smells of chlorine and chips, and the dry floor is marked 0.9 m deep. It is. Duck under to hide while your breath lasts."}
    - {id: changing, name: Changing village, zone: front, size: large, furniture: [stalls, lockers], windowless: true, beside: [foyer],
       text: "Bare feet show under every door, too many to a cubicle. Go in for a minute (WIL DR 8) and come out looking like anyone you name."}
    - {id: main, name: Main pool, zone: front, size: large, furniture: [pool, benches], always: true, beside: [changing],
       text: "The markers run 1 m, 2 m, 40 m, JURASSIC. A long shadow keeps to the slow lane, and bites whatever overtakes it: 1d6."}
    - {id: learner, name: Learner pool, zone: front, size: medium, furniture: [pool, crates],
       text: "Empty armbands do widths of the warm patch. Catch a pair (AGI DR 6) and you cannot sink or fall, in water or out of it."}
    - {id: gallery, name: Spectators' gallery, zone: front, size: long, furniture: [seats], level: 1, beside: [main],
       text: "Rows of damp coats, watching. Shout 'Mum, look' before a check and they all turn: it has Advantage, once each."}
    - {id: flume, name: Flume tower, zone: back, size: small, furniture: [flume, pipes], level: 1,
       text: "Wet steps, and a green tube that breathes out. Ride it (AGI DR 8, or 1d4 from the joins) to land in any area already seen."}
    - {id: sauna, name: Sauna, zone: back, size: small, furniture: [benches, fireplace], windowless: true,
       text: "Three towels sit with their knees apart, discussing the A2. Outlast them (STR DR 8) and nothing can leave you Frozen today."}
    - {id: plant, name: Plant room, zone: back, size: medium, furniture: [tanks, pipes], windowless: true,
       text: "The filter coughs up sixty years of plasters, goggles and milk teeth. The goggles show how deep any floor really is."}
  hazards:
    - name: footbath
      area: changing
      text: "Six feet of cold brown water, with no way round and something budding in it. Jumping is STR DR 8, or take 1d4 damage and be Slowed by a talking verruca. Bags tied over the feet are proof against it."
    - name: stray deep end
      area: gallery
      text: "The ground ripples, and a lane rope runs down into it. Crossing is a swim, STR DR 8, or take 1d6 damage from a lungful of floor. Chalk SHALLOW END beside it (INT DR 6) and it is."
  mutations:
    - name: sideways gravity
      text: "A klaxon goes, and the wave machine starts on the gravity. All pass STR DR 8 or are washed up for 1d4. Holding a float is enough."
    - name: hidden loot
      text: "The ground goes still and clear, with things on the bottom. Dive in pyjamas or pass STR DR 8 to fetch up a rubber brick (1d6)."
  natives:
    - enemy: drain-serpent
      area: main
      doing: "{enemy} {lies|lie} very straight in a heap of foam noodles, hoping."
      avoid: "Count the noodles (INT DR 8) and give the extra ones room."
    - enemy: hound-of-the-siren-pipe
      area: gallery
      doing: "{enemy} {sits|sit} up a lifeguard's chair, longing for somebody to run."
      avoid: "Walk. However bad it gets, walk (WIL DR 8)."
    - enemy: echo-bat
      area: learner
      doing: "{enemy} {hangs|hang} from the bunting, replaying a school gala of 1987."
      avoid: "Cheer for Red House (PRE DR 6) and be lost in the din."
    - enemy: glitch-rat
      area: changing
      doing: "{enemy} {is|are} treading water in a mop bucket, for a badge."
      avoid: "Award one. A bottle top will do."
  outsiders:
    - doing: "{enemy} surfaced from a very long way down and {has|have} the bends."
      avoid: "A brisk walk (AGI DR 6) is more than {it|they} can match."
    - doing: "{enemy} {shivers|shiver} in a rubber cap, left behind by a school party."
      avoid: "Offer a towel or crisps, and say that the coach is waiting."
  elite: "Holds the Gold Award for Personal Survival."
  feud: "{rivals} {is|are} sick of being stuck behind {foe} in the fast lane. Blow a whistle (PRE DR 8)."
  finds:
    - {part: foam pads, recipe: stealth-hoodie, area: learner, text: "foam pads, with adult bite marks."}
    - {part: pistons, recipe: exo-joint-frame, area: plant, text: "pistons, still doing breaststroke."}
    - {part: rubber pads, recipe: riot-gear, area: flume, text: "rubber pads, worn to a buttock."}
    - {part: belts, recipe: utility-harness, area: changing, text: "belts, from trousers never reclaimed."}
  lock:
    door: "A giant locker door: its key is in {key}, or AGI DR 10 jiggles the coin slot."
    key: "A locker key lies on its rubber strap, which has a pulse."
  props:
    machine: {name: the sauna stove, area: sauna}
    container: {name: the family locker, area: changing}
    screen: {name: the vending machine glass, area: foyer}
    voice: the lifeguard's megaphone
    catchphrase: "Walk, please"
    notice: NO RUNNING, DUCKING OR BOMBING
    litter: wet plasters
    uniform: a swimming cap
    authority: the head lifeguard
    ritual: take a cold shower
  quirks:
    - "Turns to the side to breathe, every third word."
    - "Is wrinkled all over, like a fingertip."
    - "Will do nothing for an hour after eating."
    - "Hops on one leg. A whole canal is in that ear."
  situations:
    - title: Bring Your Pyjamas
      type: recover
      goal: main
      foe: drain-serpent
      target: the rubber brick
      summary: "The rubber brick is where the haven's weight is kept. It has gone home to the deep end, as it always does."
      hook: "The haven's black rubber doorstop has gone back to the baths, and it turns out to have been holding everything down. The hens went first. People are eating breakfast on the ceiling, and {friend}, who was outside, is on the end of the washing line."
      objective: "Fetch the rubber brick up from the deep end."
      how: "Dive for it (STR DR 10), or fish with the long pole (AGI DR 8, two successes). Anybody in pyjamas is taking a test: {foe} may only watch, and mark."
      then: "It weighs what the haven weighs. Kick for the side with it on your chest (WIL DR 8); a failure is 1d4."
      scene: "The brick lies eleven fathoms down, denting the tiles, with the light bending round it. {enemy} {circles|circle} halfway, among unsuccessful candidates."
      npc:
        role: swimming teacher
        area: learner
        wants: "nobody to find out that {npc.he} has never been in the water."
        knows: "that there are two pairs of pyjamas in {area:changing}. One has somebody in it, but he won't mind."
      clock:
        - "Hair lifts and coins drift out of pockets. Everyone can jump 3 spaces."
        - "The party bobs. Melee attacks and dives have Disadvantage without something heavy."
        - "The washing line parts. On clear nights the haven can be seen going over."
      failure: "The haven is moored by a rope, forty feet up. Shopping goes by bucket."
      reward: "The haven comes down, and no storm or ram will shift its door again. Two hens are still up there."
    - title: Wait for the Green Light
      type: rescue
      goal: flume
      foe: echo-bat
      target: the flume's mouth
      summary: "The flume has joined the water mains, and {friend} is going round them. Each lap is by a narrower pipe."
      hook: "{friend} went down the flume on Sunday and has not come out of the bottom. Every forty minutes {friend.he} passes through the haven's plumbing, going 'wheee', more hoarsely each time. This morning it came from the half-inch pipe."
      objective: "Get {friend} out of the flume while it is still wide enough."
      how: "Wedge yourself in and catch {friend.him} (STR DR 8; take 1d4 either way), or rewire the light to red (INT DR 10) and {friend.he} must stop, and climb back up."
      then: "Something has been coming down behind {friend.him} since Sunday. Get the hatch shut (AGI DR 8)."
      scene: "The tube has plumbed itself into the mains. {friend} shoots past an open hatch, noticeably longer. {enemy} {hangs|hang} above it, fat on the screams."
      npc:
        role: flume attendant
        area: foyer
        wants: "to be relieved. {npc.he} said 'off you go' without looking, and can't forget it."
        knows: "that a rubber mat from {area:learner}, dropped in, slows a rider enough to give Advantage on the catch."
      clock:
        - "A scream goes by in the handrail. It asks what day it is."
        - "{friend} bursts through a pipe and back in: the leader takes 1d4 and loses a held item."
        - "The pipe narrows again. {friend} comes out of the haven's tap, over about a week."
      failure: "{friend} has been collected in jugs and left to set, and still pours a little on stairs."
      reward: "{friend} is seven feet tall and knows every drain in Dartford. Somebody was coming down behind."
    - title: Yellow Bands, Out
      type: discover
      goal: gallery
      foe: hound-of-the-siren-pipe
      target: the session board
      summary: "The session board takes Dartford for the pool, and is calling people out of it by colour. They are standing on the side, cold."
      hook: "Everyone woke wearing a coloured band from the baths. At ten a hooter went, and the six in blue sighed, climbed a ladder that wasn't there and got out. Their footprints stop in mid-air, dripping. Yours are yellow. The hooter goes hourly."
      objective: "Find out where the blues went, and what ends a session."
      how: "Read the small print (INT DR 8), or put your head up out of the world (WIL DR 10). The board takes Dartford for the pool; the blues are on the side. There is chalk."
      choice:
        - "Chalk up ALL DAY: nobody is called out again, even when they are ready."
        - "Change every band to white: you are staff, and on call for drownings."
      scene: "Coloured bulbs burn on a board headed PUBLIC SESSION. Blue is out; yellow flickers. {enemy} {sits|sit} beneath it, watching the clock and drawing breath."
      npc:
        role: lengths swimmer
        area: sauna
        wants: "somebody to keep count. {npc.he} lost it at about four million."
        knows: "that a band turned inside out is white, for staff. {foe} will let staff near the board, until they run."
      clock:
        - "The hooter takes the greens. Six pairs of wet legs dangle from the sky."
        - "Yellow's first warning. WIL DR 8 each, or start the next fight Stunned, seeking a ladder."
        - "Yellow is called. The party slips back in by night, but most of the haven stays out."
      failure: "The haven's people have sneaked back in, wrinkled, and flinch at any hooter."
      reward: "All climb back in, with armfuls of dry towels. They say that it is cold out there, and there is a queue."
    - title: Waves on the Hour
      type: clear
      goal: plant
      foe: trash-rat-titan
      target: the wave machine
      summary: "The wave machine has worn through to the bedrock, and is making waves in that. The seventh is the big one."
      hook: "On the hour a klaxon sounds at the baths, and a swell comes up the road through the tarmac. At first it only rocked the bins. The last one broke over the haven's wall and left a bus shelter on the roof. Now the pavement is going out, a long way."
      objective: "Wreck the wave machine before the big one."
      how: "Jam the paddle (STR DR 10), reverse its timer so that two waves meet (INT DR 8), or break the pool rules so badly (PRE DR 8) that it stops until everyone behaves."
      then: "The big one has already set off. Bomb into it from the top of the tank, all together (STR DR 8), to flatten it."
      scene: "An iron paddle has worn through the tank and is stroking the bedrock. The dial is past FUN. {enemy} {rides|ride} the concrete swell on a lilo."
      npc:
        role: aquafit instructor
        area: learner
        wants: "one class that joins in with the arms."
        knows: "the machine's rhythm. Whoever learns the routine (AGI DR 6) rides out every wave, and every Tail Slam."
      clock:
        - "The floor heaves once, and leaves a tideline of kerbstones."
        - "A breaker of tiles comes through. STR DR 8 each, or be washed back to area 1."
        - "The big one lands. The haven is found in Essex, upside down, with weed on it."
      failure: "The haven has been towed back from Essex. It has barnacles, and rocks at night."
      reward: "The paddle drives a pump for the haven. Hold a brick to your ear now and you can hear the A2 coming in."
