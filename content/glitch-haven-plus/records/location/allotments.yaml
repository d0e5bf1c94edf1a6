- name: Allotments
  signs: ["Good Intent Allotments, Temple Hill", "Perseverance Plots, Darenth Road"]
  habitats: [green]
  areas:
    - {id: gate, name: Gate and noticeboard, zone: entrance, size: medium, outdoors: true, furniture: [noticeboard, bushes, barrels],
       text: "The waiting list goes back to a Roman. Add your name and everything here must give you one written warning before it attacks."}
    - {id: beds, name: Raised beds, zone: front, size: large, outdoors: true, furniture: [plots], always: true, beside: [gate],
       text: "Whatever is dropped here comes up: a row of spectacles, some young trowels. Plant an item, tick the clock and dig up two."}
    - {id: beans, name: Bean rows, zone: front, size: long, outdoors: true, furniture: [plants],
       text: "The runner beans are limbering up. Tie a message or a rope to one and it will run to any area you point at."}
    - {id: greenhouse, name: Greenhouse, zone: front, size: medium, furniture: [plants, workbenches],
       text: "The tomatoes were talked to for forty years and now answer. Ask after their blight (PRE DR 6) to hear who went by, and when."}
    - {id: hut, name: Committee hut, zone: back, size: small, furniture: [long-table, chairs],
       text: "Seven chairs face one stool, in a reek of creosote and grievance. Anything carried by three votes is true until you leave."}
    - {id: compost, name: Compost bays, zone: back, size: medium, outdoors: true, furniture: [compost, barrels],
       text: "The heap steams, and turns itself over with a grunt. Bury anything for a minute, even a curse or a padlock, and it rots away."}
    - {id: pond, name: Dipping pond, zone: back, size: medium, outdoors: true, furniture: [pond, bath, reeds],
       text: "An old bath, sunk in the ground, with a tide. One canful makes a thing, or a person, twice the size for a round: +2 damage."}
    - {id: plot-13, name: Plot thirteen, zone: back, size: large, outdoors: true, furniture: [scarecrow, plots, shed],
       text: "A scarecrow leans on a fork, visibly tired. Take over for a minute (STR DR 8) and it will go and frighten one enemy away."}
  hazards:
    - name: bindweed
      area: beans
      text: "White trumpets turn to follow you, round a wheelbarrow held six feet up. Pushing through is STR DR 8, or take 1d4 and be Frozen. Cutting doubles it; give it a cane and it climbs that instead."
    - name: wild rakes
      area: beds
      text: "Long grass, with here and there a glint of teeth. Spotting them is INT DR 8, or take 1d4 in the face and be Stunned, twice if anyone laughs. Roll a pumpkin through to spring them all."
  mutations:
    - name: looping exits
      text: "Crop rotation: whoever leaves comes back in at the next side, as a legume. Lie fallow for a minute (WIL DR 8) to get out."
    - name: hidden loot
      text: "For a moment it is Show Day, 1987. AGI DR 8 lifts the prize leek off its velvet: a 1d6 club, until it wilts."
  natives:
    - enemy: garden-golem
      area: pond
      doing: "{enemy} {is|are} watering, furtively, in defiance of the hosepipe ban."
      avoid: "Take out a notebook (PRE DR 6) and {it poses|they pose} as ornamental."
    - enemy: rustclaw-squirrel
      area: beds
      doing: "{enemy} {is|are} digging up bulbs, all forty-watt, and biting each once."
      avoid: "Pretend to bury something. {It|They} must know what."
    - enemy: bone-crow
      area: plot-13
      doing: "{enemy} {picks|pick} through a sack of bonemeal for relatives."
      avoid: "Stand with arms out, then hop on when unwatched (AGI DR 8)."
    - enemy: flame-toad
      area: compost
      doing: "{enemy} {is|are} having a bonfire, although it is not yet six o'clock."
      avoid: "Mention that somebody has washing out (PRE DR 8)."
  outsiders:
    - doing: "{enemy} came up from a packet marked MIXED and {is|are} still rooted."
      avoid: "Keep to the path (AGI DR 6), just out of reach."
    - doing: "{enemy} {is|are} tangled in fruit netting, and sticky with raspberries."
      avoid: "Cut {it|them} free (AGI DR 8) and {it leaves|they leave}, ungrateful."
  elite: "Grown for showing, on a secret feed."
  feud: "{rivals} {has|have} the next plot to {foe}, and the string has been moved. Measure it (INT DR 8)."
  finds:
    - {part: hose, recipe: blower-wand, area: pond, text: "a hose, hiding from the ban."}
    - {part: old bow limbs, recipe: compound-scrap-bow, area: beans, text: "old bow limbs, holding up peas."}
    - {part: bolts, recipe: reclaimed-fire-axe, area: beds, text: "bolts, where the lettuces bolted."}
    - {part: glove, recipe: drill-gauntlet, area: greenhouse, text: "a glove with real green fingers."}
  lock:
    door: "Barred by a padlocked bedstead: the key is in {key}, or STR DR 10 uproots it."
    key: "A padlock key has been planted in a pot, and is just ripe."
  props:
    machine: {name: the rotavator, area: beds}
    container: {name: the water butt, area: gate}
    screen: {name: the cold frame, area: beans}
    voice: the cricket commentary
    catchphrase: "You've put those in too early"
    notice: KEEP TO THE PATHS
    litter: slug pellets
    uniform: a pair of wellingtons
    authority: the site secretary
    ritual: dig over a square yard
  quirks:
    - "Presses a bag of runner beans on you at every pause."
    - "Has gone to seed, and scatters a little in the wind."
    - "Says of each disaster that the garden needed it."
    - "Stands in a bucket of water to think."
  situations:
    - title: Do Take Some
      type: clear
      goal: compost
      foe: garden-golem
      target: the mother plant
      summary: "One courgette plant has never been refused, and takes that for demand. It will crop until somebody is rude to it."
      hook: "Somebody left a bag of courgettes at the haven's gate. Next day, three bags. Now they are in the beds, the boots and the well, and nobody likes to say anything. This morning the cook coughed up a small yellow flower."
      objective: "Put an end to the courgettes."
      how: "Hack through the stem (DR 8, 15 HP; it regains 3 a round while watered), or look it in the flower and say 'no, thank you' (WIL DR 10). Nobody ever has."
      then: "It offers one last small one, for the road. Keep your hands in your pockets (PRE DR 8), or it all starts again."
      scene: "One plant fills the bays, with leaves like tarpaulins, laying a courgette every four seconds. {enemy} {waters|water} it, and {bags|bag} the crop with a kind note."
      npc:
        role: chutney maker
        area: hut
        wants: "jars. Any jars. {npc.he} has not slept since July."
        knows: "that {foe} {runs|run} off the tap in {area:pond}. Shut it and there is no more watering, and no Hose Blast."
      clock:
        - "Everyone's pockets are full of courgettes. Finding any item costs 1 AP more."
        - "One was missed, and is a marrow. Each character's weapon is inside one: STR DR 8."
        - "The haven is solid courgette to the rafters. A note hopes that they came in useful."
      failure: "The haven has eaten its way out. All food next mission is courgette, and heals nothing."
      reward: "A winter's chutney, and marrow rind to roof a barn. Next morning, at the gate: a little rhubarb."
    - title: Heaviest in Show
      type: rescue
      goal: plot-13
      foe: glitch-elk
      target: the prize pumpkin
      summary: "A pumpkin has grown round {friend} to make the weight. {friend.he} is the happiest {friend.he} has ever been, and will not help."
      hook: "{friend} went scrumping on the allotments and lay down for a minute in the sun. There is now a pumpkin on that spot, nine feet round, and it snores. It has been entered for today's show. The judges always cut the winner in half."
      objective: "Get {friend} out of the pumpkin before the judging."
      how: "Knock to find where {friend.he} isn't, and carve a door (INT DR 8), roll it home (STR DR 10), or report it for containing a person (PRE DR 8) and it splits from shame."
      then: "{friend} is attached by a stalk, and wants five more minutes. Find the right place to cut (AGI DR 8)."
      scene: "The pumpkin lies on a mattress, glowing faintly, with a curled shape inside it. {enemy} {has|have} got through the fence and {is|are} eating in from the far side."
      npc:
        role: beaten rival
        area: greenhouse
        wants: "to come first, once. {npc.his} own pumpkin has only a cat in it."
        knows: "that {foe} will obey traffic lights. A ripe tomato, held up, stops {it|them} for a round. Only one here is ripe."
      clock:
        - "Three white coats enter area 1 with a tape measure and a two-handed saw."
        - "The judges reach the party. PRE DR 8 each, or be pinched for ripeness: 1d4 damage."
        - "First prize. Both halves of {friend} are highly commended."
      failure: "{friend} has been sewn up with garden twine, slightly out of line, and keeps the rosette."
      reward: "{friend}, rested and a bit orange, and soup until spring. Each seed has a tiny face, fast asleep."
    - title: Notice to Cultivate
      type: discover
      goal: hut
      foe: rustclaw-squirrel
      target: the site plan
      summary: "The dead committee has taken the haven for a neglected plot. Anything on it that is not in rows will be dug in."
      hook: "Someone has run green string right round the haven, on pegs. There is a tin label by the door, with 41 on it. Last night the sentry was lifted gently by the hair, looked at and put back. Over at the allotments, something huge is being oiled."
      objective: "Find out what the string means, and how to appeal."
      how: "Piece the plan together (INT DR 8), or raise a point of order (PRE DR 10). The haven is plot 41, and its people are down as weeds. A crop would be spared."
      choice:
        - "Register as a crop: safe, but the haven must stand in rows each dawn."
        - "Take on the plot: one of you digs, and starts next mission 2 HP down."
      scene: "Seven flat caps hover round the table, quorate, over a plan that has spread across Dartford. {enemy} {is|are} shredding it for bedding, a street at a time."
      npc:
        role: expelled member
        area: beans
        wants: "{npc.his} name cleared. It was an ornamental thistle."
        knows: "that the committee must hear anyone carrying a vegetable of over a foot. It gives Advantage on any check in {goal}."
      clock:
        - "A thumb and finger come down through the clouds and take out a nearby lamp post."
        - "The party is sprayed. STR DR 8 each, or wilt: 1 less damage dealt until watered."
        - "The haven is rotavated. It comes up lovely next year, mostly potatoes."
      failure: "The haven's people come up again in a week, earthy, with a few more eyes than before."
      reward: "The haven is spared, and is watered and netted against birds. Nobody has asked about harvest."
    - title: Not Until the Last Frost
      type: recover
      goal: greenhouse
      foe: flame-toad
      target: the seedling in the pot
      summary: "Spring was sown in a yoghurt pot by a man who died waiting for it to be safe. It has never been outdoors, and is soft."
      hook: "It is the ninety-first of February. The haven has burnt its chairs, and the swallows are stacked up over Gravesend, waiting. An old hand says that somebody on the allotments started spring off indoors, and died before planting it out."
      objective: "Fetch spring from the greenhouse and plant it at the haven."
      how: "Tease its roots from the staging (AGI DR 8), or saw off the shelf (STR DR 10). It must travel inside a coat: the wearer is drowsy with blossom, and Slowed in every fight."
      then: "Harden it off at the door by telling it what April is really like (PRE DR 8). Too blunt, and it hails: 1d4."
      scene: "Two leaves stand in a yoghurt pot, giving off birdsong and a smell of wet pavements. {enemy} {squats|squat} by it as a heater, and {has|have} singed a leaf."
      npc:
        role: weather recorder
        area: hut
        wants: "something else to write in the book. Even drizzle."
        knows: "that there is fleece in {area:beds}. Wrapped in it, spring is safe from frost and Slows nobody."
      clock:
        - "It is the ninety-second of February. Breath falls tinkling on the path."
        - "Black frost. Whoever ends a turn outdoors without moving is Frozen."
        - "The seedling damps off. It is March for an afternoon, and then November."
      failure: "Spring is a year late. The next mission is played in frost, and all start it Slowed."
      reward: "Spring comes in one night, with a crop to follow. The things buried behind the haven come up as well."
