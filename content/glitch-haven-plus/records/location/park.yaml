- name: Park
  signs: ["Jubilee Gardens, Cranford Road", "Brent Rec, Park Road"]
  habitats: [green]
  areas:
    - {id: gates, name: Park gates, zone: entrance, size: medium, outdoors: true, furniture: [noticeboard, benches, bins],
       text: "No game begun here was ever called off. The gatepost is Home: nobody touching it can be hurt, for a count of ten."}
    - {id: pond, name: Duck pond, zone: front, size: large, outdoors: true, furniture: [pond, boats, reeds], always: true, beside: [gates],
       text: "The ducks have had enough bread, and are throwing it back. Skim a stone (AGI DR 8) and ask a question: odd bounces mean yes."}
    - {id: playground, name: Playground, zone: front, size: medium, outdoors: true, furniture: [swings, benches],
       text: "One swing hangs straight up, where somebody went over the bar. Follow (WIL DR 8) to land inside out, unhurt and terrifying."}
    - {id: pitch, name: Football pitch, zone: front, size: large, outdoors: true, furniture: [goalposts, benches],
       text: "Mud, orange peel and two jumpers, rooted. Whatever is kicked between them (STR DR 6) lands in the area of your choice."}
    - {id: bandstand, name: Bandstand, zone: front, size: medium, outdoors: true, furniture: [stage, seats],
       text: "A tuba plays to the deckchairs. When it stops, all must sit (AGI DR 8), enemies too; whoever is left standing is Stunned."}
    - {id: roses, name: Rose garden, zone: back, size: medium, outdoors: true, furniture: [fountain, plants, benches],
       text: "Each bench is in memory of someone who loved this spot, and is still on it. Budge up, and they say who has been past."}
    - {id: kiosk, name: Ice-cream kiosk, zone: back, size: small, furniture: [counter, freezers],
       text: "Lollies that nobody makes now. Bolt one (WIL DR 8) and the stick has the true answer to your next question, as a pun."}
    - {id: spinney, name: The spinney, zone: back, size: medium, outdoors: true, furniture: [trees, bushes],
       text: "Nettles round a den marked NO GROWN-UPS. The sticks here are guns: shout 'bang' for 1d4 at range, unless the target says 'missed'."}
  hazards:
    - name: grandmother's footsteps
      area: roses
      text: "Something tall in a headscarf stands with its back to you. Creeping by is AGI DR 8, or it turns round: 1d4 damage and Frozen. Tap its shoulder (WIL DR 10) and it is your turn, and it goes."
    - name: runaway roundabout
      area: playground
      text: "Big boys set it going years ago, and it has screwed itself into a crater. Skirting the pull is STR DR 8, or take a turn: 1d6 damage. Scream 'faster' and it stops, out of spite."
  mutations:
    - name: sideways gravity
      text: "The ground is a see-saw, and a big child has got on the far end. All pass AGI DR 8 or slide off for 1d4."
    - name: copied ability
      text: "'Copycat,' sings the air. The first ability used here is done back in a silly voice, and {foe} can use it once."
  natives:
    - enemy: rustclaw-squirrel
      area: spinney
      doing: "{enemy} {swings|swing} a wheel nut on a bootlace. It is a ninety-niner."
      avoid: "Win at conkers (STR DR 8), or lose and have one item smashed."
    - enemy: garden-golem
      area: roses
      doing: "{enemy} {is|are} planting out pansies that spell KEEP OFF, and a surname."
      avoid: "Cross without touching a blade of grass (AGI DR 8)."
    - enemy: bone-crow
      area: pond
      doing: "{enemy} {scatters|scatter} crumbs from a paper bag, to attract pensioners."
      avoid: "Shuffle up and peck a bit (PRE DR 6)."
    - enemy: hound-of-the-siren-pipe
      area: pitch
      doing: "{enemy} {bounds|bound} up, howling. A far voice calls that it's only play."
      avoid: "Pretend to throw something. It works once."
  outsiders:
    - doing: "{enemy} {was|were} tagged long ago, and {has|have} been It ever since."
      avoid: "Cross your fingers and say 'fainites'."
    - doing: "{enemy} {has|have} taken over a picnic, and {wears|wear} some of it."
      avoid: "Hold out a palm and say it looks like rain (PRE DR 8)."
  elite: "Has a force field, and said so first."
  feud: "{rivals} {is|are} not allowed to play, by order of {foe}. Pick {it|them} first (PRE DR 8)."
  finds:
    - {part: chain links, recipe: chain-hoodie, area: playground, text: "chain links, with a pinch of finger."}
    - {part: hose, recipe: blower-wand, area: roses, text: "a hose, digesting something."}
    - {part: glove, recipe: drill-gauntlet, area: gates, text: "a glove on a railing, thumbing a lift."}
  lock:
    door: "A small voice wants the password. It is in {key}; INT DR 10 guesses (it's rude)."
    key: "The password is chalked on a slab, with one letter backwards."
  props:
    machine: {name: the fountain, area: roses}
    container: {name: the swan pedalo, area: pond}
    screen: {name: the glazed park map, area: gates}
    voice: the ice-cream van
    catchphrase: "Five more minutes, then home"
    notice: NO BALL GAMES
    litter: lolly sticks
    uniform: a daisy chain
    authority: the park keeper
    ritual: stand on one leg and count to twenty
  quirks:
    - "Settles every question by ip dip."
    - "Walks an empty lead, which pulls."
    - "Will not tread on a crack, since what happened to Mum."
  situations:
    - title: Next Goal Wins
      type: rescue
      goal: pitch
      foe: rustclaw-squirrel
      target: "{friend}"
      summary: "The match has been level since 1977, because nobody wants to go in. {friend} is the first keeper who has not worn out."
      hook: "A ball came over the haven's wall, and {friend} kicked it back. 'You're in goal,' somebody shouted, and {friend.he} went, like a coat snatched off a peg. For three days there has been distant cheering. {friend.he} has had one slice of orange."
      objective: "End the match and get {friend} off the pitch."
      how: "Score (AGI DR 8 to get through, then STR DR 8 to shoot), or call the players in for tea (PRE DR 10). Any damage done to {foe} gives away a penalty: 1d4 to {friend}."
      then: "The losers say that it was over the jumper. Rule on it, in a dad's voice (WIL DR 8), or it is best of three."
      scene: "It is 4,006 all, between two teams of long shadows. {friend} sways between the jumpers. {enemy} {plays|play} at the back, all studs."
      npc:
        role: touchline parent
        area: kiosk
        wants: "to know which one is {npc.his} child. It has been so long."
        knows: "that the ball belongs to a shadow called Gary. Upset Gary (PRE DR 8) and he takes it home, which ends the match."
      clock:
        - "The party is picked for sides. One character is picked last, after a bin."
        - "It is too dark to see the ball. AGI checks in {goal} have Disadvantage."
        - "{friend} is signed for good. At dusk there is one more shadow, diving."
      failure: "{friend} has been subbed off at last, but {friend.his} shadow is still playing."
      reward: "{friend} can now catch anything, arrows included. Each evening the ball comes over the wall."
    - title: Got Your Nose
      type: recover
      goal: kiosk
      foe: bone-crow
      target: the tub of noses
      summary: "The man is nobody's uncle, and has never known how the trick is meant to end. He is selling the noses by the scoop."
      hook: "A jolly man in a car coat came round the haven, stealing noses with his thumb. Everybody laughed. He strolled off towards the park, and he has not given them back. Yours too. The cook thinks the gas may be on, but there is no way to tell."
      objective: "Bring back the haven's noses."
      how: "Guess which hand (INT DR 8; he keeps an ear for each wrong try), or reach over the counter (AGI DR 10). One pinch of pepper, and the tub sneezes itself clear."
      then: "He reaches for yours. Get his first, and show it to him (AGI DR 8). He has never been so frightened."
      scene: "Thirty noses sniffle in a tub between the mint and the rum and raisin. The uncle beams, fists out. {enemy} {is|are} queueing for a double."
      npc:
        role: picnicker
        area: bandstand
        wants: "somebody to eat the last egg sandwich, so that {npc.he} can go."
        knows: "that the man is nobody's uncle, and that it is always the left hand. Asked nicely, {npc.he} will spare some pepper."
      clock:
        - "Everyone smells cold vanilla, from a long way off."
        - "A nose is pecked. One character takes 1d4 and is Bleeding, somewhere else."
        - "The last is sold, with a flake. At the haven, somebody strikes a match."
      failure: "The haven has no eyebrows, and its noses are putty. Nobody smells anything next mission."
      reward: "The gas is found in time, and a spare nose keeps watch for more. Coins keep turning up behind your ear."
    - title: The Floor Is Lava
      type: clear
      goal: playground
      foe: flame-toad
      target: the top of the slide
      summary: "A child said that the floor was lava, and was called in before she could say that it wasn't. Her wellingtons are carrying on."
      hook: "It looks like ordinary ground, but it took the sole off {friend}'s boot. It has spread from the park as far as the haven, where everyone is on the furniture. The table is holding nine, and its legs are getting shorter."
      objective: "Get to whoever said that the floor is lava, and end the game."
      how: "Cross by swing and seesaw (AGI DR 8; a fall is 1d4) and shout a better game from the slide (PRE DR 8). Or refuse to play, and walk up (WIL DR 10, or Burning)."
      then: "The wellingtons want one more go, with you as the monster. Lose convincingly (PRE DR 8)."
      scene: "The tarmac shimmers. On top of the slide stands a pair of red wellingtons, in charge. {enemy} {wallows|wallow} below, spitting at climbers."
      npc:
        role: childminder
        area: roses
        wants: "five minutes' peace. Somebody must say 'I'm watching' in {npc.his} place."
        knows: "that lava boots count, if you say you had them on all along. It works for the first person to say so."
      clock:
        - "Dropped things hiss and sink. The party is safe only on paths and furniture."
        - "Paths are lava now too. Changing area is AGI DR 6, or 1 damage."
        - "The haven's last chair goes under. There is not a mark on the floor."
      failure: "The haven lives on planks and stilts. Next mission, nobody can bear to lie down."
      reward: "One paving slab stays lava, and heats the haven all winter. The wellingtons want to play sharks next."
    - title: Ready or Not
      type: discover
      goal: spinney
      foe: null-fang
      target: the counting tree
      summary: "{friend} left a game of hide-and-seek as a child, without telling the seeker. She has counted ever since, and is nearly done."
      hook: "You have all grown used to the child's voice, counting, on the wind from the park. It has been going for years. Last night someone noticed that it had passed 999,000 and was speeding up. {friend} has got into a cupboard and won't say why."
      objective: "Learn who the seeker wants, before the count reaches a million."
      how: "Read the bark (INT DR 8), or ask without making her lose count (PRE DR 10). She wants {friend}, who got bored and went home. She has not been told."
      choice:
        - "Call 'all in': the game ends, and she sees how long it has been."
        - "Let her find {friend}: she wins, and it is your turn to count."
      scene: "A girl stands with her face to an oak, which has grown round her arms. {enemy} {waits|wait} at her heel to do the finding."
      npc:
        role: champion hider
        area: pond
        wants: "the party to move along before they give {npc.him} away. Nineteen years, now."
        knows: "that {foe} must play fair, and cannot attack anyone whose eyes are covered. Peeking is AGI DR 8."
      clock:
        - "999,900. The birds hide, then the benches."
        - "She starts missing numbers out. The next failed check ticks the clock twice."
        - "'Coming.' It takes four seconds. The cupboard is still locked, and quite empty."
      failure: "{friend} has been found, and is back, and now stands facing the wall, counting."
      reward: "Eleven grey-haired children climb out of the shrubbery and join the haven. She says there were twelve."
