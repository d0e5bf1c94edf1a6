- name: Late Checkout
  location: hotel
  scenario: escort
  type: rescue
  goal: bedroom
  foe: magpie-collector
  target: "{friend}"
  summary: "The hotel took {friend}'s sleep as a deposit and has kept it in {goal}. {friend.he} must be walked there awake, since whoever drops off elsewhere becomes decor."
  hook: "{friend} sheltered one night in the hotel, and has not slept in the nineteen since. Today a card came: 'You left something in your room.' {friend.he} has started to go beige at the edges, and to match the curtains."
  objective: "Walk {friend} back to bed, and keep {friend.him} awake until then."
  charge:
    hp: 8
    text: "Leans on somebody, who has one hand free. Half dreaming, {friend.he} sees through one door a scene and says what is there."
  stops:
    - {area: lobby, text: "A sofa opens its arms. Haul {friend.him} out (STR DR 8), or {friend.he} takes 1d4 and comes away partly upholstered."}
    - {area: corridor, text: "The doors all say 'Shh'. Keep {friend.him} arguing (PRE DR 8), or {friend.he} takes 1d4 and hangs like a print."}
  scene: "Nineteen nights of sleep lie on the bed, grey and breathing, the size of a calf. {enemy} {is|are} pulling off tufts to put on pillows."
  how: "Drive {foe} off the bed, or tip {it|them} with something that shines (PRE DR 8). Then the sleep must be let back in."
  choice:
    - "All at once: {friend} is cured, and sleeps through the next mission."
    - "Shared out: everyone is Slowed in the next mission's first fight."
  npc:
    role: night porter
    area: breakfast
    wants: "to be relieved. The day porter has been parking since the glitch."
    knows: "that the coffee in {area:breakfast} has stewed for a year. A cup heals {friend} 1d6, once."
  clock:
    - "The lights dim to 'Relax'. Somebody has turned down the party's collars."
    - "{friend} yawns. All who see it pass WIL DR 8 or are Slowed for a fight."
    - "{friend} nods off. There is a new armchair, and it has {friend.his} knees."
  failure: "{friend} is carried home, and wakes after a week with a fire label that will not come off."
  reward: "{friend}, and forty tiny soaps. One of the dreams was somebody else's, and they would like it back."
  document:
    title: a hotel bill
    area: lobby
    text: |
      GUEST: {friend}, Room 214
      1 night, room only: no charge
      Deposit (sleep, all): held
      Minibar (looked at): 2 dreams
      Guests found resting in public areas will be added to the inventory.
      We hope that you will stay.

- name: Non-Swimmers
  location: swimming-pool
  scenario: escort
  type: rescue
  goal: main
  foe: drain-serpent
  target: the young spring
  summary: "The spring that feeds the haven has lost its nerve, and will not run until it has its ten metres. It is afraid that in other water it will stop being anyone."
  hook: "The haven's pump has been dry for three days. {friend} went down and found the spring sitting on a ledge, about four pints of it, shivering. It has never been out of its depth. A note in the bucket says that lessons are at the baths, at four."
  objective: "Get the spring to the main pool, and across it."
  charge:
    hp: 8
    text: "Travels in a rubber cap, which takes both hands. It can slip under any door and look, or put out one fire."
  stops:
    - {area: changing, text: "It will not change with people looking, and bolts for a drain. Field it (AGI DR 8), or it loses 1d4."}
    - {area: learner, text: "The warm water calls it a drip. Have a word (PRE DR 8), or it cries itself 1d4 smaller."}
  scene: "The far side is ten metres off, over a great deal of dark blue. {enemy} {idles|idle} in the middle lane, with a straw."
  how: "Clear {foe} out of the lane, or rope off a width and insist that it is booked (PRE DR 10)."
  then: "Get in, and walk backwards with your arms out, saying 'nearly there' (WIL DR 8). The floor ends halfway."
  npc:
    role: badge examiner
    area: foyer
    wants: "to pass somebody. The last forty candidates are still down there."
    knows: "that nothing in armbands can be pulled under. One pair saves the spring from Drain Lash."
  clock:
    - "The spring says that it has a verruca, and a note."
    - "It freezes with fright. It takes double damage until somebody hugs it for 1d4 cold."
    - "It slips in unready, and mixes. For a moment the whole pool looks about six."
  failure: "The haven's pump runs again, but it is pool water, and now and then it asks for its mum."
  reward: "Sweet water, with a badge sewn on. It has started to talk about the sea, and who it will take along."
  document:
    title: "a blank certificate"
    area: foyer
    text: |
      This is to certify that
      A SMALL SPRING
      has crossed ten metres of other water without touching the bottom, holding the side or becoming it.
      Next award: Stream (Bronze).
      Parents are reminded that they all reach the sea in the end.

- name: Found Wandering
  location: care-home
  scenario: escort
  type: rescue
  goal: bedrooms
  foe: alleycat-specter
  target: the old gentleman
  summary: "The old gentleman is Death, who came to the home on a call and was admitted. Nothing can end until he is walked to Mrs Abara in Room 4, who is ready."
  hook: "A very thin old gentleman was found in the haven's bean rows, in a dressing gown, with a name tape from the care home. He had come for somebody, but it has gone. Meanwhile Sunday's chicken is still walking about, and it has been carved."
  objective: "Take the old gentleman back, and help him to remember his errand."
  charge:
    hp: 10
    text: "Needs an arm, which goes numb. Once, he can peer at an enemy and say 'Don't I know you?' It flees."
  stops:
    - {area: hall, text: "He takes his stick for something longer, and swings it. Catch him (AGI DR 8), or he has a fall: 1d4."}
    - {area: lounge, text: "Twenty residents call 'Cooee' and pluck at him. Promise them Thursday (PRE DR 8), or he takes 1d4."}
  scene: "A woman sits on a made bed in her hat and coat, as she has since March. {enemy} {lies|lie} across her door, having been covering his round, and liking it."
  how: "Shift {foe}, or show him his own photograph on the door, at twenty, on the horse (INT DR 8)."
  choice:
    - "Let him work: she goes, and so does everything else that was overdue."
    - "Do it for him, this once: she goes, and he puts you down as his carer."
  npc:
    role: agency carer
    area: lounge
    wants: "to know his first name. It seems rude, just putting 'D'."
    knows: "that a game of chess brings the old gentleman back to himself: Advantage in {goal}. Do not win."
  clock:
    - "Every fly ever swatted here gets up, flat, and tries the window."
    - "Nothing can finish. Beaten enemies carry on for one more round."
    - "He settles in front of the television. Mrs Abara takes off her hat."
  failure: "Nothing dies for a week, then all at once. The haven has gone off meat."
  reward: "The chicken lies down, and he gives you a mint. He says 'See you soon' to one of you, then 'No, sorry.'"
  document:
    title: a care plan
    area: hall
    text: |
      NAME: Would not say. Answers to 'O'.
      FORMER JOB: Agriculture? Travelled a lot.
      LIKES: Chess, horses, egg timers.
      Eats nothing. Says that he knew all our mothers.
      Keep away from the other residents, who get their hopes up.

- name: Deathbed Conversion
  location: scrapyard
  scenario: escort
  type: clear
  goal: crusher
  foe: flame-toad
  locked: false
  target: the bomb
  summary: "A wartime bomb under the haven has repented, and wants to be made into something useful. It will go off if it loses its faith on the way."
  hook: "{friend} was digging a new privy and struck a fin. The bomb has lain under the haven since 1941, listening, and no longer feels able to go through with it. It has heard that at the scrapyard one can be born again. It ticks when it is nervous."
  objective: "Wheel the bomb to the crusher, and keep its spirits up."
  charge:
    hp: 10
    text: "Rides in a pram, pushed by two. When it clears its throat, enemies lose their first round; this works once."
  stops:
    - {area: weighbridge, text: "The scale reads out what it meant to do. Speak for its character (PRE DR 8), or it takes 1d4 and ticks."}
    - {area: white-goods, text: "The fridges crowd in to lay on doors. Hold them back (STR DR 8), or it is blessed for 1d4."}
  scene: "The jaws stand open, with a hymn going. {enemy} {squats|squat} on the ramp, glowing, and {asks|ask} if it has never wondered what it would be like."
  how: "Drive {foe} off, or out-argue {it|them} on whether a thing must do what it was made for (INT DR 10)."
  then: "It must give up its fuse. Unscrew that (AGI DR 8), left-handed, while it tells you about its mother."
  npc:
    role: sapper's ghost
    area: white-goods
    wants: "to know if it was the red one. {npc.he} has been kicking {npc.himself}."
    knows: "that a cold flannel on its nose stops the bomb ticking. It unticks one box, once."
  clock:
    - "The bomb asks whether anyone would mind if it whistled."
    - "It has doubts, and grows hot. Pushing the pram costs 1 HP in each area."
    - "It says 'Oh, I am sorry.' The party comes down in Stone, in a shower of hubcaps."
  failure: "The haven has no glass left. All the party's ears ring: Disadvantage to listen next time."
  reward: "It comes back as forty good saucepans. It mentions that it was one of a stick of six."
  document:
    title: "a chalked message"
    area: weighbridge
    text: |
      TO WHOEVER LIVES AT NO. 9
      I was addressed to you, and I am sorry to have been so long.
      I have heard four families learn the piano. I liked the third.
      If I should go off on the way, please know that it was not about you.

- name: Tell Us Once
  location: council-offices
  scenario: escort
  type: rescue
  goal: registry
  foe: photocopier-spider
  target: "{friend}"
  summary: "A clerk's sleeve moved {friend}'s card to the wrong tray, and {friend.he} is complying. The record can be corrected only by the deceased, in person."
  hook: "The council has written to {friend} to say how sorry it is to hear of {friend.his} death. {friend.he} laughed, but has never been one to make a fuss, and by lunch had gone cold and stopped blinking. Appeals must be made before the funeral, at three."
  objective: "Get {friend} to Births and Deaths while {friend.he} can still sign."
  charge:
    hp: 8
    text: "Is stiffening, and must be carried round corners. Being dead, {friend.he} can walk through one wall and unbolt a door."
  stops:
    - {area: enquiries, text: "A window asks {friend.him} to hand back {friend.his} pulse. Query the form (INT DR 8), or {friend.he} takes 1d4."}
    - {area: chamber, text: "They stand for a minute's silence, and {friend.he} joins in. Heckle (WIL DR 8), or {friend.he} takes 1d4."}
  scene: "One index card lies in the tray marked OUT, among the silk lilies. {enemy} {is|are} running off certificates, since people always need more than they think."
  how: "Get the card from under {foe} (AGI DR 8), or have {friend} give a sign of life, such as a complaint (PRE DR 10)."
  choice:
    - "File it under Births: {friend} is well, but is legally nought."
    - "Swap in a pigeon's card: {friend} is well, and the flock wants a word."
  npc:
    role: bereavement officer
    area: weather
    wants: "to get {npc.his} head upright. It has been on one side for years."
    knows: "that nobody who owes council tax is allowed to die. An unpaid bill, pinned on, heals {friend} 1d6."
  clock:
    - "The party finds that it is speaking well of {friend}."
    - "Ham sandwiches appear. All pass WIL DR 8, or grieve through a fight's first round."
    - "The file is closed. {friend} lies down, so as not to be in the way."
  failure: "{friend} is still legally dead, and gets about, but is ignored by doors and dogs."
  reward: "{friend}, warm, and a rebate in candles. There was a card under {friend.his} own, face down."
  document:
    title: a letter of condolence
    area: enquiries
    text: |
      Dear {friend} (deceased),
      We are sorry to hear that you have died. Please stop.
      Your shadow and library card remain council property.
      If you believe that you are alive, this is quite normal, and usually wears off.

- name: Perfect for Pollinators
  location: garden-centre
  scenario: escort
  type: recover
  goal: glasshouse
  foe: plastic-wasp-swarm
  target: the bee
  summary: "The last bee in Kent is a queen, and needs one real flower before she can lay. Everything between her and it has a bee printed on it, and is lying."
  hook: "The haven's beans have flowered and nobody has come. Then {friend} found a bee on the step, the first in years, the size of a loaf and too tired to fly. She has danced, slowly, a map of the garden centre. The beans drop on Friday."
  objective: "Walk the bee to the one real flower."
  charge:
    hp: 6
    text: "Rides on a head, and must not be flapped at. She dances the way past any hazard, and has one sting: 2d6, and her life."
  stops:
    - {area: gifts, text: "She finds her relatives, on mugs, saying BEE KIND. Cover her eyes (AGI DR 8), or she takes 1d4."}
    - {area: tearoom, text: "She climbs into a tiny pot of jam and gives up. Talk her out (PRE DR 8) or pull (STR DR 8), or she takes 1d4."}
  scene: "One dandelion has come up through the floor, unpriced. {enemy} {hangs|hang} over it with a bottle of weedkiller, in very similar stripes."
  how: "Swat {foe}, or open a can of something orange at the far end and run (AGI DR 10)."
  then: "Bees must be told the news. Tell her everyone who has died (WIL DR 8), and she will agree to go on."
  npc:
    role: beekeeper
    area: foyer
    wants: "to take off the veil, if somebody will check that there is a face."
    knows: "that a teaspoon of sugar water gives the bee one flight, past any one area. {npc.he} has carried one, level, for three years."
  clock:
    - "Her hum drops a tone. The panpipes take it up, and make it relaxing."
    - "She is turning to felt. She cannot dance, and has a loop for hanging."
    - "She is a doorstop, £14.99. The dandelion goes to seed, and tells the time."
  failure: "The haven does its beans by hand, with a paintbrush, and everyone is too tired to talk."
  reward: "Beans, and in time honey. She has some news for you too, and is waiting for the right moment."
  document:
    title: "a plant label"
    area: gifts
    text: |
      LAVENDER 'EVERLASTING'
      Bees love it. No mess, no pollen, no bees.
      Position: Downstairs toilet.
      Flowers: Continuously, until the sun goes out.
      Wipe clean. For every one sold, we will print a picture of a meadow.

- name: Hand-Reared
  location: car-park
  scenario: escort
  type: rescue
  goal: family
  foe: steelback-fox
  target: the baby car
  summary: "The orphan that the haven raised is the calf of a seven-seater, who has been searching the streets. She will take it back only if it stops smelling of people."
  hook: "In spring {friend} found a car no bigger than a slipper, and reared it on lamp oil. It is now the size of a sofa and still sleeps on the bed. Every night something with roof bars circles the haven, sounding its horn, and last night it tried the wall."
  objective: "Return the baby car to the herd."
  charge:
    hp: 10
    text: "Follows at heel, and runs over feet. It will carry one rider, or light up an area, if told that it is a good car."
  stops:
    - {area: barrier, text: "It has never met a barrier, and wants to play. Hold the arm up (STR DR 8), or it takes 1d4 on the roof."}
    - {area: wash, text: "It must be washed, and knows the word. Corner it (AGI DR 8), or it reverses into a pillar for 1d4."}
  scene: "The herd lifts its headlamps. One grey seven-seater has an empty child seat. {enemy} {slides|slide} between the bays, after anything with soft tyres."
  how: "See off {foe}, or teach the calf to do it: its first three-point turn, at speed (INT DR 10)."
  then: "It won't leave you. Shout that you never wanted a car (WIL DR 8), and throw the keys."
  npc:
    role: car valeter
    area: wash
    wants: "to see inside one that has never had a child in it."
    knows: "that the herd accepts anything that smells of pine. {npc.his} last paper tree gives Advantage in {goal}."
  clock:
    - "The calf is sick, a little, in second gear."
    - "The bulls are revving. Crossing any area in the open is AGI DR 6, or 1d4."
    - "The herd moves off to the coast without it. It indicates after them for hours."
  failure: "The car lives at the haven, and is getting big. It has had the kitchen door off twice."
  reward: "The herd leaves a can of petrol on the step each week. One day it will bring you something it has hit."
  document:
    title: "a feeding chart"
    area: barrier
    text: |
      BEEP (we are NOT naming him)
      Week 1. Two thimbles of oil. Eyes came on.
      Week 6. First reverse.
      Week 11. Followed {friend} into the bath.
      Week 20. Sat at the window all night, flashing at something. It flashed back.

- name: Contains Mild Peril
  location: cinema
  scenario: escort
  type: recover
  goal: screen-two
  foe: signal-revenant
  target: the Mild Peril
  summary: "The Mild Peril has strayed from a children's film, and grows with everything that it sees. Back in its own picture it can only ever nearly hurt anyone."
  hook: "Something small and furry followed {friend} home from the cinema. Since then the haven has been full of rope bridges, and people keep almost falling in the soup. Its collar says MILD PERIL. Today it saw a rat killed, and the collar says MODERATE."
  objective: "Get the Peril back into its cartoon before it is an 18."
  charge:
    hp: 8
    text: "Holds a hand, and must have its eyes covered in fights. Once, it can leave an enemy dangling from a ledge for a round."
  stops:
    - {area: foyer, text: "It stops at a poster with a drill on it. Explain that away (INT DR 8), or it takes 1d4 and grows a tooth."}
    - {area: corridor, text: "Strong Language is loitering by the bins. Sing over it (PRE DR 8), or the Peril takes 1d4 and repeats it."}
  scene: "On the screen a duckling has been nearing a waterfall for a week, with nothing to worry about. {enemy} {beckons|beckon} from a late showing, in the static."
  how: "Put {foe} out, or get the Peril down the aisle under a coat, as two children (AGI DR 10)."
  choice:
    - "Put it back as it is now: the haven is safe, but not the duckling."
    - "Take what it has seen on yourself: you start the next mission Hexed."
  npc:
    role: matinée usher
    area: kiosk
    wants: "to be asked for proof of age. {npc.he} has had it ready since 1988."
    knows: "that nobody holding the Peril can drop below 1 HP, so long as all the players keep it clean."
  clock:
    - "The collar says SUSTAINED THREAT. It wants to be carried, and is heavier."
    - "INJURY DETAIL. Every hit leaves its victim Bleeding, and must be described."
    - "It slips its collar, stands up, and holds the door for you. It is not suitable."
  failure: "The Peril lives in the haven's cellar. Nobody under eighteen may go for potatoes."
  reward: "The haven's children are now always saved at the last moment. They have noticed, and are experimenting."
  document:
    title: "a censor's certificate"
    area: foyer
    text: |
      PUDDLES GOES TOO FAR
      Suitable for all.
      Contains mild peril, which should be kept in the film at all times.
      If found, do not feed it, show it the news or tell it what happens to ducks.
      It was a very nice shark once, too.

- name: No Pedestrians
  location: toll-plaza
  scenario: escort
  type: discover
  goal: bridge
  foe: wirehawk
  locked: false
  target: the hen
  summary: "The haven's best layer has to cross the road, as one hen must in every age. If none does, there stops being another side to anything."
  hook: "Marjorie, the haven's best hen, has put her affairs in order and set off for the A282. Fetched back, she sets off again. {friend} asked why, and everyone felt a chill. Since then coins have had only heads, and nobody can turn over in bed."
  objective: "See the hen across the road, and find out why."
  charge:
    hp: 6
    text: "Must walk it herself, and stops to look at grit. She knows when traffic is coming: Advantage against one hazard."
  stops:
    - {area: tailback, text: "The Queue has not seen a fresh dinner in years. Claim that she is a diplomat (PRE DR 8), or she takes 1d4."}
    - {area: booths, text: "The barrier cannot find her on the tariff. Count her axles (INT DR 8), or it comes down for 1d4."}
  scene: "One empty lane remains, and the far kerb is flat and faint, like a drawing. {enemy} {tips|tip} off the gantry, having heard this one."
  how: "Keep {foe} off her, or walk out ahead with your arms spread, looking neither way (WIL DR 10)."
  then: "Watch her step up (INT DR 8). She pecks, and the other side is there again. It needs somebody to get to it."
  npc:
    role: crossing patrol
    area: reservation
    wants: "to finish crossing. {npc.he} got this far with a class in 2009."
    knows: "that {foe} must give way at a zebra. Three white stripes, of anything, hold {it|them} for a round."
  clock:
    - "The party's hands have two backs. It is hard to hold things."
    - "Doors lead to the side that you were on. Leaving an area is INT DR 6."
    - "Marjorie sits down on the white line. Essex closes, like an eye."
  failure: "Things at the haven have one side for a month. Nobody can win an argument, or make toast."
  reward: "Marjorie comes back by the footbridge, and lays double yolks. Somebody has started going 'Knock, knock.'"
  document:
    title: "a note, scratched in grit"
    area: tailback
    text: |
      To be opened if I am flat.
      The eggs go to {friend}. My place on the perch goes to nobody; let them fight.
      You will want to know why. You always do. You ask your children, and then you laugh.
      It has never been funny.
      Marjorie
