- name: Care home
  signs: ["Evening Glade, Wilmington", "Dunrovin Lodge, Miskin Road"]
  habitats: [care, home]
  areas:
    - {id: hall, name: Front hall, zone: entrance, size: medium, furniture: [desk, noticeboard, stairs],
       text: "In a wall of gravy heat, a board says TODAY IS and THE WEATHER IS. Move the magnets (INT DR 8) and it is so, for an hour."}
    - {id: lounge, name: Day room, zone: front, size: large, furniture: [chairs, screen], always: true, beside: [hall],
       text: "Twenty residents doze through the end of the world. Let one call you Colin for a while and get her last mint: it heals 1d4."}
    - {id: dining, name: Dining room, zone: front, size: medium, furniture: [tables, counter],
       text: "Whatever goes through the hatch comes back puréed and moulded into its old shape. It works on locks, armor and bad news."}
    - {id: conservatory, name: Conservatory, zone: front, size: medium, furniture: [plants, tables, sofas],
       text: "Each pane looks out on a different summer. Open one (STR DR 6) to let in a Spitfire's roar: enemies here are Stunned."}
    - {id: bedrooms, name: Bedroom corridor, zone: back, size: long, furniture: [beds, cabinets], level: 1,
       text: "Every door has a photo of someone at twenty. Knock, and that is who answers, and will help with one STR or AGI check."}
    - {id: bathroom, name: Assisted bathroom, zone: back, size: small, furniture: [bath, toilets, sinks], level: 1, windowless: true,
       text: "A hoist turns to look at you through the talc. Pull the red cord and it comes wherever you next fall, to set you up with 1 HP."}
    - {id: station, name: Nurses' station, zone: back, size: small, furniture: [desk, cabinets],
       text: "The pill boxes are marked MON to SUN, and then three more days. Each of those, kept down (WIL DR 8), is an extra turn."}
    - {id: garden, name: Sensory garden, zone: back, size: medium, outdoors: true, furniture: [bus-stop, benches, bushes],
       text: "A pretend bus stop stands in the lavender, to calm wanderers. Wait there and a pretend bus really takes you to area 1."}
  hazards:
    - name: feral stairlift
      area: hall
      text: "A rail snakes over the ground, and something beige is beeping along it. Crossing is AGI DR 8, or be scooped up, carried off very slowly and tipped out for 1d6. Fold its footrest (INT DR 8) to park it."
    - name: afternoon warmth
      area: lounge
      text: "The air wobbles round a radiator, and a clock ticks slower and slower. Passing is WIL DR 8, or nod off against it: 1d4 fire and Slowed. Any draught ends it, and raises a thin cry of protest."
  mutations:
    - name: hostile furniture
      text: "The riser-recliners rise, and keep coming. All pass AGI DR 8 or are folded in half for 1d4. A crocheted blanket settles them."
    - name: shrine fragment
      text: "A set of teeth in a glass is quietly saying grace. Whoever answers 'amen' in time (INT DR 6) loses one condition."
  natives:
    - enemy: hover-trolley
      area: dining
      doing: "{enemy} {is|are} bringing round the tea, and will not be refused."
      avoid: "Take a cup and drink it all, skin included (STR DR 6)."
    - enemy: hound-of-the-siren-pipe
      area: lounge
      doing: "{enemy} {wears|wear} a THERAPY DOG bib and {goes|go} off if anyone sits down fast."
      avoid: "Stroke {it|them} and talk about a dog you once had (PRE DR 8)."
    - enemy: fridge-wight
      area: station
      doing: "{enemy} {is|are} on nights, tucking things in until they cannot move."
      avoid: "Pretend to be asleep (PRE DR 6) and bear the cold hand."
    - enemy: alleycat-specter
      area: bedrooms
      doing: "{enemy} {knows|know} who is going next, and {strolls|stroll} towards your lap."
      avoid: "Look conspicuously well: ten star jumps (STR DR 8)."
  outsiders:
    - doing: "{enemy} {has|have} been taken for somebody's grandson, and knitted for."
      avoid: "Say 'haven't you grown' and {it slinks|they slink} off, scarlet."
    - doing: "{enemy} retired here and {sits|sit} under a blanket, savage as ever."
      avoid: "Ask about the old days, and leave during the answer (AGI DR 6)."
  elite: "Has two new hips and nothing to lose."
  feud: "{rivals} lost the chair by the window to {foe}, after nine years. Say whose it is (WIL DR 8)."
  finds:
    - {part: steel rods, recipe: exo-joint-frame, area: bedrooms, text: "steel rods, bequeathed by a leg."}
    - {part: battery, recipe: nailgun-launcher, area: station, text: "a battery, out of a mobility scooter."}
    - {part: used padding, recipe: sports-padding, area: lounge, text: "used padding, in the shape of a Doris."}
    - {part: rubber pads, recipe: riot-gear, area: bathroom, text: "rubber pads, gripping for dear life."}
  lock:
    door: "The code is the year of the Coronation: see {key}, or INT DR 10 picks which one."
    key: "The door code is worked in cross-stitch, by an escape committee."
  props:
    machine: {name: the bath hoist, area: bathroom}
    container: {name: the medicine cupboard, area: station}
    screen: {name: the hall mirror, area: hall}
    voice: the singalong tape
    catchphrase: "And how are we today"
    notice: RING AND WAIT FOR ASSISTANCE
    litter: mint imperials
    uniform: a name-taped cardigan
    authority: the matron
    ritual: have a nice sit down
  quirks:
    - "Says everything twice, louder, with your name in it."
    - "Thinks the glitch is nothing next to the winter of ’63."
    - "Has somebody else's teeth in, and their opinions."
    - "Slips you 50p and says not to tell your mother."
  situations:
    - title: One Piece Missing
      type: recover
      goal: conservatory
      foe: magpie-collector
      target: the piece of sky
      summary: "The residents' jigsaw is Dartford, and a piece of its sky has been stolen for a nest. An unfinished puzzle is put away at four."
      hook: "There is a hole in the sky over the haven, with two knobs and two sockets. Behind it is green baize. Things have begun to drop through: crumbs, mostly, as big as bricks. At the care home they have been doing a jigsaw of Dartford, and tidy up at four."
      objective: "Get the last piece of sky and put it in the jigsaw."
      how: "Tip it out of the nest with a walking stick (AGI DR 8), or swap it for a foil pill strip (PRE DR 8). Press it in gently: thumping the table is an earthquake, 1d4 to all."
      then: "It is nearly the same blue as forty others. Find which way round it goes (INT DR 8) before the tea comes."
      scene: "Dartford lies on a card table in 5,000 pieces, with real smoke. Up in the vine, {enemy} {sits|sit} on a scrap of blue with a tiny gull crossing it."
      npc:
        role: retired jeweller
        area: lounge
        wants: "to be the one who puts the last piece in. {npc.he} did all the edges."
        knows: "that {foe} will leave any nest for the glass eye in {area:bedrooms}. Its owner lends it out."
      clock:
        - "A digestive crumb comes through the roof and buries itself in the floor."
        - "Somebody starts on the corners. The last area left comes apart; jumping it is AGI DR 8."
        - "Four o'clock. The haven's end of town goes back in the box, and is shaken."
      failure: "The haven has been put back together by guesswork. The stairs are in the yard."
      reward: "It is always that bit of blue over the haven now: good drying, good crops. The gull is upside down."
    - title: Just for a Fortnight
      type: rescue
      goal: lounge
      foe: fridge-wight
      target: "{friend}"
      summary: "The home ages whoever sits down until they need it. {friend} is ninety-six, and rather enjoying the rest."
      hook: "{friend} took some eggs round to the care home, said 'ooh, my back' and was shown to a chair. That was Monday. On Tuesday {friend.he} sent for a cardigan. Today a card has come to the haven for {friend.him}, a little early, from the King."
      objective: "Get {friend} out of the chair before {friend.he} turns a hundred."
      how: "Haul {friend.him} up on three (STR DR 10), or make {friend.him} cross enough to stand unaided (PRE DR 8). The years drop off at one a step, so {friend.he} must walk out."
      then: "The trolley comes round, and it is treacle sponge. Keep {friend.him} walking past it (WIL DR 8)."
      scene: "{friend}, ninety-six, is sunk in a wipe-clean recliner, saying that you never visit. {enemy} {is|are} icing a cake and counting out the candles."
      npc:
        role: escape officer
        area: garden
        wants: "help with the tunnel. It is four feet long and has a handrail."
        knows: "that {foe} must stop and fill in a form if anyone has a fall. A good one (AGI DR 6) buys two rounds."
      clock:
        - "Everyone makes a noise on standing up. The players must too."
        - "The party is seventy: Disadvantage on AGI and Advantage on WIL, until they leave."
        - "The candles are lit. {friend} has had a good innings, and slips off during the singing."
      failure: "{friend} comes round at the funeral tea, the right age, but with a centenarian's knees."
      reward: "{friend} walks home to the right age, with a bag of tablets, and remembers what happens to all of you."
    - title: Eyes Down
      type: clear
      goal: dining
      foe: loop-widow
      target: the bingo machine
      summary: "Each bingo call comes true at the haven, which is the star prize. The player with eight cards needs three more numbers."
      hook: "Two little ducks came to the haven on Monday. Then there was a knock at the door. Now the goat has eleven legs. Somebody at the care home is playing bingo with you, and is said to be three numbers off a full house. It is your house."
      objective: "Stop the bingo before anybody calls 'house'."
      how: "Smash the drum (DR 10, 10 HP), block its blower with a sponge pudding (AGI DR 8), or make a false call and brazen it out (PRE DR 10), which voids the game for ever."
      then: "One ball is already up the tube: 'Was she worth it.' Catch it before it is read (AGI DR 8), or learn the answer."
      scene: "Balls dance in a glass drum, and on the prize table is the haven, very small, with a bow on. {enemy} {plays|play} eight cards at once, a dabber in each foot."
      npc:
        role: activities organiser
        area: conservatory
        wants: "everyone to join in. There is a tambourine for anybody who won't."
        knows: "that {foe} must stop and check every card whenever a number is shouted, losing an action. It works three times."
      clock:
        - "'Man alive, number five.' A coat stand gets down and leaves, weeping with joy."
        - "'Unlucky for some.' Each player rolls a die; the lowest is Glitched for the next fight."
        - "'House.' The haven goes on a shelf with the other prizes, and is dusted on Fridays."
      failure: "The haven has been won, and given back as a duplicate. It still has the bow on."
      reward: "The prize table: bath salts, sherry and forty tins of ham. The goat is keeping the legs."
    - title: All Fields Round Here
      type: discover
      goal: bedrooms
      foe: bone-crow
      target: the bed by the window
      summary: "Dartford lasts only while Ivy Plummer, 104, remembers it. She has got back to 1931, when the haven was an orchard."
      hook: "The streets round the haven are turning into cherry orchards, one a night, with whoever was in them. It is very pretty. The edge is now across the road. Each tree has a name tape sewn to it, from the care home: I. PLUMMER, ROOM 9."
      objective: "Find out why the town is going, and what would keep it."
      how: "Sit and listen (WIL DR 8), or read the life story book (INT DR 10). Dartford lasts while Ivy, 104, recalls it, and she is back to 1931. She asks what it's like."
      choice:
        - "Tell her the haven as it is: it stays, leaks and all."
        - "Tell it better: it gains a veranda, and loses one thing you left out."
      scene: "A tiny woman lies looking out of the window, with blossom drifting from her ears. {enemy} {waits|wait} on the bed rail, pecking up street names as she drops them."
      npc:
        role: night carer
        area: station
        wants: "somebody to take one shift. {npc.he} has not been home since it all began."
        knows: "that Ivy is sharp as a pin after a sherry from {area:dining}: checks have Advantage, and she can shoo {foe} once."
      clock:
        - "Grass comes up through the carpet. Somewhere a horse is being backed into a cart."
        - "She forgets plastic and batteries. Anything made of either is now a basket of cherries."
        - "The haven is an orchard. There are thirty trees, and one small one."
      failure: "The haven's people come back by autumn, but blossom in spring and are bothered by birds."
      reward: "The streets return, and the cherries stay. Somebody must visit Ivy every Sunday. She has a bit of a cough."
