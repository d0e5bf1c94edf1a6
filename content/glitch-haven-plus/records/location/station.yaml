- name: Station
  signs: ["Dartford Low Level, Station Approach", "Mill Pond Halt, Hythe Street"]
  habitats: [signal, street]
  areas:
    - {id: booking, name: Booking hall, zone: entrance, size: medium, furniture: [turnstiles, counter],
       text: "The speakers apologise for a falling tile. Then it falls. Listen (INT DR 8) to hear the next hit on you announced, and dodge it."}
    - {id: platform, name: Platform 2, zone: front, size: long, outdoors: true, furniture: [tracks, benches], always: true, beside: [booking],
       text: "Commuters have worn through to just their shoes, grouped where the doors will be. Stand in a pair and no enemy will meet your eye."}
    - {id: waiting, name: Waiting room, zone: front, size: small, furniture: [benches],
       text: "So much waiting has been done here that it drips down the walls. Bottle some (WIL DR 8); thrown, it leaves all nearby Slowed."}
    - {id: buffet, name: Buffet, zone: front, size: small, furniture: [counter, tables],
       text: "A tea poured in 1994 is still too hot to drink. Carried level (AGI DR 6), it will burn through one lock, rope or chain."}
    - {id: bridge, name: Footbridge, zone: front, size: long, outdoors: true, furniture: [stairs], level: 1, beside: [platform],
       text: "Forty steps up and fifty-one down. Drop a ticket off the side and the wind carries it towards whatever you came for."}
    - {id: luggage, name: Left luggage, zone: back, size: medium, furniture: [racks, lockers], windowless: true,
       text: "Nine hundred umbrellas roost overhead, with the rain they were lost in. Open one to put out any fire."}
    - {id: signal-box, name: Signal box, zone: back, size: small, furniture: [levers, desk],
       text: "Brass levers, marked LEAVES, SWANS and EARLIER INCIDENT. Pull one (STR DR 8) and the next enemy is a round late, for that reason."}
    - {id: sidings, name: Sidings, zone: back, size: large, outdoors: true, furniture: [train, tracks, bushes],
       text: "Cancelled trains stand in the buddleia, half transparent. Board one and nothing can find you, or remember to look."}
  hazards:
    - name: the wrong kind of leaves
      area: platform
      text: "Black, wet and drifting against the wind, with little teeth. Crossing is AGI DR 8, or take 1d4 damage and be Bleeding. Name the tree (INT DR 10) and they become the right kind."
    - name: the fast service
      area: bridge
      text: "A yellow line hums. Every minute, the wind and scream of an express go by with no train in them. Crossing is STR DR 8, or be flung for 1d6. Anything red, held high, stops it."
  mutations:
    - name: looping exits
      text: "All exits are replaced by a bus, which calls at here. Walk it instead (STR DR 8), or stay on and tick the clock."
    - name: hidden loot
      text: "For nine seconds everything runs on time, and a trolley comes through. AGI DR 8 gets a bacon roll off it: heal 1d4."
  natives:
    - enemy: mirror-pigeon
      area: platform
      doing: "{enemy} {limps|limp} round a pasty, reflecting you as you look on Mondays."
      avoid: "Drop one flake of anything, well to the side."
    - enemy: wirehawk
      area: bridge
      doing: "{enemy} {is|are} pulling up signal cable like a long worm."
      avoid: "Pull the other end (STR DR 8), then let go and stroll by."
    - enemy: hound-of-the-siren-pipe
      area: sidings
      doing: "{enemy}, of Revenue Protection, {sniffs|sniff} for the wrong railcard."
      avoid: "Feign sleep (PRE DR 8). Hiding only excites {it|them}."
    - enemy: monitor-fiend
      area: booking
      doing: "{enemy} {shows|show} the party's names, each followed by 'Delayed'."
      avoid: "Look up, tut, and do nothing for a minute (WIL DR 6)."
  outsiders:
    - doing: "{enemy} fell asleep at London Bridge and {has|have} woken up here, furious."
      avoid: "Explain the way back, with changes (INT DR 8)."
    - doing: "{enemy} {waits|wait} by a timetable, as {it has|they have} daily for years."
      avoid: "Make no eye contact (WIL DR 8). It is all {it asks|they ask}."
  elite: "Formed of twelve coaches."
  feud: "{rivals} {has|have} a reservation for the seat that is full of {foe}. Say something (WIL DR 8)."
  finds:
    - {part: signpost, recipe: street-sign-spear, area: platform, text: "a signpost: WAY OUT, pointing down."}
    - {part: pistons, recipe: exo-joint-frame, area: sidings, text: "pistons, still trying to make up time."}
    - {part: fuse box, recipe: circuit-pike, area: signal-box, text: "a fuse box, mended with a toffee wrapper."}
  lock:
    door: "A barrier says SEEK ASSISTANCE. A ticket is in {key}; vaulting is AGI DR 10."
    key: "A valid ticket lies among eleven receipts that look just like it."
  props:
    machine: {name: the buffet urn, area: buffet}
    container: {name: the grit bin, area: bridge}
    screen: {name: the departure board, area: booking}
    voice: the recorded announcer
    catchphrase: "We are sorry for the inconvenience"
    notice: KEEP TO THE LEFT
    litter: ticket stubs
    uniform: an orange tabard
    authority: the stationmaster
    ritual: wait nine minutes for no reason
  quirks:
    - "Speaks in words recorded on different days."
    - "Lists every stop on the way to the point."
    - "Apologises for things, which then happen."
  situations:
    - title: Planned Closure
      type: rescue
      goal: sidings
      foe: hound-of-the-siren-pipe
      target: "{friend}"
      summary: "{friend} has been shut for works that nobody is doing. If the bus proves adequate, the closure is permanent."
      hook: "Owing to planned engineering works, {friend} has been replaced by a bus. It came down to breakfast. It is doing its best with {friend.his} chores, and takes three times as long, by way of Swanley. The children have started to prefer it."
      objective: "Get {friend} back into service before the closure is made permanent."
      how: "Sign the works off as finished (INT DR 10), or put your shoulders to {friend.him} and push until {friend.he} starts (STR DR 8), which sets {foe} on the pushers."
      then: "The bus has pulled across the way, with a drawing that the children did. Tell it that it was only temporary (WIL DR 8)."
      scene: "{friend} stands coned off at the buffers, lights out, with a small scaffold up one side. Nobody is working on {friend.him}. {enemy} {guards|guard} the site."
      npc:
        role: track worker
        area: buffet
        wants: "four people to stand and watch {npc.him} look at a hole."
        knows: "that {foe} will not touch anybody holding a mug and pointing. It works until they do something useful."
      clock:
        - "Buddleia sprouts from {friend}'s collar. A bus sounds its horn, shyly, outside."
        - "One character's legs are suspended between hip and ankle: Slowed in every fight."
        - "{friend} is closed, and becomes a cycle path. The bus signs {friend.his} birthday cards."
      failure: "{friend} has reopened as a heritage line, and runs at weekends. The bus does the rest."
      reward: "{friend}, running a Sunday service. The bus stays on to haul water, and watches {friend.him} sleep."
    - title: Unattended Items
      type: recover
      goal: luggage
      foe: broken-drone-falcon
      target: the haven's well
      summary: "The station removes whatever nobody is looking at, and has got the haven's well. It is to be blown up at noon."
      hook: "For about four seconds yesterday, nobody was looking at the haven's well. Now there is flat grass and a docket: items left unattended will be removed and may be destroyed. There is water for a day. Everyone is staring at the baby."
      objective: "Claim the well before it is destroyed."
      how: "Describe its contents to the clerk's empty chair (INT DR 8), or roll it out on its rim (STR DR 10). Somebody must be looking at it at all times."
      then: "Everybody needs to blink. Work out a rota that gets it out of the door (INT DR 8)."
      scene: "The well stands on a shelf, tagged, one metre high and thirty deep. {enemy} {hovers|hover} over it, beeping towards a controlled explosion."
      npc:
        role: porter
        area: waiting
        wants: "to be looked at now and then. {npc.he} has been removed twice."
        knows: "that {foe} will blow up if killed. Put down a bag and stroll off, and {it|they} will go after that instead."
      clock:
        - "The speakers ask if anyone has seen anything that doesn't look right. It takes a while."
        - "Whoever is at the back is unattended: WIL DR 8, or they are on a shelf in {goal}."
        - "A dull thud. It rains for a minute, and a bucket comes down in Crayford."
      failure: "The haven's well has come down in bits. It works, but the water arrives in a fine spray."
      reward: "The well, and a trunk of unclaimed coats. Somebody who was lost on the 8.15 now lives at the bottom."
    - title: Mind the Gap
      type: clear
      goal: platform
      foe: null-fang
      target: the edge of the Gap
      summary: "People were told to mind the Gap for a century, and not one did. It is getting between things for the attention."
      hook: "There is a gap between the haven's step and its door. There is one between the cups and the saucers, and since Tuesday between {friend} and everybody else. They all point to the station, and they are a finger wider every hour."
      objective: "Close the Gap."
      how: "Bridge it with the boarding ramp (STR DR 10), or mind it: sit with it and ask about its day (WIL DR 8, two rounds running). Nobody ever has."
      then: "It shrinks to a crack, and asks to come with you. Step over it without looking down (AGI DR 8)."
      scene: "Between train and platform lie ten metres of nothing, full of slowly falling phones. {enemy} {has|have} climbed out, and {paces|pace} the edge."
      npc:
        role: dispatcher
        area: bridge
        wants: "{npc.his} whistle back, or a good impression of it (PRE DR 6)."
        knows: "that {foe} can run through any wall but not across a yellow line. {npc.he} has chalk for three spaces."
      clock:
        - "A pause opens between people's lips and their words."
        - "Doorways come away from their floors. Changing area is AGI DR 6."
        - "The haven's rooms drift out of earshot of each other. People wave, for a while."
      failure: "The haven's rooms are joined by planks. Next mission, nobody can help another's roll."
      reward: "Everything at the haven fits, and the draughts stop. A very small gap has moved into your teeth."
    - title: Held at a Red Signal
      type: discover
      goal: signal-box
      foe: wirehawk
      target: the train register
      summary: "The signalman stopped the 18.12 outside the end of the world, and died holding it. {friend} is about to open a door."
      hook: "A tree has come down, and from the haven's roof you can see a train on the viaduct with its lights on. It is the 18.12, from the last ordinary evening. {friend} has borrowed the binoculars, seen {friend.his} sister, and set off."
      objective: "Learn why the 18.12 is being held, before {friend} reaches it."
      how: "Read the register (INT DR 8), or ring the driver (PRE DR 10). On board it is still that evening. It was held to spare them: open a door and the years get in."
      choice:
        - "Tie the lever back: they stay happy, and {friend} will not forgive it."
        - "Let {friend} ring her: one call, and then she knows something is wrong."
      scene: "One lever is tied back with a scarf. The train register lies open under a skeletal hand. {enemy} {is|are} unpicking the scarf for a nest."
      npc:
        role: trainspotter
        area: waiting
        wants: "a number that {npc.he} has not got. Any will do, if it is long and true."
        knows: "the bell code for the cab: three, pause, one. With it, ringing the driver from {goal} is DR 6."
      clock:
        - "Far off, a driver says that they should be on the move shortly."
        - "{friend} is on the embankment. Call {friend.him} (PRE DR 8) or tick again."
        - "{friend} presses the button. Four hundred people look up from their phones, and age."
      failure: "The 18.12 has emptied. {friend} has a sister of ninety, who wants to know what kept them."
      reward: "The train stays, and its lights guide the haven's scouts home. One passenger has begun to wave."
