- name: Launderette
  signs: ["Madge's Coin-Op, East Hill", "Whiter Still, Dartford Road"]
  habitats: [water, home]
  areas:
    - {id: window, name: Window seats, zone: entrance, size: medium, furniture: [benches, machines],
       text: "A change machine hums among the old magazines, in your voice. For a coin it changes something: accent, shoes or height."}
    - {id: washers, name: Washers, zone: front, size: long, furniture: [washers, benches], always: true, beside: [window],
       text: "Through the end porthole, far off, a trawler is in trouble. Open that door (STR DR 8) and the North Sea does 1d6 to all here."}
    - {id: dryers, name: Dryers, zone: front, size: medium, furniture: [washers, tables], beside: [washers],
       text: "The air crackles, and socks walk overhead. Ride a drum (STR DR 8) and you will cling to walls and ceilings until you touch metal."}
    - {id: counter, name: Service counter, zone: front, size: small, furniture: [counter, shelves, bins],
       text: "A sewing machine stitches care labels. Wear DO NOT WRING, BLEACH or IRON to shrug off one grab, acid or fire attack."}
    - {id: pressing, name: Pressing room, zone: back, size: medium, furniture: [workbenches, machines],
       text: "The steam press gapes, hissing. Lie in it (WIL DR 8) and come out crisp and flat enough to slide under one door."}
    - {id: rail, name: Dry-cleaning rail, zone: back, size: long, furniture: [conveyor, racks],
       text: "Uncollected suits file past in polythene, each misted at mouth height. Hang among them to ride through the next area unseen."}
    - {id: boiler, name: Boiler room, zone: back, size: small, furniture: [boiler, shelves, pipes], windowless: true,
       text: "Everything ever washed out stands here in jars: gravy, grass, shame. The shame, thrown, leaves one enemy Stunned."}
    - {id: yard, name: Drying yard, zone: back, size: medium, outdoors: true, furniture: [washing-line, bins],
       text: "Five shadows are pegged out, dripping. Borrow one (AGI DR 6) and it will walk ahead and draw the first attack of a fight."}
  hazards:
    - name: walking spin dryer
      area: washers
      text: "A thudding, and bolts hopping on the ground. A spin dryer with one wet duvet in it is pacing about. Passing is AGI DR 8, or take 1d6 damage. Throw in a coat to balance the load and it settles."
    - name: fabric softener slick
      area: pressing
      text: "A lilac puddle, reeking of meadows, in which a crowbar has gone floppy. Wading is STR DR 8, or your knees soften: 1d4 damage and Slowed. Anything starchy, even a potato, sets it hard."
  mutations:
    - name: sideways gravity
      text: "The whole area is on a slow spin, and down goes round with it. All pass STR DR 8 or are tumbled for 1d4, and come out warm."
    - name: hidden loot
      text: "The cycle pauses, and all that was ever left in a pocket hangs in the air. AGI DR 8 grabs a very clean penknife (1d4)."
  natives:
    - enemy: drain-serpent
      area: washers
      doing: "{enemy} {is|are} shedding a skin into a basket, on top of the delicates."
      avoid: "Look firmly at a magazine (WIL DR 6), as manners require."
    - enemy: trash-rat-titan
      area: dryers
      doing: "{enemy} {sits|sit} wrapped in a towel while {its|their} rubbish has a rinse."
      avoid: "Hook the towel away (AGI DR 8) and {it flees|they flee}, mortified."
    - enemy: alleycat-specter
      area: counter
      doing: "{enemy} {lies|lie} half on and half through a pile of warm black trousers."
      avoid: "Lay down something cleaner and {it moves|they move} to that, for good."
    - enemy: glitch-rat
      doing: "{enemy} {has|have} run in the wash and left pink copies along the ground."
      avoid: "{It|They} will not go near anyone holding soap."
  outsiders:
    - doing: "{enemy} {was|were} left in a trouser pocket and {has|have} just had 1,400 spins."
      avoid: "Circle anticlockwise (AGI DR 6) and {it falls|they fall} over."
    - doing: "{enemy} {waits|wait} by a bin bag of washing, one 20p short."
      avoid: "Any coin will do. A button takes PRE DR 8."
  elite: "Boil-washed, and starched hard as a plank."
  feud: "{rivals} came back to find {its|their} wet things on the floor, thanks to {foe}. Fold them (AGI DR 8)."
  finds:
    - {part: treated fabric, recipe: fireproof-lab-coat, area: pressing, text: "treated fabric, off an ironing board."}
    - {part: hoodie, recipe: chain-hoodie, area: dryers, text: "a hoodie, warm, with its hood up."}
    - {part: hose, recipe: blower-wand, area: washers, text: "a hose, swallowing."}
    - {part: black fabric, recipe: stealth-hoodie, area: rail, text: "black fabric, tired of funerals."}
  lock:
    door: "A porthole door, on child lock: the release is in {key}, or STR DR 10 pops it."
    key: "A door release tag is safety-pinned to an enormous vest."
  props:
    machine: {name: the steam press, area: pressing}
    container: {name: the big laundry hamper, area: counter}
    screen: {name: the steamed-up window, area: window}
    voice: the radio phone-in
    catchphrase: "That'll never come out, love"
    notice: EMPTY ALL POCKETS FIRST
    litter: clothes pegs
    uniform: a nylon tabard
    authority: the manageress
    ritual: fold a fitted sheet
  quirks:
    - "Reads your collar label before using your name."
    - "Sorts the party into lights, darks and delicates."
    - "Wears only a mac. Everything else is in the wash."
    - "Turns a slow full circle between sentences."
  situations:
    - title: Colours May Run
      type: recover
      goal: washers
      foe: drain-serpent
      target: the red sock
      summary: "{friend}'s red sock got in with the haven's sheets, and people are not colourfast. It all sets at the end of the cycle."
      hook: "Since washday the haven has been running together. The cook has the sentry's limp, the sentry has the baby's tooth, and everyone is slightly pink and slightly {friend}, who is missing one red sock. By tonight it will have set."
      objective: "Get the red sock out of the wash and back on {friend}."
      how: "Grab it through the soap drawer as it passes (AGI DR 10), or click the dial round to DRAIN (INT DR 8) and {foe} {goes|go} down with the water. Use tongs: the dye is catching."
      then: "The sock has taken up a little of everybody. Wring it out over the right sheets (INT DR 8)."
      scene: "The haven's sheets churn in rose-coloured water, the sock beating among them like a heart. {enemy} {loops|loop} in and out of the waste pipe, blushing."
      npc:
        role: service washer
        area: counter
        wants: "to know who put a red in with the whites. Just the name."
        knows: "that salt fixes dye. There is a tub in {area:pressing}, and nothing runs in anyone who is dusted with it."
      clock:
        - "The party's voices run. Everybody now sounds a bit like {friend}."
        - "Stats run. Each character's highest and lowest change places until the sock is out."
        - "It sets. The haven is one pink person in thirty bodies, and gets on very well."
      failure: "The haven has been bleached apart, but everyone is still a bit {friend} in the mornings."
      reward: "Everyone is themselves again, and the sheets are clean. One laugh is left over that nobody claims."
    - title: One of Each
      type: clear
      goal: dryers
      foe: trash-rat-titan
      target: the lint trap
      summary: "The lint trap lives on one of every pair, and has run out of socks. It has got as far as twins."
      hook: "The thing that takes one sock has branched out. This week the haven has lost one glove, one oar and one half of the scissors. A trail of grey fluff leads from the launderette to the twins' bunk, and the medic has started on about kidneys."
      objective: "Destroy the lint trap before it splits another pair."
      how: "Peel the felt off in one piece (AGI DR 10), burn it (all nearby take 1d6), or find three socks that match (INT DR 8) and post them in. It cannot tell which is odd, and chokes."
      then: "All that it ate is in the pipe behind, and some of it is kicking. Reach in to the shoulder (STR DR 8)."
      scene: "The trap has grown a grey felt lip as wide as a sofa, fringed with single earrings. {enemy} {shovels|shovel} in left wellingtons and {takes|take} a cut."
      npc:
        role: ballroom dancer
        area: window
        wants: "{npc.his} partner back, and goes on leaving room for them in doorways."
        knows: "that neither the trap nor {foe} can notice anybody alone. Go in singly and each gets one turn unseen."
      clock:
        - "Every character is down to one boot. Nobody felt a thing."
        - "It takes an eye each, painlessly, until it dies. Ranged attacks have Disadvantage."
        - "The haven has one twin, who does not know why there is a top bunk."
      failure: "The haven has one of everything. In the next mission, nobody can use both hands at once."
      reward: "It all comes back, with 9,000 warm socks. So does the other one of somebody who was an only child."
    - title: Stubborn Stains
      type: discover
      goal: boiler
      foe: alleycat-specter
      target: the unlabelled jar
      summary: "The haven left a girl down the chalk pit and had the guilt washed out. The only record of where she is goes down the drain at six."
      hook: "The whole haven woke up cheerful and smelling of lavender. Nobody can remember yesterday. There is a spare bowl at breakfast, a rope missing, and on the table a launderette ticket: '30 service washes, heavy soiling. Residue tipped at six.'"
      objective: "Learn what the haven paid to have washed out."
      how: "Sip from the jar (WIL DR 8), or read its tidemarks (INT DR 10). It is guilt: yesterday you all ran, and left a girl called Bea down the chalk pit. She is still alive."
      choice:
        - "Share out the jar: everyone remembers, and the haven is quiet for a week."
        - "Drink it all yourself: they stay happy, and you are Hexed next mission."
      scene: "A pickle jar of grey rinse water stands over the drain, sobbing in thirty voices. {enemy} {is|are} patting it towards the edge of the shelf."
      npc:
        role: stain specialist
        area: pressing
        wants: "a proper challenge. Show {npc.him} the worst thing that you have got on you."
        knows: "that you all came in white with chalk, and that {foe} {needs|need} shadows: a lamp in {goal} ends Shadow Step."
      clock:
        - "The party's palms start to sting. They are rope burns."
        - "The lavender thickens. WIL DR 8 each, or be too content to act in a fight's first round."
        - "The jar is tipped. Everybody feels marvellous. Somewhere, a small voice gives up."
      failure: "Bea climbed out by herself, and lives at the haven. Nobody knows why she won't speak."
      reward: "Bea is hauled out, and she found a spring down there. She asks, politely, what took so long."
    - title: Dry Clean Only
      type: rescue
      goal: rail
      foe: loop-widow
      target: "{friend}"
      summary: "{friend} has been cleaned, pressed and taken for a suit. Something with no outside of its own is coming to collect."
      hook: "{friend} got caught in the rain and stepped into the launderette to dry off. All that came home was a wire hanger and pink ticket 88: 'One person, creased. Items not collected by five will be given to somebody they fit.'"
      objective: "Collect {friend} before somebody else wears {friend.him} home."
      how: "Unhook {friend.him} as the rail swings by (AGI DR 10), or present ticket 88 and dispute the bill (PRE DR 8). One good breath, mouth to mouth, fills {friend.him} out again."
      then: "The customer has arrived, and has the other sleeve. Persuade it that {friend} is not its colour (PRE DR 8)."
      scene: "{friend} goes round in polythene, beautifully pressed and half an inch thick. {enemy} {works|work} the rail, letting out {friend.his} seams for a larger customer."
      npc:
        role: invisible mender
        area: yard
        wants: "to be visible again. Flour, soot or soap powder would do."
        knows: "that {foe} cannot leave a loose thread. Trail an unravelling jumper and {it spends|they spend} two rounds winding."
      clock:
        - "Something tall and undressed tries the street door, and goes to look for change."
        - "It is in area 1, trying people on. The tallest rolls STR DR 8, or takes 1d6 damage."
        - "{friend} is seen in the High Street, walking badly, tight across the shoulders."
      failure: "{friend} has been handed in to a charity shop and bought back, baggy at the knees."
      reward: "{friend} is waterproof now, and takes over the haven's mending. {friend.he} sleeps best on a hook."
