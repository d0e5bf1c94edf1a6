- name: Pub
  signs: ["The Tyler's Head, High Street", "The Paper Maker's Arms, Overy Street"]
  habitats: [home, old]
  areas:
    - {id: bar, name: Public bar, zone: entrance, size: large, furniture: [counter, tables],
       text: "The talk stops as you enter, though there is nobody here. Ask for 'the usual' (PRE DR 8) and get whatever you last lost."}
    - {id: snug, name: Snug, zone: front, size: small, furniture: [fireplace, sofas, tables], beside: [bar],
       text: "A coal fire, and horse brasses that flinch. Nothing said in here can be overheard, and nothing asleep in here can be woken."}
    - {id: games, name: Games room, zone: front, size: medium, furniture: [pool-tables, arcade],
       text: "Three darts hang in mid-flight. Pluck one (AGI DR 8) and it finishes the throw when you let go: 1d6, and it cannot miss."}
    - {id: function, name: Function room, zone: front, size: large, furniture: [stage, tables],
       text: "A christening, a wedding and a wake share one buffet, all for the same man. One good speech (PRE DR 8) heals all 1d4."}
    - {id: gents, name: Gents, zone: back, size: small, furniture: [toilets, sinks], windowless: true,
       text: "It is colder than outdoors, and the graffiti is wet. Write a question and it answers truly, with a remark about your mother."}
    - {id: kitchen, name: Kitchen, zone: back, size: small, furniture: [kitchen, freezers],
       text: "Six microwaves ping in turn. All that they hold is molten outside and ice within: thrown, it leaves a foe Burning or Frozen."}
    - {id: cellar, name: Cellar, zone: back, size: medium, furniture: [barrels], level: -1, beside: [bar],
       text: "The casks are chalked MILD, BITTER and RESENTFUL. A pint of the last gives +2 damage against whoever hit you last, for a fight."}
    - {id: garden, name: Beer garden, zone: back, size: medium, outdoors: true, furniture: [tables, swings, bushes],
       text: "It is the one nice day of 2006 out here. Sit down and it takes WIL DR 8 to get up, but every condition ends."}
  hazards:
    - name: the carpet
      area: bar
      text: "A tongue of red and gold carpet lies across the way, with shoes standing in it. Crossing is STR DR 8, or be Frozen and take 1d4 as it drinks. Spill it a pint and it sleeps for an hour."
    - name: leftover brawl
      area: games
      text: "A fight from 1994 is still going, without the men: only stools and breaking glass. Edging by is AGI DR 8, or take 1d4 and be Bleeding. Shout 'leave it, he's not worth it' (PRE DR 8) to end it."
  mutations:
    - name: looping exits
      text: "Every way out leads to one more for the road. Say goodbye to everyone and mean it (WIL DR 8), or tick the clock."
    - name: hostile furniture
      text: "A bar stool wants to know what you are looking at. Its mates stand up. PRE DR 8 says that it isn't worth it, or all take 1d4."
  natives:
    - enemy: hound-of-the-siren-pipe
      area: snug
      doing: "{enemy} {lies|lie} exactly where everyone has to step, one eye open."
      avoid: "Open a bag of crisps out flat and {it is|they are} yours."
    - enemy: fridge-wight
      area: kitchen
      doing: "{enemy} {is|are} polishing a glass and chilling one very old pickled egg."
      avoid: "Order the egg and eat it (STR DR 8). That earns respect."
    - enemy: trash-rat-titan
      area: cellar
      doing: "{enemy} {has|have} been at the slops and {wants|want} to know what you're looking at."
      avoid: "Stand a round (PRE DR 8) and be hugged, at length."
    - enemy: plastic-wasp-swarm
      area: garden
      doing: "{enemy} {is|are} walking round the rim of a cider, getting nasty."
      avoid: "Keep still and don't flap (WIL DR 8). It has to be everybody."
  outsiders:
    - doing: "{enemy} {wears|wear} L-plates and a veil, and {has|have} lost the rest of the hen do."
      avoid: "Say that the others went on to Bexleyheath (PRE DR 6)."
    - doing: "{enemy} {is|are} barred, and {has|have} come back in a false moustache."
      avoid: "Pretend not to recognise {it|them}, and the favour is returned."
  elite: "Cask strength, and six pints in."
  feud: "{rivals} {has|have} stood {foe} eleven rounds, and had none back. Get one in (PRE DR 8)."
  finds:
    - {part: candle stick, recipe: burner-wand, area: snug, text: "a candle stick, dented by an argument."}
    - {part: mirror shards, recipe: reflective-armor, area: gents, text: "mirror shards, all flattering."}
    - {part: glass rod, recipe: frost-rod, area: bar, text: "a glass rod, from the one cocktail."}
    - {part: hose, recipe: blower-wand, area: cellar, text: "a hose, slurring."}
  lock:
    door: "Bolted for a lock-in. The knock is in {key}, or PRE DR 10 passes for a regular."
    key: "The secret knock is written on a beer mat, as sheet music."
  props:
    machine: {name: the fruit machine, area: games}
    container: {name: the end cubicle, area: gents}
    screen: {name: the brewery mirror, area: bar}
    voice: the jukebox
    catchphrase: "Haven't you got homes to go to"
    notice: NO WORK BOOTS, NO SWEARING
    litter: pork scratchings
    uniform: a darts shirt
    authority: the licensee
    ritual: get a round in
  quirks:
    - "Has had one arm in a coat, just leaving, for a year."
    - "Gives all directions by pubs that have shut."
    - "Shreds beer mats into perfect little skeletons."
    - "Cheers whenever anything breaks, bones included."
  situations:
    - title: A Bloke in the Pub Said
      type: clear
      goal: snug
      foe: alleycat-specter
      target: the bore's stool
      summary: "Whatever the pub bore says becomes true, because nobody has the strength to argue. He is working round to brains."
      hook: "On Monday a swan broke the sentry's arm. Last night everyone swallowed eight spiders. Somebody in the pub is holding forth, and whatever he says is so. A scout heard him getting on to how we only use a tenth of our brains."
      objective: "Shut the pub bore up for good."
      how: "Prove him wrong once (INT DR 10), tell a longer story (PRE DR 8, two successes), or take his stool while he is at the gents, and keep it (WIL DR 8). He starts to fray."
      then: "He says that he'll just tell you one more thing. Get your coat on and keep walking (WIL DR 8)."
      scene: "A cardigan and a voice occupy the corner stool, with no man in between. {enemy} {lies|lie} along the mantelpiece, bored half out of existence."
      npc:
        role: quizmaster
        area: games
        wants: "one fact that is still true, to hold on to."
        knows: "that he repeats anything that starts 'apparently'. Feed him one fact about {foe} and it is so for a round."
      clock:
        - "'Lightning never strikes twice.' It strikes everything once: the leader takes 1d4."
        - "'Goldfish, three seconds. People, the same.' Players may not confer in the next fight."
        - "He gets to the brains. The haven manages on a tenth, and finds him very interesting."
      failure: "The haven is slow for a month. The party's first INT check next mission has Disadvantage."
      reward: "His last words were that carrots help you see in the dark. The night watch can, and wishes it couldn't."
    - title: Meat Raffle
      type: rescue
      goal: function
      foe: fridge-wight
      target: "{friend}"
      summary: "{friend} has been put down as second prize, and the pub sees nothing odd in it. The draw is fixed."
      hook: "{friend} went to the pub to see about some sausages and was asked to put something in for the raffle. {friend.he} said 'just put me down'. A poster has gone up: first prize a turkey, second prize {friend.his} exact weight. The draw is at nine."
      objective: "Win {friend}, or get {friend.him} off the prize table."
      how: "Palm the winning stub into the bucket (AGI DR 8), swap in a better prize (PRE DR 10), or grab the tray and run (STR DR 8), with the whole room after you."
      then: "The room mutters 'fix'. Do the decent thing and put a prize back in: anything with a bone (PRE DR 8)."
      scene: "{friend} lies on a tray under cling film, garnished, trying not to look lean. {enemy} {holds|hold} eleven strips of tickets and a jar of mint sauce."
      npc:
        role: ticket seller
        area: bar
        wants: "a pound a strip. It is for the lifeboats."
        knows: "that the winner is always pink 212, and that {foe} will abide by any result that is read out properly."
      clock:
        - "The chops are drawn. Everybody in the party begins to smell faintly of rosemary."
        - "The strongest character is added as third prize. Every enemy goes for them first."
        - "Pink 212. {friend} is taken home by a winner with a large freezer."
      failure: "{friend} has been got back from the winner's freezer, a little short in one cutlet."
      reward: "{friend}, and a month of sausages as a consolation. People keep noticing {friend.his} shoulders."
    - title: Time, Please
      type: recover
      goal: garden
      foe: magpie-collector
      target: the brass bell
      summary: "Night cannot end until the pub's bell rings, and it has been stolen for a nest. The dawns are queueing inside it."
      hook: "It has been ten to eleven at night for three days. The haven is down to its last candles, the seedlings are white, and everyone keeps having one more. Nobody can call time, because somebody has had the bell from the pub."
      objective: "Get the bell back to the bar and ring it."
      how: "Climb the parasol for it (AGI DR 8), or trade something shinier (PRE DR 8). Carrying it to area 1 is AGI DR 6, or one clang brings every enemy for last orders."
      then: "Ring it and call time, so that it carries (PRE DR 8). Anything less, and everyone gets another in."
      scene: "The bell hangs from the top of a parasol, with a thread of dawn leaking out of it. {enemy} {has|have} nested round it, in optics and wedding rings."
      npc:
        role: glass collector
        area: kitchen
        wants: "to put the chairs on the tables. {npc.he} dreams of it."
        knows: "that {foe} would give anything for the darts trophy in {area:games}. Offering it needs no roll."
      clock:
        - "A drink appears in every free hand. It would be rude not to."
        - "It catches up with everyone: STR DR 8, or Disadvantage on AGI until the bell rings."
        - "The last candle goes out. It is ten to eleven at the haven from now on."
      failure: "Dawn gets through only on Sundays. The next mission is played in the dark."
      reward: "Three dawns arrive together and ripen everything. Far off, something else drinks up and looks for its coat."
    - title: And One for Yourself
      type: discover
      goal: cellar
      foe: loop-widow
      target: the slate
      summary: "The haven's cook once told the pub to have one for itself. It has been having one of everything since."
      hook: "Something is taking a share. Each meal at the haven is a plate short, each night an hour. Yesterday the baby was born with nine toes, and where the tenth should be was a tiny wet ring, as if from a glass. It smelt of the pub."
      objective: "Find out who is drinking on the haven's account."
      how: "Add up the slate (INT DR 8), or ask the dark whose round it is (WIL DR 10). Your cook once said 'and one for yourself' to the pub itself. The tab is still open."
      choice:
        - "Leave a tip: each character's best small thing, for good."
        - "Ask it to get one in: it does, and you do not know whose it was."
      scene: "A slate covers the wall, tallied in dinners, hours and toes. The beer lines run the wrong way, sucking. {enemy} {chalks|chalk} up the same round again and again."
      npc:
        role: stocktaker
        area: games
        wants: "the figures to come out. There is a toe too many in the till."
        knows: "that shouting 'barrel needs changing' sends {foe} away from the slate for two rounds. It works once."
      clock:
        - "The pub has one on the party: each loses a small item, and finds a wet ring."
        - "It moves on to doubles. Whenever anybody heals, the pub takes half."
        - "It has one of the haven's people. Their bed is found rinsed, and upside down."
      failure: "The pub has sent back the resident that it drank, flat, and still has a tenth of supper."
      reward: "A refund: forty hot dinners and a long lie-in. The toe comes back too, somewhat older."
