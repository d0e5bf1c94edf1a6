- name: Scrapyard
  signs: ["Lazarus Metals, Burnham Road", "Last Trump Breakers, Sandpit Road"]
  habitats: [works]
  areas:
    - {id: weighbridge, name: Weighbridge, zone: entrance, size: medium, furniture: [weighbridge, kiosk],
       text: "The scrap has got religion, and the scale weighs consciences. Own up to something and step off lighter: +1 AGI for a fight."}
    - {id: cabin, name: Site cabin, zone: front, size: small, furniture: [desk, cabinets, fireplace], beside: [weighbridge],
       text: "By the gas fire, spark plugs burn like candles before a tyre calendar. Take one: it stays lit, and gutters at a lie."}
    - {id: white-goods, name: White goods, zone: front, size: large, outdoors: true, furniture: [freezers, washers],
       text: "Sixty fridges stand in rows with their doors off, humming 'Abide with Me'. Join in (PRE DR 6) and enemies here stop to hum."}
    - {id: tyres, name: Tyre mountain, zone: front, size: medium, outdoors: true, furniture: [tyres, machines],
       text: "The bald come here to be retreaded. Lie in the warm rubber and rise with a grip that climbs any wall, until you wash."}
    - {id: non-ferrous, name: Non-ferrous, zone: back, size: small, furniture: [cages, bins],
       text: "The copper and brass, whom no magnet will take to heaven, sit and sneer. Ask, and they debunk one enemy: it loses an ability."}
    - {id: stacks, name: Car stacks, zone: front, size: large, outdoors: true, furniture: [wrecks, cars], always: true,
       text: "Hatchbacks lie six deep, facing east, wipers folded. Shout 'it's passed its MOT' and the top one leaps for joy: 1d6 to a target."}
    - {id: crane, name: Magnet crane, zone: back, size: medium, outdoors: true, furniture: [crane, wrecks],
       text: "Bedsprings strain upwards, crying to be chosen. Hold up something steel (STR DR 8) to be set down in any outdoor area."}
    - {id: crusher, name: Crusher, zone: back, size: medium, outdoors: true, furniture: [crusher, skip],
       text: "The cubes that come out have a look of great peace. Put in any object and it returns pocket-sized, for one day."}
  hazards:
    - name: baptism of sump oil
      area: tyres
      text: "A black pool, and an engine hoist that beckons. Wading by is STR DR 8, or be ducked three times: 1d4 damage, and you drop whatever you hold. Say that you were done as a baby (PRE DR 6) to end it."
    - name: penitent fan belts
      area: stacks
      text: "A procession of old engines shuffles round, scourging itself with belts. Cutting through is AGI DR 8, or take 1d4 damage and be Bleeding. Forgive them their emissions (WIL DR 8) and they rest."
  mutations:
    - name: shrine fragment
      text: "A hubcap has the face of a saint in its rust, and drips brake fluid. A dab on the brow ends one condition, once each."
    - name: sideways gravity
      text: "The Great Magnet passes by. All who carry metal pass STR DR 8 or are called sideways to glory, for 1d4."
  natives:
    - enemy: steelback-fox
      area: stacks
      doing: "{enemy} {is|are} laying wiper blades on the wreck of a relative."
      avoid: "Bare your head and say it was a lovely runner."
    - enemy: magpie-collector
      area: non-ferrous
      doing: "{enemy} {is|are} taking the collection in a hubcap, with menaces."
      avoid: "Give something shiny, or palm a washer (AGI DR 8)."
    - enemy: nail-crawler
      area: white-goods
      doing: "{enemy} {is|are} on pilgrimage from a fence in Swanley, on every knee."
      avoid: "Show {it|them} any magnet, however small."
    - enemy: flame-toad
      area: tyres
      doing: "{enemy} {preaches|preach} the furnace from an oil drum, with demonstrations."
      avoid: "Sit through the sermon (WIL DR 8) and say amen."
  outsiders:
    - doing: "{enemy} {has|have} taken a vow of rust and {sits|sit} in a puddle, waiting."
      avoid: "Point out a promising brown patch (PRE DR 8)."
    - doing: "{enemy} {was|were} weighed in at 40p and {wants|want} somebody to pay for that."
      avoid: "Make a better offer, in cash."
  elite: "Born again, with a reconditioned engine."
  feud: "{rivals} {holds|hold} that rust is a sin, against {foe}, for whom it is grace. Take a side (INT DR 8)."
  finds:
    - {part: pistons, recipe: exo-joint-frame, area: stacks, text: "pistons, said to be a saint's."}
    - {part: freezer coil, recipe: frost-rod, area: white-goods, text: "a freezer coil, worn as a halo."}
    - {part: chain links, recipe: chain-hoodie, area: non-ferrous, text: "chain links, worn smooth with counting."}
    - {part: rubber pads, recipe: riot-gear, area: tyres, text: "rubber pads, dented by kneeling."}
  lock:
    door: "A van door bars the way: its key is in {key}, or use a coat hanger (AGI DR 8)."
    key: "A van key lies in state on a sponge, under a headlamp glass."
  props:
    machine: {name: the tyre shredder, area: tyres}
    container: {name: the oldest fridge, area: white-goods}
    screen: {name: the dented tea urn, area: non-ferrous}
    voice: the last satnav
    catchphrase: "You have reached your destination"
    notice: REMOVE ALL PERSONAL EFFECTS
    litter: wheel nuts
    uniform: oily overalls
    authority: the guv'nor
    ritual: kick a tyre and sigh
  quirks:
    - "Tells each person their worth by the kilo."
    - "Says 'rust to rust' and touches a fridge magnet."
    - "Gives ages as mileage, and has been clocked."
  situations:
    - title: Taken Up
      type: rescue
      goal: crane
      foe: broken-drone-falcon
      locked: false
      target: "{friend}"
      summary: "The magnet has chosen {friend}, on the strength of one steel pin. The next stage of glory is the crusher."
      hook: "{friend} has had a steel pin in one leg since a skiing lesson in Chatham. At breakfast the leg rose, and {friend.he} left by the skylight, holding a slice of toast. The cutlery saw it all, and has been kneeling towards the scrapyard ever since."
      objective: "Get {friend} down from the magnet, gently."
      how: "Work the crane's levers (INT DR 8), or climb up (STR DR 8) and offer the magnet something steel and worthier. Cutting the power works at once, but the fall is 1d6."
      then: "{friend} has seen the light, and is holding on. Remind {friend.him} of one good thing about the ground (PRE DR 8)."
      scene: "{friend} hangs from the magnet by one shin, ten metres up, in a glory of saucepans. {enemy} {circles|circle} in the role of the heavenly host."
      npc:
        role: crane driver
        area: white-goods
        wants: "the fridges to stop praying to {npc.him}. {npc.he} only did weekends."
        knows: "that a dustbin lid thrown under the magnet goes up hard, and pins one flying enemy for two rounds."
      clock:
        - "Zips, keys and fillings lift a little, hopefully."
        - "The pull grows. Attacks with metal weapons have Disadvantage in {goal}."
        - "The jib swings over the crusher. {friend} enters into the next life, as forty tins."
      failure: "{friend} has been got out of forty tins and put together, and is best before March."
      reward: "{friend}, and all those saucepans. Asleep, {friend.he} swings slowly round to point north."
    - title: Beyond Economic Repair
      type: recover
      goal: crusher
      foe: steelback-fox
      target: the generator
      summary: "The haven's generator took {friend} at {friend.his} word, and has gone to be crushed. It needs a washer and an apology."
      hook: "{friend} kicked the haven's generator and said that it would be better off as scrap. In the night it topped up everyone's torches, coiled its own lead, and left. A line of oil spots leads to the breaker's yard. Frost is forecast."
      objective: "Bring the generator home before it reaches the head of the queue."
      how: "Haul it off the belt (STR DR 10), or give it a reason to go on: each character names one thing it has done for them, then one rolls PRE DR 8."
      then: "The belt has its lead. Start it first pull (STR DR 8), and it can back out under its own power."
      scene: "The generator rides the belt towards the jaws, fourth in line, wearing a clean dust sheet. {enemy} {walks|walk} beside it, as chaplain and bouncer."
      npc:
        role: mobile mechanic
        area: tyres
        wants: "to hear one engine start. Doing the noise will do."
        knows: "that the generator only needs a 30p washer. Fit the one {npc.he} has (INT DR 6) and it walks home by itself."
      clock:
        - "The jaws close on a twin-tub. All round the yard, horns sound softly."
        - "It is next. Anyone who fails a check in {goal} catches the jaws for 1d6."
        - "It makes a very small cube. The haven is dark by four, and nobody speaks to {friend}."
      failure: "The haven's generator is a cube. It still runs one bulb, and nobody can look at it."
      reward: "Light and heat. The generator has glimpsed the other side, and some nights it powers things there too."
    - title: Cut and Shut
      type: clear
      goal: stacks
      foe: null-fang
      target: the risen car
      summary: "Two halves of two dead cars have risen as one, and are raising the rest. Each wreck must repeat its last journey."
      hook: "A written-off minicab drove through the haven's wash house on Sunday, three days after it was scrapped. Now other wrecks are getting up to finish their last journeys, exactly as they ended. A petrol tanker is due tonight."
      objective: "Put down the car that is raising the wrecks, and lay its flock to rest."
      how: "Split its weld (DR 8 to hit, 12 HP), or read out both its chassis numbers (INT DR 10) and cause a schism. Either way the wrecks lie down and {foe} {slinks|slink} off."
      then: "The tanker is already up, and pulling out. Wave it into the crusher, like a car park marshal (WIL DR 8)."
      scene: "The front of one car and the back of another stands on the stacks, laying jump leads on the dead. {enemy} {runs|run} through the wrecks, fetching more."
      npc:
        role: loss adjuster
        area: non-ferrous
        wants: "to put a finger in the weld. Until then {npc.he} can't believe it."
        knows: "that {foe} cannot cross a line of warning triangles. {npc.he} has enough to ring one person."
      clock:
        - "A milk float with no front sits up, and asks the way to Crayford."
        - "A risen van skids through each fight: one character a round passes AGI DR 8 or takes 1d4."
        - "The tanker completes its journey. The glow is seen from Essex."
      failure: "The haven's wall is scorched black, and the tanker comes by again every Sunday."
      reward: "Enough doors to plate the haven's wall. Every third day they are found unlocked, and rolled aside."
    - title: One Careful Owner
      type: discover
      goal: cabin
      foe: nail-crawler
      target: the box of logbooks
      summary: "The bean tins used to be {friend}'s family car. It never made the school run on its last day, and is still trying."
      hook: "Ninety tins of beans, the haven's whole winter, have rolled into the shape of an estate car and parked by {friend}'s bed. They blunt every opener. Each is stamped with a scrapyard lot number, and this morning they opened the back door."
      objective: "Learn what the tins were in their last life, and what they want with {friend}."
      how: "Search the logbooks (INT DR 8) or hold a seance with one (WIL DR 8). They were the family car, towed off with {friend} still at school. They are late."
      choice:
        - "Tell them that {friend} got home: they rest, and are only beans."
        - "Let them do the run once: it takes a week, and some come back dented."
      scene: "Ten thousand logbooks mutter in a banana box, each listing its lives to come. {enemy} {is|are} preaching to the staples and shredding the rest."
      npc:
        role: parts dealer
        area: tyres
        wants: "a kind word for {npc.his} flask, which used to be a motorbike."
        knows: "that the right logbook smells of travel sweets. Anyone who searches by nose has Advantage."
      clock:
        - "One character's weapon remembers being a slide, and asks after the children."
        - "The right logbook is dragged up to the ceiling. Reaching it is STR DR 8."
        - "{friend} gets in. The tins pull away, for a house that was knocked down in the spring."
      failure: "{friend} has walked back from a house that is not there. The beans have not."
      reward: "At last the tins sigh and come open: food until March. Everyone who eats them dreams of the A2."
