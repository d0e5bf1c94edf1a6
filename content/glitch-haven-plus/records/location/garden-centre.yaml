- name: Garden centre
  signs: ["Potter's Rest Garden World, Hawley Road", "Bloomers, Shepherds Lane"]
  habitats: [green, shop]
  areas:
    - {id: foyer, name: Foyer, zone: entrance, size: medium, furniture: [trolleys, checkouts],
       text: "Not a plant in sight: the giftware has crowded them out. Fleeces ripen on a trellis. Pick one, and cold does you no harm today."}
    - {id: gifts, name: Gift hall, zone: front, size: large, furniture: [shelves, tables], always: true, beside: [foyer],
       text: "Scented candles have self-seeded everywhere. Thrown, a Cosy Fireside sets an enemy Burning. Two are ripe."}
    - {id: tearoom, name: Tearoom, zone: front, size: medium, furniture: [tables, counter],
       text: "Scones are coming up under cloches. Carry a wooden spoon with a number on it and one will find you when you reach 0 HP: heal 1d4."}
    - {id: aquatics, name: Aquatics, zone: front, size: medium, furniture: [tanks, pond], windowless: true,
       text: "In the green gloom, the koi are priced at £400 and know it. Bow (PRE DR 8) and one mouths the safest way onward."}
    - {id: furniture, name: Outdoor living, zone: front, size: large, outdoors: true, furniture: [sofas, bath, swings],
       text: "Rattan sofas graze in sets of four. Throw a cover over one (STR DR 8) and it will carry two riders, until it rains."}
    - {id: statuary, name: Ornaments, zone: back, size: medium, outdoors: true, furniture: [statues, fountain, pallets],
       text: "Stone meerkats push up through the gravel like asparagus. Plant one anywhere, and it whistles when something comes."}
    - {id: grotto, name: Christmas shop, zone: back, size: medium, furniture: [trees, shed], windowless: true,
       text: "Cinnamon, and tinsel with thorns. Tell the nodding Santa what you want (WIL DR 8): you get a smaller one, in the wrong colour."}
    - {id: glasshouse, name: Far glasshouse, zone: back, size: long, furniture: [plants, racks],
       text: "Wet earth; no customer has got this far. One label is left: FULL SHADE. Any enemy stuck with it flees the light."}
  hazards:
    - name: wind chimes in flower
      area: furniture
      text: "Bamboo and steel hang in swags, tinkling without a wind. Passing is WIL DR 8, or grow so relaxed that you fall on your face for 1d4. They can be deadheaded with any blade (AGI DR 8)."
    - name: pot-pourri pollen
      area: gifts
      text: "A mauve dust drifts off bowls of bark. Crossing on one breath is STR DR 8, or take 1d4 damage and smell so strongly of peach that you cannot hide today. Any water lays it."
  mutations:
    - name: hostile furniture
      text: "A cantilever parasol is in season, and charges. The leader passes AGI DR 8 or takes 1d6. A slight breeze knocks it over."
    - name: copied ability
      text: "Unseen secateurs take a cutting of the first ability used here. It roots, and {foe} can use it once."
  natives:
    - enemy: garden-golem
      area: statuary
      doing: "{enemy} {waters|water} the novelty doormats, and {talks|talk} to them."
      avoid: "Announce a hosepipe ban (PRE DR 8)."
    - enemy: rustclaw-squirrel
      area: furniture
      doing: "{enemy} {is|are} dismantling a squirrel-proof feeder, with the manual."
      avoid: "Call anything else squirrel-proof, and stand aside."
    - enemy: plastic-wasp-swarm
      area: tearoom
      doing: "{enemy} {is|are} working the silk flowers, and making fudge."
      avoid: "Don't flap (WIL DR 8), or leave an open jam."
    - enemy: neon-rabbit
      area: grotto
      doing: "{enemy} {has|have} nibbled the solar lights down to the stalks."
      avoid: "{It is|They are} solar too. Throw a coat over the glow (AGI DR 8)."
  outsiders:
    - doing: "{enemy} grew from a mixed bag of bulbs and {looks|look} nothing like the picture."
      avoid: "{It is|They are} still potted. Go round, out of reach (AGI DR 6)."
    - doing: "{enemy} came on a coach trip and {has|have} forty minutes to kill."
      avoid: "Mention that the tearoom stops serving at three."
  elite: "A vigorous variety. Allow plenty of room."
  feud: "{rivals} {was|were} moved to the reduced shelf to make room for {foe}. Peel off the sticker (AGI DR 8)."
  finds:
    - {part: hose, recipe: blower-wand, area: aquatics, text: "a hose, with a koi-shaped bulge."}
    - {part: candle stick, recipe: burner-wand, area: gifts, text: "a candle stick, just coming into bud."}
    - {part: used padding, recipe: sports-padding, area: furniture, text: "used padding, moulted by a sun lounger."}
  lock:
    door: "Bunting has overgrown the way: secateurs are in {key}, or tear through (STR DR 10)."
    key: "Floral secateurs lie in a gift box, longing to cut something."
  props:
    machine: {name: the pond pump, area: aquatics}
    container: {name: the display hot tub, area: furniture}
    screen: {name: the cake cabinet, area: tearoom}
    voice: the panpipe CD
    catchphrase: "Number forty-two, two soups"
    notice: PLEASE DO NOT PICK THE GIFTS
    litter: plant labels
    uniform: a green gilet
    authority: the head nurseryman
    ritual: check a price and put it back
  quirks:
    - "Gives everybody a Latin name and a final height."
    - "Turns slowly through the day to face the light."
    - "Takes sly cuttings of the party's clothes."
  situations:
    - title: Frost-Proof to Minus Ten
      type: rescue
      goal: statuary
      foe: garden-golem
      target: "{friend}"
      summary: "The ornaments are customers who stood too long deciding. {friend} has been reserved, and sets at closing time."
      hook: "The spring catalogue has come, though nobody delivers it. On page twelve is {friend}, who went for compost on Friday and stood too long deciding. {friend.he} is holding an urn. It says 'Weathers beautifully. Last one. Reserved.'"
      objective: "Get {friend} off the plinth before {friend.he} sets."
      how: "Crack the crust without cracking {friend} (AGI DR 10), or make {friend.him} laugh it off (PRE DR 8; the player must tell the joke). Either way, chipped stock may be taken for free."
      then: "The feet stay stone until {friend.he} makes up {friend.his} mind. Get {friend.him} to choose a compost (WIL DR 8)."
      scene: "{friend} is reconstituted stone to the ribs, and a trickle of water runs from one ear. {enemy} {is|are} painting on yoghurt to bring up the moss."
      npc:
        role: yard hand
        area: aquatics
        wants: "help looking for a colleague, last seen holding a fishing rod."
        knows: "where the outside tap is. Turn it off in {goal} (1 AP) and {foe} cannot use Hose Blast."
      clock:
        - "A robin lands on whoever has said least, and looks settled."
        - "Anyone who ends a turn without moving starts to set, and is Frozen."
        - "{friend} is delivered to a patio in Wilmington. The trickle never stops."
      failure: "{friend} has been stolen back from a patio, and thawed, but one ear still trickles."
      reward: "{friend}, and the urn, which pours clean water for ever. Some of the other statues watched you leave."
    - title: Not True from Seed
      type: recover
      goal: glasshouse
      foe: rustclaw-squirrel
      target: the last tomato plant
      summary: "Giftware has cross-pollinated the haven's crops. One real tomato plant could breed them back, and it is turning to silk."
      hook: "The haven's vegetables have crossed with something blown from the garden centre. The carrots came up as candles and the marrows are draught excluders. {friend} remembers one real plant there, right at the back, reduced to 50p. It was wilting then."
      objective: "Bring home the last real plant in the garden centre, alive."
      how: "Ease its roots out of the drain (AGI DR 8), or take a cutting (INT DR 10) and leave the rest as a decoy. Keep it covered on the way out, or it will turn to resin."
      choice:
        - "Eat the one fruit: heal fully, but the cure takes a year longer."
        - "Save it for seed: you must carry it, and smell it, all the way home."
      scene: "One leggy tomato plant leans on a cane, ringed by advancing fridge magnets. It has a single fruit. {enemy} {is|are} waiting for that to ripen."
      npc:
        role: actual gardener
        area: tearoom
        wants: "to be asked something about soil. Anything."
        knows: "that {foe} must stop to bury whatever is thrown to {it|them}, which takes a round. {npc.he} has three conkers."
      clock:
        - "The party's rations have become soaps in the shape of rations."
        - "The lowest leaves turn to silk. Checks to move the plant have Disadvantage."
        - "It is a lovely ornament. The haven starves slowly, smelling of vanilla."
      failure: "The haven's crop is all candles. It is well lit, and starts the next mission 1 HP down."
      reward: "Its pollen brings the haven's crops back true. One tomato in every hundred has a wick."
    - title: Earlier Every Year
      type: clear
      goal: grotto
      foe: glitch-elk
      target: the root of Christmas
      summary: "Christmas is an invasive plant, and has got out of its pot. Whatever stands over the root is spreading the seed."
      hook: "Christmas has escaped from the garden centre. It spreads by runners, under the road, and came up through the haven's floor nine days ago. It has been Christmas every day since. The food is nearly gone, and somebody has said what they really think."
      objective: "Root out Christmas, and drive off what is spreading it."
      how: "Fell {foe} and dig out the root (STR DR 8). Or convince the room that it is January (PRE DR 10; Advantage for a SALE sign), and it all dies back."
      then: "Any scrap will regrow. Find the last bit of tinsel (INT DR 8), which is on one of you."
      scene: "A root as thick as a bus, wound with lights, pulses behind Santa's chair. {enemy} {stands|stand} over it, red-nosed, shedding glitter like spores."
      npc:
        role: seasonal elf
        area: furniture
        wants: "the contract to end. It said six weeks."
        knows: "that one loose bulb puts out the whole lot. Finding it (INT DR 8) gives {foe} Disadvantage for a fight."
      clock:
        - "Paper hats sprout on the party. They bleed a little if pulled."
        - "Everyone feels they have just had the dinner: the next fight starts with all Stunned."
        - "It takes for good. The haven sits down to its last sprout, and has to look pleased."
      failure: "It is Christmas at the haven every Thursday. Nobody has anything left to give."
      reward: "Boxing Day, cold meat for a month, and lights for the wall. Something small and yellow is coming up: Easter."
    - title: Live, Laugh, Leave
      type: discover
      goal: gifts
      foe: magpie-collector
      target: the wall of wooden signs
      summary: "The gift hall prunes people's speech to grow mottoes from. {friend} has been trying to report a missing pensioner."
      hook: "The haven's old people had a nice run out to the garden centre. Now they say only 'It's gin o'clock' and 'Bless this mess'. {friend}, who went to help, keeps gripping your arm, weeping, and repeating 'Home is where the cake is.'"
      objective: "Find out where their words went, and what {friend} is trying to say."
      how: "Read the pots (INT DR 8) or listen (WIL DR 10). Their speech was pruned, potted up, and mottoes grafted on. {friend}'s reads WE LEFT DOREEN IN THE TOILETS."
      then: "Snap each sign at the graft (AGI DR 8). A slip sends the words home to the wrong mouth."
      scene: "Wooden mottoes climb the wall. Below, in pots, are smaller signs in shaky handwriting, whispering. {enemy} {snips|snip} the bright bits out of any talk."
      npc:
        role: coach driver
        area: tearoom
        wants: "to count everyone again. {npc.he} keeps getting a different answer."
        knows: "that snapping a potted sign sends its words home, and that {foe} will not attack anyone who is describing a route."
      clock:
        - "One character's next remark appears on a slate heart, at £8.99."
        - "The last to speak is grafted, and may talk only in mottoes until the mission ends."
        - "The grafts take. The haven's elders keep calm and carry on, and on, and on."
      failure: "The haven's elders speak only in mottoes. Their advice next mission is 'Dream big'."
      reward: "The old people get their words back, mostly oaths. Doreen is fetched. She has rooted, but is no trouble."
