- name: Vet
  signs: ["Hackles Animal Surgery, The Brent", "Harbottle & Finch, Vets, Shepherds Lane"]
  habitats: [care, green]
  areas:
    - {id: waiting, name: Waiting room, zone: entrance, size: medium, furniture: [chairs, counter, cages],
       text: "Claw marks lead in from the door, under a smell of disinfectant. The scales give your weight, breed and what you fetch best."}
    - {id: consulting, name: Consulting room, zone: front, size: small, furniture: [operating-table, sinks, cabinets], beside: [waiting],
       text: "A pair of gloves pats the table. Hop up and be brave (WIL DR 8) to heal 1d6, once. Don't watch the thermometer."}
    - {id: grooming, name: Grooming parlour, zone: front, size: medium, furniture: [showers, tables],
       text: "Drifts of clipped fur huddle together for warmth. Roll in one and animals take you for a relative, until you speak."}
    - {id: pharmacy, name: Dispensary, zone: back, size: small, furniture: [shelves, counter],
       text: "Every pill is already hidden in cheese. INT DR 8 picks out the horse sedative: whatever eats it sleeps through one fight."}
    - {id: xray, name: X-ray room, zone: back, size: small, furniture: [machines, screen], windowless: true,
       text: "The lightbox shows a Labrador containing a sock, a key and this building. Study it (INT DR 8) to see the whole map."}
    - {id: kennels, name: Kennels, zone: back, size: long, furniture: [cages], always: true, beside: [paddock],
       text: "Each cage has a duvet, a mug and a crossword. Whatever is shut in one stops fighting and looks hopefully at visitors."}
    - {id: quiet, name: Quiet room, zone: back, size: small, furniture: [sofas, shrine],
       text: "Tissues, and a wall of collars. Read a tag aloud and an unseen weight leans on your leg. It takes the next hit for you."}
    - {id: paddock, name: Exercise paddock, zone: front, size: large, outdoors: true, furniture: [bushes, shed],
       text: "Every ball that was only pretend-thrown has landed here. Pretend again and an enemy loses a turn looking. Each falls for it once."}
  hazards:
    - name: flock of cones
      area: grooming
      text: "Plastic cones roll about in arcs, seeking necks. Passing is AGI DR 8, or take 1d4 damage and wear one: Disadvantage to notice things until a friend pulls it off. They spare those who don't scratch."
    - name: leaking gas
      area: xray
      text: "A cylinder hisses, a sweet smell spreads, and flies lie about snoring. Crossing is STR DR 8, or drop off, take 1d4 from the ground and wake Stunned, with a shaved patch. INT DR 8 shuts the tap."
  mutations:
    - name: hostile furniture
      text: "A steel table bounds up, dragging its lead. It only wants to play: all pass STR DR 8 or take 1d4. It will chase a stick."
    - name: copied ability
      text: "A clicker sounds at the first ability used here. It is now a trick, and {foe} can do it once, for a biscuit."
  natives:
    - enemy: hound-of-the-siren-pipe
      area: waiting
      doing: "{enemy} {was|were} told that this was the park, and {has|have} just realised."
      avoid: "Say 'walkies' (PRE DR 6) and stand clear of the exit."
    - enemy: alleycat-specter
      area: quiet
      doing: "{enemy} {was|were} put to sleep in 2011 and {has|have} woken up wanting breakfast."
      avoid: "Produce anything like a cat carrier and {it is|they are} gone."
    - enemy: flame-toad
      area: consulting
      doing: "{enemy} {sits|sit} in a smoking shoebox, brought in with a temperature."
      avoid: "Get a pill or an ice cube down {it|each} (AGI DR 8)."
    - enemy: neon-rabbit
      area: paddock
      doing: "{enemy} {has|have} read the appointment card and {is|are} in several places at once."
      avoid: "Tear up the card where {it|they} can see."
  outsiders:
    - doing: "{enemy} {is|are} booked in under Exotics, with one patch shaved."
      avoid: "Ask who's a brave boy, then (PRE DR 8)."
    - doing: "{enemy} {was|were} left on the step in a box marked KITTENS."
      avoid: "{It believes|They believe} it. A bit of string is enough."
  elite: "On steroids, for a skin complaint."
  feud: "{rivals} saw the biscuit go to {foe}, after being just as brave. Make a fuss of {it|them} (PRE DR 8)."
  finds:
    - {part: lab coat, recipe: fireproof-lab-coat, area: pharmacy, text: "a lab coat, moulting."}
    - {part: glove, recipe: drill-gauntlet, area: consulting, text: "a glove, shoulder length. Don't ask."}
    - {part: chain links, recipe: chain-hoodie, area: kennels, text: "chain links, bitten through."}
    - {part: padded vest, recipe: reflective-armor, area: grooming, text: "a padded vest, for bathing cats."}
  lock:
    door: "A huge microchip cat flap: a chip is in {key}, or AGI DR 10 hooks it open."
    key: "A microchip in a specimen pot answers to Mr Biscuits."
  props:
    machine: {name: the grooming dryer, area: grooming}
    container: {name: the Great Dane's crate, area: waiting}
    screen: {name: the X-ray lightbox, area: xray}
    voice: the surgery parrot
    catchphrase: "He's never done that before"
    notice: ALL PATIENTS MUST BE ON A LEAD
    litter: liver treats
    uniform: a plastic cone
    authority: the senior partner
    ritual: sit, stay and give a paw
  quirks:
    - "Spells out alarming words, such as R-U-N."
    - "Talks only to the tallest, as the owner of the rest."
    - "Checks your gums while you are speaking."
    - "Turns round three times before sitting down."
  situations:
    - title: Gone to Live on a Farm
      type: discover
      goal: quiet
      foe: bone-crow
      target: the five-bar gate
      summary: "The farm that parents made up now exists, and the pets there are lonely. Nobody who goes through the gate comes back."
      hook: "The haven's children are getting postcards from pets who went to live on a farm. The writing is poor, but the news is good: lots of room to run about, wish you were here. Today's cards give directions, via the vet's. The children have packed."
      objective: "Find out what the farm is before the children get there."
      how: "Lean over and look (WIL DR 8), or call an old pet and ask (PRE DR 8). It is real, built of kind lies, and one-way. They only want a ball thrown."
      then: "Throw one ball far enough to last them for ever (STR DR 8). Then do not watch them go."
      scene: "One wall is a five-bar gate, and beyond it a golden field of dogs, all facing this way. None is panting. {enemy} {perches|perch} on the latch with more postcards."
      npc:
        role: veterinary nurse
        area: pharmacy
        wants: "to tell one person the truth about their rabbit."
        knows: "that {foe} cannot touch anybody who says plainly what became of a pet. The player must tell it."
      clock:
        - "Each character gets a postcard, from a name that they have not said in years."
        - "Nine children reach area 1. Someone must stay to read to them, or the clock ticks."
        - "The gate clicks shut. The haven's parents are told that there is lots of room there."
      failure: "The children have been fetched off the gate, but sit by the door each night with a lead."
      reward: "The children unpack, and dead dogs now bark when danger nears. The ball comes back each morning, cold."
    - title: Free to a Good Home
      type: rescue
      goal: kennels
      foe: hound-of-the-siren-pipe
      target: "{friend}"
      summary: "{friend} has been picked up as a stray and reserved by something enormous. It means well, and has had several before."
      hook: "{friend} was out after dark without a collar. Now there is a photo in the vet's window: 'Shy at first, clean indoors, would suit a quiet household.' A sticker across it says RESERVED. The new owner's footsteps can be heard from Swanley."
      objective: "Get {friend} home before {friend.his} new owner arrives."
      how: "Pass the adoption interview (PRE DR 8; they ask about your garden), slip the bolt (AGI DR 10), or have {friend.him} bite somebody for 1d6, and be let go as unsuitable."
      then: "The new owner is at the roof, with a name already chosen. Offer it something else to love (INT DR 8)."
      scene: "{friend} sits in the end cage, brushed and wormed, ashamed of liking the blanket. {enemy} {does|do} the rounds in a volunteer's fleece."
      npc:
        role: long-stay stray
        area: paddock
        wants: "to be picked. People always go for the young ones."
        knows: "that {foe} {tracks|track} by scent. After a shampoo in {area:grooming}, sneaking by has Advantage, not Disadvantage."
      clock:
        - "Water shivers in every bowl. A shadow the size of a street stops to buy a squeaky toy."
        - "A finger comes in to stroke the smallest character: AGI DR 8, or 1d6 damage."
        - "{friend} is carried off in a box with air holes, and is loved very much, for a while."
      failure: "{friend} has been brought back after Christmas, chipped, and answers to Pickle."
      reward: "{friend}, glossy, with a trolley of antibiotics. At six each evening {friend.he} goes and waits by the door."
    - title: Large Breeds Only
      type: recover
      goal: pharmacy
      foe: drill-wasp
      target: the big pipette
      summary: "The haven is an animal as far as the vet's is concerned, and has fleas to match. The only dose is about to be drilled."
      hook: "The haven has fleas. Not the people: the building. They are as big as hassocks and drink from the hot pipes, and last night the east wall got up and scratched. The vet's has a dose put by in its name. It is starting to think about rolling over."
      objective: "Bring home the flea treatment for buildings over 400 tonnes."
      how: "Sign for it as the haven's owner (PRE DR 8), or ease it off the top shelf unheard (AGI DR 10). It takes two to carry, and whoever is hit while carrying rolls STR DR 8 or spills."
      then: "The haven must not see it coming. Disguise the pipette as something nice, such as a gutter (INT DR 8)."
      scene: "A pipette as long as a canoe lies on the top shelf, labelled 'Haven, 3 yrs, neutered'. {enemy} {is|are} boring through the stock, and {has|have} nearly reached it."
      npc:
        role: locum
        area: consulting
        wants: "to know how the haven is in itself. Is it eating? Are its gutters firm?"
        knows: "that the dose goes behind the chimney, and that one drop, flicked, sends {foe} out of {goal} for a round."
      clock:
        - "A distant thumping: the haven's back porch, going at its ear."
        - "A flea has followed you. It drains 1 HP in each new area until caught (AGI DR 8)."
        - "The haven rolls in something dead on the marshes, with everybody inside."
      failure: "The haven has rolled in something. Every enemy smells the party coming next mission."
      reward: "No vermin will enter the haven for a year. When the party comes up the road, the flagpole wags."
    - title: Puppy Class
      type: clear
      goal: paddock
      foe: null-fang
      target: the silent whistle
      summary: "A dead trainer is still taking the class, and the haven is in earshot. It will do anything that the whistle says."
      hook: "At noon a note too high to hear came from the vet's, and everyone in the haven sat. Then they stayed. You were down the well at the time. They are all still there, quivering, some with biscuits on their noses. Lesson three is 'play dead'."
      objective: "Break the whistle and end the class."
      how: "Run the agility course to reach it (AGI DR 8, two successes), or behave so well (WIL DR 10) that you are called up to the front. One stamp cracks it."
      then: "They are still on 'stay'. Somebody must give the release word, in the voice, loud enough to carry (PRE DR 8)."
      scene: "Beyond the hoops and the seesaw, a whistle hangs at the height of a mouth. {enemy} {walks|walk} to heel beside nobody, top of the class."
      npc:
        role: dog walker
        area: waiting
        wants: "to be told to get up. {npc.he} has been lying down since the practice run."
        knows: "that whoever holds the whistle can give {foe} one command, and that cheese from {area:pharmacy} makes earplugs."
      clock:
        - "'Speak.' Anyone without earplugs barks, and the nearest enemy hears."
        - "'Drop it.' Anyone without earplugs starts each fight with their weapon on the ground."
        - "'Play dead.' The haven is very, very good at it."
      failure: "The haven got up after three days, but still drops flat if anyone points and says 'bang'."
      reward: "The haven gets up, and now drills like the Guards. Nobody will eat until somebody says 'go on, then'."
