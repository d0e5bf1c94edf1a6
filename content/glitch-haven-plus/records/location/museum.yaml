- name: Museum
  signs: ["Museum of Dartford Life, Market Street", "The Gosse Bequest, Priory Road"]
  habitats: [old]
  areas:
    - {id: foyer, name: Foyer and shop, zone: entrance, size: medium, furniture: [counter, racks],
       text: "Among the souvenir pencils lies one blank label. Stick it on a small thing and write what that now is (INT DR 8)."}
    - {id: ice-age, name: Ice Age gallery, zone: front, size: large, furniture: [statues, display-cases, rubble], beside: [foyer],
       text: "A wax family crouches at a red light bulb, and has moved up to make room. Grunt your news and they give you a flint (1d6)."}
    - {id: romans, name: Roman room, zone: front, size: medium, furniture: [display-cases, pillars, tombs], always: true,
       text: "The mosaic is warm underfoot, and someone beneath is still stoking. Stamp twice and smoke hides everyone for a round."}
    - {id: parlour, name: Victorian parlour, zone: front, size: small, furniture: [sofas, tables],
       text: "Beyond the red rope it is 1887, and smells of mutton. Step over (WIL DR 8) and you are safe: no enemy has been born yet."}
    - {id: industry, name: Hall of Industry, zone: front, size: large, furniture: [generator, machines],
       text: "Tiny people cough in a model mill, dreading the button marked PRESS. Let them off (PRE DR 6) and they will pick one lock."}
    - {id: model-room, name: Model room, zone: back, size: medium, furniture: [long-table, display-cases],
       text: "Dartford at 1:200, with real drizzle. Find this building and lift off its roof (AGI DR 8) to see every area, and a huge chin."}
    - {id: conservation, name: Conservation lab, zone: back, size: small, furniture: [workbenches, sinks],
       text: "Cotton buds are cleaning a bishop back to an earlier bishop. Lie on the bench to be restored by 1d6 HP, once, in white plaster."}
    - {id: store, name: Store, zone: back, size: large, furniture: [racks, crates], windowless: true,
       text: "Four thousand boxes marked POT, BITS OF. Shake one (STR DR 6) and a Saxon voice asks, loudly, who broke it. Enemies go to look."}
  hazards:
    - name: the timeline
      area: industry
      text: "A painted stripe runs across the way at a century a step, with a stiff current. Fording it is STR DR 8, or be swept to the Black Death and back: 1d6 damage. Those holding hands roll once."
    - name: museum legs
      area: romans
      text: "Eleven panels about drainage, and the air like warm wool. Passing is WIL DR 8, or read them all: 1d4 damage and Slowed. Anyone promised a scone at the end is immune."
  mutations:
    - name: hostile furniture
      text: "An attendant's chair has had enough of people standing so close. All pass AGI DR 8 or take 1d4. Hands behind backs are safe."
    - name: shrine fragment
      text: "A bent spoon is labelled PROBABLY RITUAL, and so it now is. Invent the ritual (PRE DR 8) for one reroll."
  natives:
    - enemy: bone-crow
      area: store
      doing: "{enemy}, wrongly reconstructed in 1908, {is|are} looking for better legs."
      avoid: "Show how the bones should go (INT DR 8)."
    - enemy: steelback-fox
      area: parlour
      doing: "{enemy} {poses|pose} on a plinth, stuffed by a man who had only heard of foxes."
      avoid: "{It|They} cannot move while being sketched."
    - enemy: mirror-pigeon
      area: romans
      doing: "{enemy} {sits|sit} on a bust, wearing a reflection of the missing nose."
      avoid: "Hold a noble pose (STR DR 6) and be merely perched on."
    - enemy: echo-bat
      area: industry
      doing: "{enemy} swallowed the audio guide, and {dives|dive} at anyone out of order."
      avoid: "Walk clockwise, pausing at each beep (WIL DR 8)."
  outsiders:
    - doing: "{enemy} {was|were} left to the borough in a will, and {is|are} out of the crate."
      avoid: "White gloves, or socks on the hands, make {it|them} go limp."
    - doing: "{enemy} {is|are} here with a worksheet, and {needs|need} one human skull."
      avoid: "Let {it|them} take a rubbing of yours (WIL DR 8)."
  elite: "The finest example outside London."
  feud: "{rivals} {was|were} put in store to make room for {foe}. Write {it|them} a better label (INT DR 8)."
  finds:
    - {part: plexiglass, recipe: riot-gear, area: romans, text: "plexiglass, with nose prints on the inside."}
    - {part: old bow limbs, recipe: compound-scrap-bow, area: store, text: "old bow limbs, labelled 'Saxon, or a chair'."}
    - {part: chain links, recipe: chain-hoodie, area: conservation, text: "chain links, half scrubbed of their owner."}
  lock:
    door: "Its label reads WALL. The right one is in {key}, or WIL DR 10 disbelieves it."
    key: "A typed label, DOOR (OPEN), lies on a thing that now is one."
  props:
    machine: {name: the model paper mill, area: industry}
    container: {name: the lead coffin, area: romans}
    screen: {name: the parlour mirror, area: parlour}
    voice: the audio guide
    catchphrase: "Imagine the sights and smells"
    notice: PLEASE DO NOT TOUCH
    litter: pot shards
    uniform: a dressing-up toga
    authority: the curator
    ritual: make a suggested donation
  quirks:
    - "Speaks of the party in the past tense, fondly."
    - "Has a small number inked behind one ear."
    - "Is, on close inspection, a replica, and touchy."
  situations:
    - title: Recent Acquisitions
      type: rescue
      goal: conservation
      foe: bone-crow
      target: "{friend}"
      summary: "{friend} has been labelled as a bog body, and labels here are never wrong. The unveiling makes it official."
      hook: "The museum thanks the haven for its generous gift of {friend}, and encloses two tickets for the unveiling. The poster shows a peaceful brown face, flattened by peat. {friend} went out on Monday, in good health, to look for string."
      objective: "Get {friend} back before {friend.he} is two thousand years old."
      how: "Retype the label (INT DR 8), expose {friend.him} as a fake (PRE DR 10), or lift {friend.him} out without snapping anything (AGI DR 10). Off the label, {friend.he} plumps up."
      then: "The case cannot be left empty. Fill it with something, and label that as older (INT DR 8)."
      scene: "{friend} lies in a tray of peat, going leathery to match a label: IRON AGE. {enemy} {is|are} about to find out what {friend.his} last meal was."
      npc:
        role: work placement
        area: parlour
        wants: "to be allowed to touch something, just once."
        knows: "that {friend} has a filling, upper left. Point it out and proving {friend.him} a fake needs no check."
      clock:
        - "The party's memories of {friend} turn into an artist's impression."
        - "The party is listed as grave goods. On entering {goal}, each passes STR DR 8 or is Frozen."
        - "{friend} is unveiled, and is very popular with schools."
      failure: "{friend} has been repatriated to the haven, tanned right through, and must be kept damp."
      reward: "{friend} is waterproof now, and can smelt iron. {friend.he} also remembers who held {friend.him} under."
    - title: Probably Ritual
      type: recover
      goal: store
      foe: magpie-collector
      target: the tin opener
      summary: "The museum did not know what the tin opener was for, and now nobody does. Its label is turning into a religion."
      hook: "The haven lent the museum a thing with a wheel and two handles, and now nobody can think what it was for. There are nine hundred tins in the larder and no way in. This morning {friend} was found bowing to them, in a hat."
      objective: "Fetch the thing with two handles, and find out what it is for."
      how: "Open a tin with it by pure reason (INT DR 10), or climb up and peel off its label (AGI DR 8). Anyone who reads the label passes WIL DR 8 or kneels, Stunned."
      then: "Its worshippers want a miracle before it goes. Open one tin, with full ceremony (PRE DR 8)."
      scene: "High on a rack, on velvet, lies the tin opener: CULT OBJECT, PROBABLY FERTILITY. {enemy} {lays|lay} offerings of foil before it."
      npc:
        role: archaeologist
        area: romans
        wants: "the party's honest opinion of another mystery. It is a spoon."
        knows: "that {foe} will drop everything for a shinier god. A chocolate coin from the shop would do."
      clock:
        - "Nobody can think what buttons are for. They seem to indicate status."
        - "One character's weapon is found to be ceremonial: 1 damage until the label is off."
        - "The haven starves beside its tins, with some beautiful ceremonies."
      failure: "The haven opens its tins with a rock, on feast days, and has a high priest."
      reward: "Dinner. The opener now opens anything with a rim. The haven's hens have all laid twins."
    - title: Bringing the Past to Life
      type: clear
      goal: ice-age
      foe: glitch-elk
      target: the painted backdrop
      summary: "The Ice Age backdrop was painted too well, and is unrolling across town. Whatever it covers becomes an exhibit."
      hook: "There is a glacier in Lowfield Street. It is made of plaster and glitter, but it has crushed the bank, and the cold is real. Behind it the sky has brush marks. At its present rate it will be through the haven by Thursday."
      objective: "Close the Ice Age exhibition."
      how: "Roll up the backdrop (STR DR 10), or paint in a spring (AGI DR 8, or it comes out as a second moon). With {foe} gone, neither needs a check."
      then: "The wax family are standing in the way, with their things. Find them another room to live in (PRE DR 8)."
      scene: "The backdrop has come off its wall and unrolls tundra by the yard. {enemy} {stands|stand} in the painted snow, glass-eyed, breathing steam."
      npc:
        role: scene painter
        area: industry
        wants: "to be told what a mammoth looks like from the front."
        knows: "that {foe} {obeys|obey} traffic signals. Show anything red and {it waits|they wait} a round; never show green."
      clock:
        - "Cotton-wool snow begins to fall. The distance looks very near, and flat."
        - "An ice wind. All pass STR DR 8 or take 1d4 cold; anyone in fur is spared."
        - "The haven is a diorama. Its people crouch round the stove, pointing at nothing."
      failure: "The haven has thawed, but its far wall is only painted, and people keep pointing."
      reward: "A lump of glacier that keeps the haven's food cold for ever. Something inside is getting nearer."
    - title: Not to Scale
      type: discover
      goal: model-room
      foe: plastic-rat
      target: the model haven
      summary: "The museum's model is the real haven, and yours is the copy. Its case has been left open, and something is eating it."
      hook: "Yesterday a crumb the size of a car landed in the haven's yard. Last night something bit the top off the water tower. {friend} has gone very quiet since finding, under the doormat, the words PROPERTY OF THE MUSEUM, a metre high."
      objective: "Learn what the museum has to do with the haven."
      how: "Read the underside (STR DR 8 to lift it level), or question the tiny people (WIL DR 10). Theirs is the original; yours is the replica. They are sorry."
      choice:
        - "Shut the case: safe, but there is glass across the haven's sky."
        - "Carry it home: you must keep it, for ever, from the cat."
      scene: "The haven, no bigger than a cake, sits in an open glass case with its chimney smoking. {enemy} {is|are} chewing the north wall."
      npc:
        role: model maker
        area: conservation
        wants: "to touch up one character's face. {npc.he} was never happy with it."
        knows: "that a missed attack in {goal} takes a room off the real haven, and that {foe} will chase a rolled bead."
      clock:
        - "One character finds a seam down their side, and a blob of old glue."
        - "A vast whisker sweeps the room. All pass AGI DR 8 or take 1d4."
        - "The model is eaten. Across town there is a neat, haven-shaped patch of bare board."
      failure: "The haven has been rebuilt from the box. Its doors are painted on, and have to be forced."
      reward: "Mend the model with a matchstick and the haven gains a beam. There are no little figures of you."
