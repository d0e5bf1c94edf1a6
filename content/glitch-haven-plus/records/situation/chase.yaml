- name: See It, Say It
  location: station
  scenario: chase
  type: recover
  goal: sidings
  foe: wirehawk
  target: the suitcase
  summary: "The case that holds the haven's seeds was bought for a fortnight in Corfu, and never went. It is running for the airport train, and would stop if anyone claimed it."
  hook: "{friend} put down the suitcase with next year's seeds in it, just to tie a lace. Far off, a voice announced the train for Gatwick. The case thought about this, put up its handle and left. You can still hear the wheels."
  objective: "Catch the suitcase before it makes its connection."
  legs:
    - {area: booking, text: "The case ducks the barriers, which want tickets. Vault them (AGI DR 8) or seek assistance (PRE DR 8)."}
    - {area: platform, text: "The platform swings round to face Kent. Hang on (STR DR 8) or read the board first (INT DR 8)."}
    - {area: luggage, text: "It hides among ninety black cases. Spot the cress (INT DR 8) or shout 'Whose is this?' (PRE DR 8)."}
  scene: "The suitcase hops at the step of a train that is barely there. {enemy} {has|have} a claw through the handle, and {expects|expect} a tip."
  how: "Get a hand on it under {foe} (AGI DR 8), or call out a platform alteration, through your nose (PRE DR 10)."
  then: "Swear that you packed it yourself (WIL DR 8). On a failure it bites for 1d4 and asks again."
  npc:
    role: platform dispatcher
    area: platform
    wants: "one train to leave on time. It need not be real, if everyone makes the noise."
    knows: "that nothing may depart while {npc.his} bat is raised. Lent, it unticks one box."
  clock:
    - "The speakers describe the party, and ask anyone who sees them to say it."
    - "Whatever the party puts down, drops or throws grows wheels and leaves."
    - "The doors close. Somewhere past Gravesend, a cancelled field comes up in beans."
  failure: "With no seed to sow, the haven is on half rations: all start the next mission 1 HP down."
  reward: "The seeds, and a case that comes to heel. There is one more packet than before, marked 'Passengers'."
  document:
    title: a luggage label
    area: booking
    text: |
      PASSENGER: Self
      FROM: {friend}, who said 'I won't be a second'
      TO: Anywhere with a carousel
      CONTENTS: Beans, leeks, cress, everybody's hopes
      IF FOUND: Say that it is yours. Say it as if you meant it.

- name: Internal Post
  location: office
  scenario: chase
  type: recover
  goal: boardroom
  foe: photocopier-spider
  target: the brown envelope
  summary: "The blame for the end of the world has been going round the office in an envelope. Everyone has passed it on, and {friend} is the last name on the front."
  hook: "{friend} once did a week's work experience at the office. Today an envelope looked in at the haven, checked {friend.his} face against a list and hurried off to get it signed. It was smoking. People have already started not sitting with {friend.him}."
  objective: "Catch the blame before the board signs it over to {friend}."
  legs:
    - {area: reception, text: "It slips through on somebody's pass. Hurdle the gate (AGI DR 8) or carry a big cake (PRE DR 8)."}
    - {area: open-plan, text: "Jackets flick it from tray to tray. Work out who is junior (INT DR 8) or go over the desks (STR DR 8)."}
    - {area: kitchen, text: "It starts a leaving do behind it. Refuse a slice (WIL DR 8) or edge round the speech (AGI DR 8)."}
  scene: "The envelope slides down the long table, and each chair leans back as it passes. {enemy} {waits|wait} at the end, ready to copy in everybody."
  how: "Dive along the table for it (AGI DR 8), or ask {foe} whether Legal has seen this (INT DR 10)."
  choice:
    - "Sign for it yourself: it was your fault, and strangers can tell."
    - "Put it down to lessons learned: it is let off, and will happen again."
  npc:
    role: post room junior
    area: kitchen
    wants: "to be asked along to one lunch. {npc.he} knows where they go."
    knows: "that nothing moves once it is marked URGENT. {npc.his} stamp, thrown, wins one leg with no check."
  clock:
    - "A memo says that nobody is looking to point fingers. Fingers come out of the walls."
    - "Some rubs off. The last to fail a check is Hexed, and is mentioned in a report."
    - "It is signed. The sky, the dead and the state of the roads are all down to {friend}."
  failure: "{friend} is to blame for everything, and gets letters. The haven is burning them for heat."
  reward: "{friend} is cleared, with a box of good pens. The first name on the envelope is in your handwriting."
  document:
    title: a circulation slip
    area: open-plan
    text: |
      RE: What happened
      Please take responsibility and pass on.
      Director: before my time
      Systems: works on my machine
      Facilities: we only do the doors
      Keith: no
      {friend} (work experience):

- name: Tiredness Can Kill
  location: toll-plaza
  scenario: chase
  type: clear
  goal: tunnel
  foe: null-fang
  target: Tiredness
  summary: "The motorway sign is a wanted poster, and Tiredness has done it before. He is making for the tunnel with the haven's second wind, and cannot pass a break."
  hook: "A grey man in slippers came through the haven at three in the morning, and touched each sentry on the eyelids. One has not got up. He left with your second wind in a pillowcase, towards the Crossing. He only shuffles, but he is a long way ahead."
  objective: "Run down Tiredness before he gets into the tunnel."
  legs:
    - {area: shoulder, text: "He unrolls nine identical miles. Sing with the window down (PRE DR 8) or count posts (INT DR 8)."}
    - {area: tailback, text: "A yawn spreads back through the cars. Clamp your jaw (WIL DR 8) or outrun it on the roofs (AGI DR 8)."}
    - {area: booths, text: "The barriers droop like eyelids. Prop one open (STR DR 8) or roll under as it nods (AGI DR 8)."}
  scene: "Tiredness stands at the tunnel mouth with his pillowcase, and the lights go by on his face. {enemy} {pours|pour} out of the corner of your eye."
  how: "Get past {foe} and tackle him, like falling into bed (WIL DR 8), or show him a sign for services (PRE DR 10)."
  then: "Get a garage coffee down him (STR DR 8). He lies awake, going over things, and lets go of the pillowcase."
  npc:
    role: night trucker
    area: booths
    wants: "somebody to talk to {npc.him}. {npc.he} last blinked at Calais."
    knows: "that {foe} {is|are} only there when you are nearly asleep. A slap (1 damage) makes {its|their} next bite miss."
  clock:
    - "Nobody can remember the last two areas, though they seem to have driven well."
    - "Eyes close, just for a second. Everybody starts the next fight Stunned."
    - "He goes under the river. The haven sits down where it is, to take its boots off."
  failure: "The haven sleeps eighteen hours a day. The party starts its next fight Slowed."
  reward: "The sentry wakes, and the haven spring-cleans at midnight. One slipper is found under your bed."
  document:
    title: "a wanted poster"
    area: shoulder
    text: |
      TIREDNESS
      Also known as Forty Winks, and Just Resting My Eyes.
      Grey, soft-spoken, about your height. Last seen in your mirror.
      Do not approach him. He will approach you.
      If you have read this line twice, he is in the car.
      If you have read this line twice, he is in the car.

- name: Last One There
  location: park
  scenario: chase
  type: rescue
  goal: bandstand
  foe: rustclaw-squirrel
  locked: false
  target: the boy in the parka
  summary: "A boy has called a race to the bandstand, and in this park the last one there really is a rotten egg. He came last in 1981, and only wants to beat somebody."
  hook: "A boy in a parka put his head over the haven's wall and shouted 'Last one to the bandstand's a rotten egg.' Everybody who heard is in the race. {friend} has a bad ankle, and is already going smooth on top, and beginning to smell."
  objective: "Catch the boy before he touches the bandstand, and call off the race."
  legs:
    - {area: gates, text: "He says that you have to count to ten first. Count in twos (INT DR 8) or say 'did not' (PRE DR 8)."}
    - {area: pond, text: "He goes across on the ducks. Follow (AGI DR 8) or pedal the swan like fury (STR DR 8)."}
    - {area: playground, text: "He calls that your lace is undone. Don't look (WIL DR 8), or fly off the swing at the top (AGI DR 8)."}
  scene: "The boy has a stitch, a yard from the steps. Inside his hood is a shell, with a crack in it. {enemy} {holds|hold} the tape, and {has|have} money on him."
  how: "Grab his hood without breaking him (AGI DR 8), or convince {foe} that it was a false start (PRE DR 10)."
  choice:
    - "Call it a draw: everybody is slightly egg, and bruises yellow."
    - "Let him win and come last yourself: you cannot sneak next mission."
  npc:
    role: fun-run marshal
    area: pond
    wants: "the last runner to come by, so that {npc.he} can stop clapping."
    knows: "that the boy must stop dead for a shout of 'Car.' It wins one leg with no check."
  clock:
    - "Far behind, {friend} has stopped limping and started to roll."
    - "The slowest character grows a shell: 1 more damage from every hit."
    - "'Home.' The boy pulls back his hood, pink and new. Something goes off by the gates."
  failure: "{friend} hatches after a fortnight, much the same, but must be kept downwind."
  reward: "{friend} firms up, and the boy leaves his bike to the haven. The ducks know what became of the others."
  document:
    title: "a chalked list of rules"
    area: gates
    text: |
      1. No bikes.
      2. No backsies.
      3. Grown-ups count.
      4. It is only till somebody else is last.
      5. It doesn't hurt after the first year.
      6. Please can somebody tell my mum.

- name: Clear the Board
  location: arcade
  scenario: chase
  type: recover
  goal: laser
  foe: neon-rabbit
  target: the yellow mouth
  summary: "A maze game has run out of dots and is eating the town's. It takes the party for the ghosts, and will turn on them when it reaches the big pill."
  hook: "Something round and yellow went through the haven at knee height, gulping. It had the peas, the buttons, the spots off the dice and all of {friend}'s heart tablets. Then it looked for a while at the pupils of your eyes, and fled to the arcade."
  objective: "Corner the mouth and get the tablets back."
  legs:
    - {area: change, text: "It leaves by the left wall. Be waiting at the right (INT DR 8), or follow, eyes shut (WIL DR 8)."}
    - {area: cabinets, text: "It corners without slowing. Do right angles (AGI DR 8) or tip a cabinet across the row (STR DR 8)."}
    - {area: prizes, text: "A pair of cherries appears, worth 100. Ignore them (WIL DR 8) or call its attention to them (PRE DR 8)."}
  scene: "The mouth is backed into a corner, rattling like a pillbox, a yard from one big flashing dot. {enemy} {blinks|blink} about the maze, keeping score."
  how: "Close both ends of the passage (INT DR 8), or beat it and {foe} to the big dot, and eat that (STR DR 10)."
  then: "Hold it by the hinge and reach in (AGI DR 8). There is no back to it. A failure is a bite for 1d4."
  npc:
    role: retired ghost
    area: prizes
    wants: "the rest of {npc.himself} back. {npc.he} has been a pair of eyes since 1983."
    knows: "that it always turns left when frightened. Knowing so gives Advantage on one leg."
  clock:
    - "The full stops go, and everybody's sentences run on and on and"
    - "It gets a big one. The party turns blue, and has Disadvantage for a round of each fight."
    - "The board is cleared. The sky flashes, and Dartford starts again, slightly faster."
  failure: "{friend} gets by on foxglove tea, and must not be startled. The haven tiptoes."
  reward: "The tablets, and nine thousand peas. There are two pupils left over, and they contract."
  document:
    title: "an instruction card"
    area: change
    text: |
      HOW TO PLAY
      You are hungry. You have always been hungry.
      Eat everything small and round.
      Avoid the four monsters, who want their tablets back.
      Peas 10. Buttons 50. Eyes 200 the pair.
      There is no last level.

- name: Yours, Disgusted
  location: post-office
  scenario: chase
  type: recover
  goal: yard
  foe: mirror-pigeon
  locked: false
  target: the letter
  summary: "{friend} has written to the sun to say that it need not bother. The sun is sensitive, and the letter is going first class."
  hook: "After nine wet days {friend} wrote to the sun, saying what {friend.he} thought of it and that we could manage perfectly well without. It was only to relieve {friend.his} feelings. Somebody helpful has posted it. This morning is glorious."
  objective: "Get the letter back before it catches the airmail."
  legs:
    - {area: counter, text: "It is waved through at window four. Be somebody's carer (PRE DR 8) or post yourself after it (AGI DR 8)."}
    - {area: sorting, text: "It takes the belt marked ABROAD, VERY. Guess the postcode (INT DR 8) or haul the belt back (STR DR 8)."}
    - {area: franking, text: "It reads bits of itself aloud, to shake you off. Hear what it says about you (WIL DR 8) or duck (AGI DR 8)."}
  scene: "The letter stands on a van roof, flexing its flap, green ink showing through. {enemy} {is|are} being fitted with smoked goggles for the trip."
  how: "Snatch it from under {foe} (AGI DR 8), or prove that it is 2p short for ninety-three million miles (INT DR 10)."
  then: "The bag must go with something in it. Dictate a thank-you, without mentioning August (PRE DR 8)."
  npc:
    role: counter clerk
    area: sorting
    wants: "a letter of {npc.his} own. A bill would do."
    knows: "that anything bent goes by hand, slowly. One hit on the letter, with anything, unticks a box."
  clock:
    - "The sun comes out a bit more. It has heard that there is something in the post."
    - "The letter gathers signatures. It is now a petition, and a paper cut does 1d4."
    - "It is delivered. Eight minutes later, the light goes stiff and formal."
  failure: "The sun is doing the minimum. The next mission is played in dusk, whatever the hour."
  reward: "A fortnight of fine weather. There is a reply from the moon, which was copied in, and agrees."
  document:
    title: a first draft
    area: counter
    text: |
      Dear Sir,
      I have been a user of your service all my life. You are late in winter, you are in my eyes in the car, and I understand that you intend to blow up.
      The moon manages on far less.
      Do not trouble to rise on our account.
      {friend}

- name: Referred Pain
  location: hospital
  scenario: chase
  type: discover
  goal: theatre
  foe: hover-trolley
  target: the pain
  summary: "{friend}'s pain has been referred, and is going from one department to the next without {friend.him}. Only the pain knows what is wrong."
  hook: "{friend} had a shocking pain on Monday. Then a letter came for it, and it got out and went to the hospital. {friend.he} feels marvellous, and is turning grey. The medic cannot do a thing without knowing where it hurts."
  objective: "Catch the pain and find out where it came from."
  legs:
    - {area: casualty, text: "It shoots through the seats, and each one screams. Track the noise (INT DR 8) or hurdle them (AGI DR 8)."}
    - {area: corridor, text: "It hides in your own knee. Run on it anyway (WIL DR 8) or stamp it out again (STR DR 8)."}
    - {area: ward, text: "It goes dull, and lies low among the aches. Prod each bed (AGI DR 8) or ask who is a seven (PRE DR 8)."}
  scene: "The pain sits up under the lamp, red and many-pointed, in a little gown. {enemy} {is|are} waiting to take it down and have it killed."
  how: "Pull it off the table ahead of {foe} (STR DR 8), or point out that it has had breakfast (PRE DR 10)."
  then: "Somebody must carry it home inside them (WIL DR 8, and 1d4). It settles low on the right: appendix."
  npc:
    role: hospital porter
    area: corridor
    wants: "someone to look at {npc.his} back. Nobody here has the time."
    knows: "that any pain vanishes in front of a doctor. A white coat and 'Now then' halts it, which wins one leg."
  clock:
    - "Word comes that {friend} has never felt better, and has taken up tap."
    - "It radiates. Whoever is nearest takes 1 damage at each failed check."
    - "The operation is a success. The pain is survived by {friend}, narrowly."
  failure: "The medic finds it on the fourth try. {friend} now feels nothing, and leans on the stove."
  reward: "{friend} is saved, and swears horribly. The pain was seeing another, smaller one, in your chest."
  document:
    title: "a referral letter"
    area: casualty
    text: |
      Dear Colleague,
      Thank you for seeing this delightful stabbing pain, aged four days. It is bright, active and keen to spread.
      It presented with a {friend}, which I have had removed.
      I should be grateful for your opinion on where it might go next.

- name: Fifteen Denier
  location: launderette
  scenario: chase
  type: clear
  goal: yard
  foe: nail-crawler
  locked: false
  target: the ladder
  summary: "A ladder has run off the end of a pair of tights and into the fabric of things. It runs when it is pulled at, and only nail varnish or soap will stop it."
  hook: "{friend} snagged some tights on the haven's gate. The ladder ran down the leg, across the yard and up the street, a foot wide, and you can see through it to something pink. It is heading for the launderette, where the world is worn thinnest."
  objective: "Get ahead of the ladder and stop the run."
  legs:
    - {area: window, text: "It runs up the glass and over the ceiling. Climb its rungs (STR DR 8) or read the weave (INT DR 8)."}
    - {area: washers, text: "It goes round a drum and comes out as three. Pick the real one (INT DR 8) or stamp on all (AGI DR 8)."}
    - {area: dryers, text: "Static glues you to a wall as it goes by. Peel off (STR DR 8) or take the shock on purpose (WIL DR 8)."}
  scene: "The ladder is climbing the line post towards the sky, which has gone baggy at the knees. {enemy} {runs|run} ahead of it, snagging."
  how: "Pull {foe} out of the weave, or gather up the yard in both hands to give it some slack (STR DR 10)."
  then: "Dab the very tip with soap or varnish (AGI DR 8), and blow. Try not to look at the leg."
  npc:
    role: pantomime dame
    area: dryers
    wants: "to be told that it is behind {npc.him}. It has been so long."
    knows: "every way to save a stocking. {npc.his} Coral Blush gives Advantage on stopping the run."
  clock:
    - "A ticking noise, as the horizon drops a stitch."
    - "The floor is mostly holes. Whoever is hit passes AGI DR 6 or is Slowed."
    - "It reaches the top. Whatever is wearing Dartford tuts, and starts to roll it down."
  failure: "The haven is darned in the wrong colour. One wall is wool now, and lets in the wind."
  reward: "The run stops, and leaves a handy way up to the haven's roof. The pink has goose pimples."
  document:
    title: "a care label"
    area: window
    text: |
      DARTFORD
      60% chalk, 30% traffic, 10% other fibres
      Colour: American Tan
      One size. Wash separately from Essex.
      Keep away from rings, cats and gates.
      For reasons of hygiene, this world cannot be returned once worn.

- name: Pass It On
  location: school
  scenario: chase
  type: discover
  goal: hall
  foe: echo-bat
  target: the whisper
  summary: "A message is being whispered through the school, and changes at each ear. Whatever is said out loud at the end of the line comes true."
  hook: "{friend} muttered, near the school railings, that the haven needs more bread. Something giggled and passed it on. It was 'more beds' by the bike shed, and six appeared. You can see it going, from one small cupped hand to the next."
  objective: "Catch the whisper, and find out what it has turned into."
  legs:
    - {area: cloakroom, text: "It goes hood to hood, as 'more lead'. Wade in heavy boots (STR DR 8) or hang up as a coat (AGI DR 8)."}
    - {area: classroom, text: "It is now 'more heads'. Ask it to share that with the class (PRE DR 8), or ignore your new one (WIL DR 8)."}
    - {area: playground, text: "It gets into a skipping rhyme, as 'more red'. Jump in (AGI DR 8) or guess the next line (INT DR 8)."}
  scene: "A row of cross-legged shadows leans, one after another, towards the stage. {enemy} {hangs|hang} at the end, all ears, ready to say it out loud."
  how: "Silence {foe}, or squeeze into the line, last but one, with your knees under your chin (AGI DR 8)."
  then: "It has become 'more dead'. Keep a straight face (WIL DR 8) and pass on any other rhyme. The haven gets that."
  npc:
    role: playground monitor
    area: playground
    wants: "to be told a secret. People stop when {npc.he} comes over."
    knows: "that the line must start again if anyone calls 'Operator'. It unticks one box, once."
  clock:
    - "It passes through 'more sheds'. There is a distant, wooden thud."
    - "It is about the party now. Enemies know one embarrassing thing, and act first."
    - "'THE HAVEN NEEDS MORE DEAD.' There is a pause, and a great many people knock."
  failure: "Eleven corpses have been delivered to the haven, and there is nowhere to send them back."
  reward: "Whatever the party said, by the cartload. Somebody asks who started the one about the world ending."
  document:
    title: "a confiscated note"
    area: classroom
    text: |
      the haven needs more bread pass it on
      the haven needs more beds pass it on
      the haven needs more sheds pass it on
      Darren says do the one that rhymes
      NO Darren they will cry
      do it do it do it
