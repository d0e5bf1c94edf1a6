- name: School
  signs: ["Fulwich Lane Juniors", "Cray Meadow Academy, Shepherds Lane"]
  habitats: [school, play]
  areas:
    - {id: cloakroom, name: Cloakroom, zone: entrance, size: long, furniture: [lockers, benches, bins],
       text: "Among the wet anoraks you each have a peg, with a picture of what you fear. Turn yours round for Advantage on one WIL check."}
    - {id: classroom, name: Class 4B, zone: front, size: medium, furniture: [desks, screen], always: true, beside: [cloakroom],
       text: "The wind changed here, and thirty faces have stuck, in mid-air. Put one on (WIL DR 8) for Advantage on frightening anything."}
    - {id: hall, name: Assembly hall, zone: front, size: large, furniture: [stage, benches, racks],
       text: "Over the polished floor the Apparatus, never once used, strains at its bolts. Let it out (STR DR 8) and it pens one enemy in."}
    - {id: canteen, name: Dinner hall, zone: front, size: large, furniture: [tables, counter],
       text: "Cabbage, boiling since the spring term. Finish your carrots (STR DR 6) and you really can see in the dark, until bedtime."}
    - {id: playground, name: Playground, zone: front, size: large, outdoors: true, furniture: [swings, bins],
       text: "A dog has got in, and the whole building leans to look. Point and shout 'Dog' to make any enemy lose a turn, once."}
    - {id: staff-room, name: Staff room, zone: back, size: small, furniture: [sofas, kitchen, screen],
       text: "A jar by the kettle holds the eyes from the backs of their heads. Wear a pair and nothing can surprise you, or let you sleep."}
    - {id: head, name: Head's office, zone: back, size: small, furniture: [desk, cabinets],
       text: "The air is not angry, just disappointed. Read your permanent record (WIL DR 8) to correct one line: reroll a later failure."}
    - {id: huts, name: Temporary classroom, zone: back, size: medium, furniture: [desks, cabinets],
       text: "Temporary since 1971, it flickers. Lean on a wall at the right moment (AGI DR 8) to fall through to whatever is behind it."}
  hazards:
    - name: somebody's eye out
      area: playground
      text: "Rulers, conkers and compasses whirl about, and it is all fun and games. Crossing is AGI DR 8, or take 1d4 damage and be Bleeding. 'Whose is this?', said wearily (PRE DR 8), drops the lot."
    - name: recorder practice
      area: hall
      text: "Thirty recorders hang dribbling in the air, nearing the high note. Passing is WIL DR 8, or take 1d4 damage and be Stunned. Applaud, and they think that it is over."
  mutations:
    - name: hostile furniture
      text: "Tiny chairs swarm at shin height. All pass AGI DR 8 or take 1d4. Anyone with a finger on their lips is left alone."
    - name: copied ability
      text: "Unless its user shields it with one arm (AGI DR 8), the first ability used here is copied, and {foe} can use it once."
  natives:
    - enemy: plastic-wasp-swarm
      area: classroom
      doing: "{enemy} {circles|circle} a beaker of squash, more scared of you, allegedly."
      avoid: "Ignore {it|them} (WIL DR 8) and {it|they} really will go away."
    - enemy: nail-crawler
      area: huts
      doing: "{enemy} {is|are} putting up a display called Our Insides, from life."
      avoid: "A gold star, or anything like one, reduces {it|them} to wriggling."
    - enemy: rustclaw-squirrel
      area: playground
      doing: "{enemy} {runs|run} up and down with scissors, having been told not to."
      avoid: "Bark 'Walk' (PRE DR 8) and {it|they} can never catch you."
    - enemy: trash-rat-titan
      area: canteen
      doing: "{enemy}, whom nobody took home for the holidays, {has|have} outgrown the cage."
      avoid: "Anything round that spins will occupy {it|them} for hours."
  outsiders:
    - doing: "{enemy} {was|were} brought in for Show and Tell, and {is|are} about to show."
      avoid: "Put a hand up and ask a sensible question (INT DR 8)."
    - doing: "{enemy} {faces|face} a bit of wall, thinking about what {it has|they have} done."
      avoid: "Get past without giggling (WIL DR 6)."
  elite: "Kept back a year, eleven times."
  feud: "{rivals} got told on by {foe}, and lost golden time. Swap something from your lunch (PRE DR 8)."
  finds:
    - {part: hoodie, recipe: chain-hoodie, area: cloakroom, text: "a hoodie with your name sewn in."}
    - {part: rubber pads, recipe: riot-gear, area: hall, text: "rubber pads, off a mat that saved nobody."}
    - {part: lab coat, recipe: fireproof-lab-coat, area: huts, text: "a lab coat, with eyebrows in the pocket."}
  lock:
    door: "The door asks where you should be. A note is in {key}; an excuse is PRE DR 10."
    key: "A note from your mum excuses the bearer from doors."
  props:
    machine: {name: the overhead projector, area: hall}
    container: {name: the lost property bin, area: cloakroom}
    screen: {name: the big television, area: staff-room}
    voice: the dinner lady's bellow
    catchphrase: "It's your own time you're wasting"
    notice: WALK, DO NOT RUN
    litter: pencil shavings
    uniform: a school tie
    authority: the deputy head
    ritual: say sorry and mean it
  quirks:
    - "Says 'I'll wait', and does, whenever two people talk."
    - "Cannot speak without first putting a hand up."
    - "Says good morning at a quarter of the usual speed."
  situations:
    - title: We Can Sit Here All Day
      type: rescue
      goal: classroom
      foe: monitor-fiend
      target: "{friend}"
      summary: "The school wants to know who ended the world, and will keep {friend} until somebody says. Each hour takes off a year."
      hook: "The foraging party is back from the school, all but one. A voice asked who had done it, and said that nobody was leaving until they owned up. The others got out by the window. From there, {friend} already looked about eleven."
      objective: "Get {friend} out of detention while {friend.he} can still walk."
      how: "Own up (WIL DR 8; you are blamed for the end of the world, and Hexed), or lever {friend.him} out of the tiny chair (STR DR 10) while the chalk is busy writing."
      then: "The chalk sets a hundred lines before anyone goes. Tie five pens together (INT DR 8)."
      scene: "{friend} sits, feet no longer reaching the floor. Chalk writes I AM WAITING. {enemy}, in {a prefect's badge|prefects' badges}, {lashes|lash} out at fidgeting."
      npc:
        role: lollipop person
        area: playground
        wants: "to see somebody safely across something. Anything will do."
        knows: "that the lollipop stops whatever it faces for a round, {foe} included. {npc.he} will lend it for one use."
      clock:
        - "The door handles seem higher. One character has a wobbly tooth."
        - "Everyone is nine. STR checks have Disadvantage until {friend} is free."
        - "{friend} is too young for school, and then too young for anything."
      failure: "{friend} has been sent home in a carrycot. Growing up again takes a noisy fortnight."
      reward: "{friend} grows back by Friday, and starts a haven school. The voice would still like to know who did it."
    - title: Back at the End of Term
      type: recover
      goal: head
      foe: nail-crawler
      target: the confiscations drawer
      summary: "The school has confiscated sharpness itself, for running. It is in the head's drawer, and term never ends."
      hook: "A child was running with the bread knife when a long tweed arm came in at the window and a voice said 'I'll have that.' It left the knife and took the sharpness. Now the axe bounces, the cheddar is mild, and the medic has an appendix to do tonight."
      objective: "Get the haven's sharpness back from the school."
      how: "Pose as its parent (PRE DR 10), or slide the drawer out unheard (AGI DR 8). It must be carried point down, at a walk: whoever runs with it is Bleeding."
      then: "The arm comes back, and asks what you have got there. Say 'nothing', with it up your jumper (WIL DR 8)."
      scene: "A desk drawer is slowly slicing itself open. Inside, among conkers, lies a bare glint. {enemy} {rubs|rub} against it, getting keener."
      npc:
        role: school secretary
        area: staff-room
        wants: "£3.50 for a trip that one of the party went on at the age of eight."
        knows: "that the drawer opens by itself at the end of term. Sign each other's shirts in {goal} and it will think it is."
      clock:
        - "The arm passes overhead, on its way back with somebody's ball."
        - "The arm takes the weapon last used, and puts it in the drawer in {goal}."
        - "Term is extended. The medic does what can be done with a spoon."
      failure: "The patient lives, and does not discuss it. Blades do 1 less damage in the next mission."
      reward: "The patient lives, and no haven blade needs honing again. The child has come back rather cutting."
    - title: Seconds
      type: clear
      goal: canteen
      foe: plastic-wasp-swarm
      target: the custard vat
      summary: "Nobody ever finished the custard, so the kitchen has never stopped serving it. It has reached the water table."
      hook: "The Darent has a skin on it. It is pink, and warm, and this morning it came out of the haven's pump with a lump in. Upstream, a ladle is banging on a hatch, and a voice says that nobody goes out to play until it is all gone."
      objective: "Finish off the custard before it sets the town."
      how: "Eat to the bottom (three STR DR 8 checks between you; each eater is Slowed), or walk out on the skin (AGI DR 10) and hide the rest under a knife and fork."
      then: "The ladle asks who wants the skin. Somebody has to put a hand up, and look glad (WIL DR 8)."
      scene: "A steel vat brims and brims, rolling pink custard across the floor. Its skin has a face, of sorts. {enemy} {guards|guard} the sweet edge."
      npc:
        role: dinner supervisor
        area: huts
        wants: "to hear that it was lovely. In thirty years, nobody has said."
        knows: "that it thins if anyone asks for more. Hold out a bowl and say please: checks in {goal} fall by 2 DR."
      clock:
        - "Custard comes under the doors, feeling its way."
        - "It is knee deep, and setting. Leaving any area is STR DR 6."
        - "The haven sets. Its people can be seen quite clearly, like fruit."
      failure: "The haven has been dug out with spoons. A skin forms on anyone who sits still."
      reward: "Clean water, and a sheet of skin that will roof a barn. It flinches at spoons."
    - title: Show Your Working
      type: discover
      goal: huts
      foe: photocopier-spider
      target: the exam paper
      summary: "A boy left behind in an exam is using the haven to count on. The next question is long division."
      hook: "On Monday a man brought the haven sixty melons and took away a third. On Tuesday the bath filled at nine litres a minute and emptied at four. Today two trains have set off towards us from opposite directions. There is no railway here."
      objective: "Find out who is doing sums with the haven, and what comes next."
      how: "Peep (AGI DR 8), or ask gently (PRE DR 10). Kevin, left sitting a test, needs real things to count with. Next is long division, of people. He is stuck."
      choice:
        - "Give Kevin the answers: he goes home, and never learns what he did."
        - "Teach him: it takes all night, and he will want to try algebra."
      scene: "One small shadow hunches over an exam paper, counting on too many fingers. {enemy} {stalks|stalk} the rows, running off extra sheets."
      npc:
        role: classroom assistant
        area: hall
        wants: "the lids put back on forty glue sticks. They are crying."
        knows: "that anyone who says 'pens down' in {goal} stops {foe} for a round, and can read the paper freely meanwhile."
      clock:
        - "Each character is given seven apples. One has three taken away, roughly."
        - "Fractions. The party's food, arrows and coins are halved."
        - "Thirty people are shared equally among four. There is a remainder."
      failure: "The haven has been added up again, but everybody has a bit of somebody else carried over."
      reward: "Forty melons and a slide rule. The trains stop a metre short, and are there every morning."
