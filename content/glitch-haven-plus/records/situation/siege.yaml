- name: Lock-In
  location: pub
  scenario: siege
  type: rescue
  goal: snug
  foe: hound-of-the-siren-pipe
  target: "{friend}"
  summary: "Closing time comes in person, and clears away whoever has no home to go to. {friend}, asleep in {goal}, has never called the haven that."
  hook: "{friend} went to the pub to be alone, and has nodded off where nothing can be woken. At dusk every bell in Dartford rang twice. Something is coming up the High Street, putting the chairs on the tables, and the tables on the roofs."
  objective: "Keep the pub open round {friend} until dawn."
  defences:
    - {area: bar, text: "Hang towels over the pumps (INT DR 8): wave 1 thinks you shut, and loses a round."}
    - {area: cellar, text: "Put on a fresh barrel (STR DR 8): everyone heals 1d4 before wave 3."}
    - {area: games, text: "Start a game of killer (AGI DR 8), which must be let finish: Advantage in wave 2."}
  waves:
    - {area: bar, text: "{enemy} {comes|come} through the door to collect the glasses, and the hands that are holding them."}
    - {area: games, text: "The big lights come on, and show everyone as they are. All pass WIL DR 8, or take 1d4 and start looking for a coat."}
  scene: "{friend} snores by the fire under a beer towel. The wall lifts like a bar flap and {enemy} {pads|pad} in, baying 'Haven't you got homes?'"
  how: "Beat {foe} back from the hearth, or swear that this is a private party (PRE DR 10) and name everyone's birthday."
  choice:
    - "Sign {friend} in as landlord: {friend.he} must sleep here every Friday."
    - "Give {friend.him} your own bed: you heal nothing before next mission."
  npc:
    role: pot washer
    area: cellar
    wants: "to be bought a drink, once, and asked how {npc.his} day was."
    knows: "that drinking-up time is sacred: {foe} cannot bite anyone holding a full pint."
  clock:
    - "The stools climb on the tables and lie with their legs in the air."
    - "The floor is mopped away. Moving more than 2 spaces is AGI DR 6."
    - "The pub is wiped down. Where {friend} sat there is a clean ring."
  failure: "{friend} comes back with the empties, rinsed, and now goes out like a light at eleven."
  reward: "{friend}, rested, and a barrel of mild. Dawn comes in and asks if it is too early for a half."
  document:
    title: a licensing notice
    area: bar
    text: |
      NOTICE OF CLOSURE
      These premises, and the evening in general, will end at 11 pm.
      Patrons with a home are asked to go to it.
      Patrons without ({friend}) will be cleared away with the glasses.
      Please leave quietly and respect our neighbours, who did.

- name: Coming Soon
  location: haven
  scenario: siege
  type: clear
  goal: cafe
  foe: monitor-fiend
  target: the tea urn
  summary: "A coffee chain has noticed the last independent café in Kent, and is growing over it. The refit cannot finish while the urn is serving ordinary tea."
  hook: "Hoardings went up round the haven in the night, showing laughing people who have your clothes on. One wall has already turned to bare brick. {friend} asked for a tea, heard {friend.himself} say 'regular', and had to sit down."
  objective: "Keep the urn on until the shopfitters give up."
  defences:
    - {area: gate, text: "Chalk CASH ONLY on the vans (INT DR 8): wave 1 loses a round hunting for coins."}
    - {area: kitchen, text: "Fry everything (STR DR 8): nothing sticks to the grease, so wave 2 has no effect."}
    - {area: yard, text: "Get the hens indoors (AGI DR 8): they ruin the concept. Advantage in wave 3's first round."}
  waves:
    - {area: gate, text: "{enemy} {backs|back} through the gate in {a hard hat|hard hats}, with eleven miles of reclaimed plank."}
    - {area: kitchen, text: "Soft jazz seeps in, and a pen asks your name. All pass WIL DR 8, or take 1d4 as it is spelt wrong, on you."}
  scene: "The urn mutters on the last yard of Formica, with stools closing in. {enemy} {lowers|lower} {itself|themselves} over the counter, asking you to tap to begin."
  how: "Smash {foe}, or order a tea so plainly, through every option, that the menu runs out (WIL DR 10)."
  then: "Serve the area manager, a lanyard in mid-air, the stewed end of the urn (PRE DR 8). It withdraws the offer."
  npc:
    role: runaway barista
    area: yard
    wants: "to be called something other than 'partner'."
    knows: "that {foe} must stop for a round to honour a full loyalty card. {npc.he} has nine stamps, and a potato."
  clock:
    - "The light bulbs grow long, and stop giving any light."
    - "Everything is small, and called Grande. Healing is halved."
    - "The haven opens at seven. Its people have badges, and are passionate about beans."
  failure: "The haven spends a week chipping off the brickwork, and still cannot say 'small'."
  reward: "The Formica grows back, and there are planks for the wall. Across the road, a hoarding has gone up."
  document:
    title: a leaflet from the hoarding
    area: gate
    text: |
      SOMETHING EXCITING IS BREWING
      We love what you have done with the place, and will be keeping a photograph of it.
      Existing residents may apply to be regulars.
      {friend} has been chosen as our Blend of the Month.

- name: Scores on the Doors
  location: haven
  scenario: siege
  type: recover
  goal: kitchen
  foe: drain-serpent
  target: the stockpot
  summary: "Food Hygiene has traced all the life in Dartford to the haven's stockpot, and is coming to sterilise it. It can close only a kitchen that has no paperwork."
  hook: "A green sticker has appeared on the haven's gate, with a 0 on it. The reason given is 'evidence of people'. The street outside is being cleaned, a house at a time, down to the white. The soup has been on since the first night, and is frightened."
  objective: "Keep the stockpot simmering until the inspection is over."
  defences:
    - {area: larder, text: "Put a date on everything, residents too (INT DR 8): Advantage in wave 2."}
    - {area: gate, text: "Lay a trail of old mince to next door (AGI DR 8): one of wave 1 follows it."}
    - {area: cafe, text: "Stack the tables over the drains (STR DR 8): wave 3 loses its first round."}
  waves:
    - {area: gate, text: "{enemy} {steps|step} over the barricade in blue overshoes, and {runs|run} a finger along the sentry."}
    - {area: cafe, text: "A wall of lemon mist kills 99.9% of everything. All pass STR DR 8 to be the remainder, or take 1d4."}
  scene: "The stockpot has pulled its lid down tight, and is trying not to bubble. {enemy} {rises|rise} from the hand basin in {a hairnet|hairnets}, to take its temperature."
  how: "Force {foe} back down the waste pipe, or fake three years of fridge temperatures, in different pens (INT DR 10)."
  choice:
    - "Boil it clean: five stars, but it forgets everyone who ever stirred it."
    - "Register it as a resident: it needs a bed, and gets a vote."
  npc:
    role: pest controller
    area: larder
    wants: "asylum. {npc.he} was found to be 60% bacteria."
    knows: "that {foe} cannot touch anything blue. Catering plasters will cover one character for a round."
  clock:
    - "The haven stops smelling of anything. A baby fails to recognise its mother."
    - "Hands must be washed. Each character has 1 AP less as a fight begins."
    - "The pot is scoured. At the bottom, it turns out, was the reason that anyone got up."
  failure: "The new soup is only hot water with things in. Food heals nothing in the next mission."
  reward: "A new sticker for the gate, and soup. The inspector's sample has been seen in the Darent, growing."
  document:
    title: an inspection report
    area: gate
    text: |
      PREMISES: Warm. Damp. Inhabited.
      FOUND: Hair (on heads). Breath (throughout). One soup, of no known age, which asked us to leave.
      Raw and cooked residents are stored together.
      ACTION: Return to how it was before there was anything.

- name: Restore Previous Version
  location: haven
  scenario: siege
  type: rescue
  goal: dormitory
  foe: signal-revenant
  target: the height chart
  summary: "The glitch has found a backup of the café from before anyone lived there, and is restoring it. Only the children's height chart proves that time has passed."
  hook: "There was a fresh newspaper on table four today, dated the last ordinary Tuesday. Then the barricade was a hanging basket. It is lovely, and it is coming through the haven a yard an hour. {friend} put an arm in, and it was in Sidcup, ironing."
  objective: "Defend the height chart until the restore times out."
  defences:
    - {area: gate, text: "Rebuild the barricade, differently (STR DR 8): it is cover in wave 1, for 1 less damage."}
    - {area: cafe, text: "Get everyone to say what they have lost (PRE DR 8): Advantage in wave 2."}
    - {area: shrine, text: "Scratch today's date on your arms (WIL DR 8): 1 less damage from each hit in wave 3."}
  waves:
    - {area: gate, text: "{enemy} {comes|come} up the path with an old photograph, removing whatever is not in it."}
    - {area: cafe, text: "The lunchtime regulars return, your own dead among them. All pass WIL DR 8, or take 1d4 and pull up a chair."}
  scene: "Pencil marks climb the door frame, a name by each. The beds are turning back into tables. {enemy} {drifts|drift} between them with a rubber."
  how: "Hold {foe} off the frame, or stand a child against it and add a new mark, dead level, mid-fight (AGI DR 10)."
  then: "A voice asks which version to keep. Say 'this one', with the old world smelling of toast behind you (WIL DR 8)."
  npc:
    role: Tuesday customer
    area: cafe
    wants: "the bill, and to know why everybody is looking at {npc.him} like that."
    knows: "that {foe} {skips|skip} anything that is in use. Whoever holds the pencil is attacked last."
  clock:
    - "Every phone in the haven finds a signal, and has one message: 'Running late.'"
    - "Scars close and skills go with them. Each character loses one ability for a fight."
    - "It is Tuesday until dusk. Then the world ends again, and everyone has to watch."
  failure: "The haven's people have had to meet all over again, and two are no longer married."
  reward: "Today, such as it is, and one real Tuesday loaf. There is a new mark on the chart, nine feet up."
  document:
    title: "a dialogue box, on a napkin"
    area: cafe
    text: |
      A file called HOME already exists.
      Yours: cold, 31 people, modified every day
      Ours: warm, your mother, last opened Tuesday
      Replace it? Unsaved children will be lost.

- name: While Stocks Last
  location: supermarket
  scenario: siege
  type: recover
  goal: bakery
  foe: hover-trolley
  target: the last loaf
  summary: "One snowflake has been forecast, and the town's panic has come out without its people. It wants the last loaf, from which all other bread is copied."
  hook: "The dead radio cleared its throat and said there might be a dusting on high ground. Since then, front doors have been banging all over Dartford with nobody coming out. The haven's toast has gone faint. There is one loaf left in the supermarket."
  objective: "Keep the last loaf on its shelf until the forecast changes."
  defences:
    - {area: checkouts, text: "Open one till, then shut it (PRE DR 8): one of wave 1 is left standing in it."}
    - {area: aisles, text: "Build a decoy of toilet rolls (STR DR 8): it draws off wave 2 entirely."}
    - {area: frozen, text: "Scatter peas (AGI DR 8): wave 3 comes in Slowed."}
  waves:
    - {area: checkouts, text: "{enemy} {squeezes|squeeze} under the shutter with eleven bags for life, only getting a few bits."}
    - {area: aisles, text: "Four thousand elbows come down the aisle, unaccompanied. All pass STR DR 8, or take 1d4 and buy some candles."}
  scene: "A medium sliced white sits alone on forty feet of shelf. {enemy} {rounds|round} the corner on two wheels, heaped with milk."
  how: "Tip {foe} over, or get on the tannoy and report fresh bread in Crayford (PRE DR 10)."
  then: "The snowflake arrives. Catch it on a tongue before it settles (AGI DR 8), or the whole town sees it."
  npc:
    role: shelf stacker
    area: frozen
    wants: "to be asked if there is any out the back. {npc.he} loves it out the back."
    knows: "that {foe} {has|have} a wheel that locks at a red line. Jam will do, and stops {it|them} for a round."
  clock:
    - "A cloud goes over. Every tin in the shop is suddenly gone from the front row."
    - "It is catching. All pass WIL DR 8, or fill one hand with yeast for the next fight."
    - "The loaf is bought, with nineteen others that were only its reflection, and frozen."
  failure: "There is no such thing as bread for a month. The haven holds its bacon in its fingers."
  reward: "Bread goes on existing, and the haven gets the crusts. The snowflake tasted of a much larger one."
  document:
    title: a shopping list
    area: checkouts
    text: |
      milk
      bread
      milk (spare)
      bread in case
      something to defend the milk
      other people's bread
      card for Jean

- name: Name This Child
  location: church
  scenario: siege
  type: rescue
  goal: chancel
  foe: magpie-collector
  target: the baby
  summary: "Anything unnamed after forty days is given a default by the glitch, and turns into scenery. The baby's new name is shiny, and can be stolen until it dries."
  hook: "The foundling that {friend} took in is forty days old tonight, and nobody has agreed on a name. Grey letters have appeared over the cot: VILLAGER 2. She has started saying 'Fine weather, traveller.' The church can fit you in at six."
  objective: "Hold the church until the baby's name is dry in the register."
  defences:
    - {area: porch, text: "Ask all comers 'bride or groom?' (PRE DR 8): wave 1 is split up, and the party acts first."}
    - {area: nave, text: "Wall the aisle with kneelers (STR DR 8): Advantage in wave 2."}
    - {area: vestry, text: "Dress a marrow in the spare gown (INT DR 8): it takes wave 3's first attack."}
  waves:
    - {area: porch, text: "{enemy} {was|were} not invited, and {has|have} come anyway, in {a hat|hats}, with a curse in a gift bag."}
    - {area: nave, text: "Dead great-aunts file in, each with a name that was good enough for her. All pass WIL DR 8, or take 1d4 and are Maud."}
  scene: "The baby lies by the font with her name still wet on her forehead, bright as a sixpence. {enemy} {drops|drop} from the rood screen, head on one side."
  how: "Beat {foe} off, or blot the register while somebody renounces the Devil at great length (AGI DR 10)."
  choice:
    - "Stand as godparent: your next critical hit happens to her instead."
    - "Let the aunts stand: she is safe, and they will visit on Sundays."
  npc:
    role: nervous curate
    area: vestry
    wants: "to practise on somebody first. {npc.he} dropped the last one, and it bounced."
    knows: "that {foe} will settle for a middle name. Whoever gives theirs up is left alone for two rounds."
  clock:
    - "Grey letters flicker over the party: GUARD, GUARD, WOMAN WITH BASKET."
    - "Names slip. Anyone who calls a friend by theirs passes INT DR 6 or loses 1 AP."
    - "The name goes up the tower in a beak. The baby walks to a spot, and stands there."
  failure: "The baby is Villager 2 for good. She is healthy, and keeps offering people a quest."
  reward: "A name, chosen by the players, and a silver spoon. Something on the marsh has been trying it out."
  document:
    title: "an order of service"
    area: porch
    text: |
      THE BAPTISM OF (INSERT NAME)
      Do you turn away from the default settings?
      ALL: We turn away.
      Will you give her more than three things to say?
      ALL: We will.
      Please check that you leave with the name that you came in with.

- name: A Mild, Wet Night
  location: allotments
  scenario: siege
  type: clear
  goal: beds
  foe: garden-golem
  locked: false
  target: the row of lettuces
  summary: "The slugs have pooled their resources and are now one slug, whose charge began in April. Its allies go ahead, since it cannot cross dry ground."
  hook: "The hill behind the allotments is nearer than it was, and has put out two horns. {friend} has worked out that it is charging. It will reach the haven's lettuces at about four in the morning, and the haven, which is in line with them, in June."
  objective: "Hold the lettuces until sunrise turns the slug."
  defences:
    - {area: gate, text: "Sink a bath of home brew (STR DR 8): wave 1 stops for one, and is Slowed."}
    - {area: greenhouse, text: "Strip out the copper pipe and wear it (INT DR 8): wave 2 does no damage."}
    - {area: compost, text: "Sieve out forty years of eggshell (AGI DR 8): wave 3 takes 1d4 coming in."}
  waves:
    - {area: gate, text: "{enemy} {skids|skid} in on the bow wave of slime, having been promised the outer leaves."}
    - {area: compost, text: "An eye on a stalk comes down and feels each face. All pass WIL DR 8 to be stone, or take 1d4 from one lick."}
  scene: "Twelve lettuces tremble in the torchlight, under a wet cliff with a frill. {enemy} {has|have} changed sides, and {is|are} watering a path for it."
  how: "Break {foe}, or stand on the hose and look innocent (STR DR 10). On dry ground the slug stalls."
  choice:
    - "Salt it: it takes all night to die, and nothing grows here again."
    - "Steer it over the fence, as is traditional. Crayford will know who."
  npc:
    role: organic grower
    area: greenhouse
    wants: "it dealt with humanely. {npc.he} has scissors behind {npc.his} back."
    knows: "that the slug will pause a round for half a grapefruit, and {foe} with it. {npc.he} has one half."
  clock:
    - "A noise like a mile of wellington being pulled out of mud. It has put on a spurt."
    - "All is slime. Whoever misses an attack slides 2 spaces past."
    - "It passes over, which takes until Thursday. The plots are left beautifully silver."
  failure: "The haven has no greens, and loose teeth: all start the next mission 1 HP down."
  reward: "Twelve lettuces, and slime enough to seal the roof. In the heart of each is a very small hill."
  document:
    title: "a watchman's log"
    area: gate
    text: |
      3 April. Hill has an expression.
      19 May. Hill has taken the car park.
      2 July. Sent Derek out with the salt.
      9 August. Derek has reached it.
      10 September. Derek still screaming, but you get used to it.

- name: The Kindest Thing
  location: vet
  scenario: siege
  type: rescue
  goal: kennels
  foe: null-fang
  target: the old dog
  summary: "The haven's dog will recover if he sees the morning. The surgery's mercy has outlived the vets, and comes round at night for anything over twelve."
  hook: "Bosun, who found the haven and led you all to it, has eaten a battery. The gloves at the vet's got it out, and say that he must stay in overnight. On the way out {friend} saw tomorrow's bill. It includes a small oak box."
  objective: "Sit up with Bosun until morning, and let nothing be kind to him."
  defences:
    - {area: waiting, text: "Fit all comers with a cone (AGI DR 8): wave 1 has Disadvantage for a round."}
    - {area: pharmacy, text: "Swap the blue bottle for gravy (WIL DR 8): wave 2 does no damage."}
    - {area: grooming, text: "Black his muzzle to pass for six (INT DR 8): wave 3 wastes a round on the notes."}
  waves:
    - {area: waiting, text: "{enemy} {noses|nose} through the flap with a box of tissues and a leaflet about paw prints."}
    - {area: pharmacy, text: "A warm voice asks about your own quality of life. All pass WIL DR 8, or take 1d4 and hold out a foreleg."}
  scene: "Bosun lies in a cone, thumping his tail at everyone. {enemy} {comes|come} through the wall on soft feet, carrying a lead, and he is pleased to see that too."
  how: "Fight {foe} off, or prove that he still enjoys things: get him to steal a sandwich (PRE DR 10)."
  choice:
    - "Give Bosun a year of your life: he gets seven, and you go grey."
    - "Promise to bring him yourself, when it is time. It will hold you to it."
  npc:
    role: night receptionist
    area: grooming
    wants: "to ring one owner with good news. {npc.he} has the words written down."
    knows: "that {foe} {was|were} somebody's once. 'Who's a good boy?' costs {it|them} a turn, the first time."
  clock:
    - "Somebody lights the little candle on the front desk."
    - "Everyone feels their age in dog years, and starts the next fight Slowed."
    - "Bosun hears the lead, and gets up like a puppy. He doesn't look back."
  failure: "The haven has a bowl that nobody will move, and no warning when strangers come."
  reward: "Bosun, with a shaved patch, and a box of dressings. He growls now at one resident's left side."
  document:
    title: tomorrow's bill
    area: waiting
    text: |
      BOSUN (dog, mostly)
      Removal of battery: £340
      Overnight stay, part: £60
      Being told that he had a good life: £25
      Last sausage: no charge
      Box, oak effect: £90
      He won't know anything about it. You will.

- name: Warm Space
  location: library
  scenario: siege
  type: rescue
  goal: reading
  foe: fridge-wight
  target: the radiator
  summary: "The library's poster says that anyone old and cold is welcome, and Winter has read it. It only wants to sit by the radiator, which would kill everyone there."
  hook: "The haven's stove has cracked, so {friend} has taken the old people to sit round the library's radiator. Now a very tall pensioner is coming up Market Street with a tartan trolley, and the pigeons are dropping off the wires behind him like pears."
  objective: "Keep Winter away from the radiator until the stove is mended."
  defences:
    - {area: desk, text: "Balance the encyclopaedia over the door (AGI DR 8): wave 1 takes 1d6."}
    - {area: fiction, text: "Lag the doors with Romance (STR DR 8): Advantage in wave 2."}
    - {area: children, text: "Read out the one about the seaside (INT DR 8): nobody can be Frozen in wave 3."}
  waves:
    - {area: desk, text: "{enemy} {blows|blow} in through the returns slot, white with frost, to save him a seat."}
    - {area: fiction, text: "He sighs, and the print slides off the pages as sleet. All pass STR DR 8, or take 1d4 cold and a stray adjective."}
  scene: "Nine pensioners hold the radiator like a rail at sea. Winter stoops in the doorway, cap in hand. {enemy} {goes|go} ahead, moving people's coats."
  how: "Shove {foe} back into the draught, or tell an old man to his face that he cannot come in (WIL DR 10)."
  choice:
    - "Send him off: he takes it badly, and the next mission is in snow."
    - "Give him your coat: he goes gladly, and you are never quite warm again."
  npc:
    role: Saturday librarian
    area: children
    wants: "to take the poster down, but it says ALL, and {npc.he} laminated it."
    knows: "that {foe} cannot pass a door left ajar without going back to shut it. That takes a round, once."
  clock:
    - "Ferns of ice grow on the windows, in alphabetical order."
    - "Fingers go. Anyone who rolls a double drops what they are holding."
    - "He sits, says 'that's better' and drops off. So does the temperature, by sixty."
  failure: "The old people take a week to thaw, and now make it snow a little when they cough."
  reward: "Nine warm pensioners and a manual for the stove. He has taken out a book, due back in August."
  document:
    title: a laminated poster
    area: desk
    text: |
      OLD? COLD? ON YOUR OWN?
      Do people shut the door when they see you coming?
      Do you sometimes go months without anyone being glad of you?
      Come and sit with us. ALL are welcome.
      Stay as long as you like.

- name: Nest Watch
  location: marshes
  scenario: siege
  type: discover
  goal: reeds
  foe: flame-toad
  locked: false
  target: the egg
  summary: "A Grand Finale has laid on the marsh, and when one goes off everything is over. If nothing lights the egg tonight, it hatches into something harmless."
  hook: "{friend} has found an egg on the marshes as big as a dustbin, with a fuse. The label says FINALE. Since then people at the haven keep folding up their chairs, and saying 'Well, that was lovely' about their lives."
  objective: "Keep the egg unlit until it hatches, and see what it is."
  defences:
    - {area: gate, text: "Post news of a rare warbler at Erith (INT DR 8): one of wave 1 hurries off."}
    - {area: creek, text: "Roll in the mud until you squelch (STR DR 8): wave 2 does no damage."}
    - {area: hide, text: "Rig the fire bucket on a string (AGI DR 8): wave 3 starts Stunned."}
  waves:
    - {area: gate, text: "{enemy} {works|work} through the kissing gate, a bit at a time, with a taper and a toffee apple."}
    - {area: creek, text: "The parent birds come in low, screaming in green and gold. All pass AGI DR 8, or take 1d4 fire."}
  scene: "The egg rocks in a nest of sparklers, tapping from inside. {enemy} {waddles|waddle} out of the dark, glowing, and broody."
  how: "Keep {foe} off the nest, or sit on it yourself, fuse in mouth, and look as if you laid it (WIL DR 10)."
  then: "Help it out of the shell (AGI DR 8). Unlit, a Finale hatches as an Interval: twenty minutes, with ices."
  npc:
    role: egg collector
    area: hide
    wants: "just to hold it. {npc.he} has blown an Overture and two Encores."
    knows: "that {foe} will sit on anything warm and round. A baked potato buys two rounds; {npc.he} has one."
  clock:
    - "All over Dartford, things start looking for their car keys."
    - "The fuse catches. Somebody must spend 1 AP each round pinching it out."
    - "It goes up. It is the best thing anyone has ever seen, and there is nothing after it."
  failure: "The world carries on, but feels like the walk to the car. Nobody at the haven will sing."
  reward: "The Interval roosts at the haven, and gives everyone a sit-down daily. It implies a second half."
  document:
    title: "a page from a bird book"
    area: hide
    text: |
      GRAND FINALE (Finis ultima)
      Lays once. Has been seen by the dinosaurs.
      CALL: A long 'ooh', then coats.
      SIMILAR SPECIES: The False Ending, which goes on a bit.
      Do not return to the nest once lit. There will be nowhere to return from.

- name: Rhubarb, Rhubarb
  location: cinema
  scenario: siege
  type: clear
  goal: stalls
  foe: loop-widow
  target: the home movie
  summary: "The extras from every crowd scene want lives, and the haven's home movie has thirty. Whoever gets between a resident and the lens takes over the part."
  hook: "{friend} found a reel of the haven's last birthday party, and put it on at the cinema. It will not stop until the end. In the second minute a Roman soldier wandered into shot, and now he has the cook's bed, and the cook just mills about."
  objective: "Keep the extras out of the picture until the reel runs out."
  defences:
    - {area: foyer, text: "Rope off a queue, and look official (PRE DR 8): wave 1 attacks one at a time."}
    - {area: kiosk, text: "Shout that catering is open, and mean it (INT DR 8): wave 2 goes to lunch."}
    - {area: corridor, text: "Wax the floor for a pratfall (AGI DR 8): wave 3 takes 1d6 coming in."}
  waves:
    - {area: foyer, text: "{enemy} {bursts|burst} through a poster, having been killed in nine films and named in none."}
    - {area: corridor, text: "Six thousand peasants flee through, pointing upwards. All pass STR DR 8, or take 1d4 and are left holding a cabbage."}
  scene: "The haven blows out its candles, twenty feet high, to a murmuring crowd. {enemy} {lets|let} down a ladder of film, and {calls|call} for another take."
  how: "Cut {foe} down, or stand in the beam and make a shadow rabbit so good that nobody moves (AGI DR 10)."
  then: "As the reel ends, read out a credit for every extra (PRE DR 8). Named, even as Second Leper, they go."
  npc:
    role: third spear carrier
    area: kiosk
    wants: "one line. {npc.he} has been working on 'My lord, a messenger.'"
    knows: "that no extra may look at a camera. Mime cranking one, and {foe} {has|have} Disadvantage against you."
  clock:
    - "The same man walks past behind the party three times, in different hats."
    - "The quietest character goes out of focus: Disadvantage on PRE until the reel ends."
    - "The crowd gets in. At the haven, thirty mouths move, and no words are used."
  failure: "The residents win their parts back, but the Roman stays, and is in all your memories."
  reward: "The cook, the film and 200 rubber spears. Someone at the back of the party is still nobody you know."
  document:
    title: "a call sheet"
    area: foyer
    text: |
      BACKGROUND ARTISTS, 6 a.m.
      Villagers: flee left.
      Legionaries: die, then go round and die again.
      Do not speak to the principals. Do not look at their lives.
      UNDERSTUDIES WANTED for: {friend}. Own teeth not essential.

- name: Knocking Through
  location: hardware-store
  scenario: siege
  type: clear
  goal: yard
  foe: drill-wasp
  locked: false
  target: the steel prop
  summary: "The sky over Dartford has rested on one hired prop since the glitch. It is a bank holiday, and the town's dead dads think that it would open the place up."
  hook: "There is a crack in the sky, and plaster in the rain. {friend} has followed it to a rusty pole in the hardware store's yard, which goes up further than it should. Tomorrow is a bank holiday. In every grave in town, someone is looking for his pencil."
  objective: "Keep the prop standing until the shops shut at four."
  defences:
    - {area: counter, text: "Ask 'metric or imperial?' (PRE DR 8): one of wave 1 goes home to check."}
    - {area: paint, text: "Lay out nine whites to choose from (INT DR 8): Advantage in wave 2."}
    - {area: fixings, text: "Hide the chuck keys (AGI DR 8): wave 3 does 1 less damage with each hit."}
  waves:
    - {area: counter, text: "{enemy} {comes|come} in by a new hatch, which {it has|they have} just made, and {stands|stand} back to admire it."}
    - {area: paint, text: "The dads arrive, and want the torch held. Not there. There. All pass WIL DR 8, or take 1d4 and are nine years old."}
  scene: "One steel prop rises into the clouds, standing on a bit of folded cardboard. Grey knuckles tap it all over. {enemy} {revs|rev} up to make a start."
  how: "Swat {foe}, or suck your teeth and say that there could be asbestos in that (PRE DR 10)."
  then: "Wind the prop up a turn (STR DR 8), slap it and say 'That's not going anywhere.' The dads are satisfied."
  npc:
    role: hire desk clerk
    area: fixings
    wants: "the prop back, eventually. It was only booked for the weekend."
    knows: "that {foe} {is|are} on a short lead, from a socket in {goal}. Unplugging it (1 AP) costs {it|them} a turn."
  clock:
    - "A piece of blue the size of a door lands in the street. It has woodchip on the back."
    - "The sky sags. Tall characters stoop, and ranged attacks have Disadvantage."
    - "The prop comes out. The dads look at what is behind the sky, and go to the tip."
  failure: "The sky over the haven is a tarpaulin now. It drips, and something walks about on it."
  reward: "The sky holds, and the dads put up the haven's shelves. One says that whoever did the stars was a cowboy."
  document:
    title: a hire agreement
    area: counter
    text: |
      1 x PROP, adjustable, No. 4
      JOB: Firmament (temporary)
      HIRED TO: The Management
      DUE BACK: Monday
      Not to be used as a permanent repair. Customer says that he is getting somebody in to look at the whole thing, and may start again.
