- name: Church
  signs: ["St Audrey-the-Less, East Hill", "All Sorts and All Souls, Overy Street"]
  habitats: [old, green]
  areas:
    - {id: porch, name: Porch, zone: entrance, size: small, furniture: [benches, noticeboard],
       text: "The rotas above the wet umbrellas do not accept death as an excuse. Sign up (it is for ever) for Advantage on one PRE check."}
    - {id: nave, name: Nave, zone: front, size: large, furniture: [pews, pillars], always: true, beside: [porch],
       text: "The kneelers dent one by one as you pass. Stand and sit when the dents do (AGI DR 6) and you cannot be ambushed here."}
    - {id: chancel, name: Chancel, zone: front, size: medium, furniture: [altar, pews], beside: [nave],
       text: "The stained-glass saints have put their things down for a break. Ask nicely (PRE DR 8) to borrow a sword, good for one 1d10 hit."}
    - {id: graveyard, name: Graveyard, zone: front, size: large, outdoors: true, furniture: [graves, trees], beside: [porch],
       text: "Over the cut grass, each headstone gives a name, two dates and BACK AT 4. An empty grave hides two people, and is still warm."}
    - {id: hall, name: Parish hall, zone: back, size: medium, furniture: [tables, stage],
       text: "Green cups, orange squash and a tombola turning itself. Pay a coin and roll 1d6: on a 5 or 6, win back something you lost."}
    - {id: vestry, name: Vestry, zone: back, size: small, furniture: [cabinets, desk],
       text: "Twelve surplices hang in order of height, humming. Hum the missing alto (WIL DR 8) and one follows you, to take your next hit."}
    - {id: crypt, name: Crypt, zone: back, size: medium, furniture: [tombs, chairs, boiler], level: -1,
       text: "A stone crusader lies under the stacking chairs. Lift them off (STR DR 8) and he lends you his dog, which can sniff out any key."}
    - {id: tower, name: Bell tower, zone: back, size: small, furniture: [bells], level: 1,
       text: "Six woolly ropes rise and fall with only hands on them. Join in (STR DR 8) and the din covers all you do for ten minutes."}
  hazards:
    - name: the Peace
      area: nave
      text: "Dozens of cold hands reach out of thin air to be shaken. Edging by is PRE DR 8, or be wrung: 1d4 damage and Frozen. They leave alone anyone with both arms full."
    - name: flower-rota feud
      area: chancel
      text: "Two arrangements, both down for this week, hiss at each other. Passing between is AGI DR 8, or take 1d4 from thorns and be Bleeding. Praise them exactly equally (INT DR 8) and both sulk."
  mutations:
    - name: sideways gravity
      text: "Down is now east, like everything else here. All pass STR DR 8 or land on the east side for 1d4. Anyone kneeling stays put."
    - name: shrine fragment
      text: "The raffle's unclaimed bath salts have become holy, to everyone's embarrassment. One sniff ends a condition. There are two."
  natives:
    - enemy: bone-crow
      area: graveyard
      doing: "{enemy} {goes|go} round with a collection plate. It is full of knuckles."
      avoid: "Give a tooth or a nail paring, or mime it well (AGI DR 8)."
    - enemy: echo-bat
      area: tower
      doing: "{enemy} {is|are} still repeating a sermon from 1962, a word at a time."
      avoid: "A firm 'Amen' (WIL DR 6) and {it drops|they drop} off to sleep."
    - enemy: alleycat-specter
      area: crypt
      doing: "{enemy} {lies|lie} along a row of small graves, all for the same cat."
      avoid: "Leave flowers, and {it stops|they stop} to read the card."
    - enemy: garden-golem
      doing: "{enemy}, lately of the Garden of Rest, {waters|water} anyone lying down."
      avoid: "Stay upright and look well (PRE DR 8)."
  outsiders:
    - doing: "{enemy} came to the pet service and {has|have} been unbearable since the blessing."
      avoid: "Ask {it|them} to turn the other cheek (PRE DR 8)."
    - doing: "{enemy} {has|have} claimed sanctuary under a heap of harvest marrows."
      avoid: "Lay your weapons down, and slide them along with a foot."
  elite: "Christened, confirmed and on the committee."
  feud: "{rivals} did the brasses for thirty years, until {foe} got on the rota. Notice the shine (PRE DR 8)."
  finds:
    - {part: candle stick, recipe: burner-wand, area: chancel, text: "a candle stick, lit in memory of you."}
    - {part: used padding, recipe: sports-padding, area: nave, text: "used padding from a kneeler, full of please."}
    - {part: black fabric, recipe: stealth-hoodie, area: vestry, text: "black fabric, still shaped like a curate."}
  lock:
    door: "The key is kept in {key}, but carol singers (PRE DR 10) are always let in."
    key: "An iron key as long as a forearm is hidden under a small pebble."
  props:
    machine: {name: the crypt boiler, area: crypt}
    container: {name: the robe cupboard, area: vestry}
    screen: {name: the west window, area: nave}
    voice: the hearing loop
    catchphrase: "Do stay for coffee afterwards"
    notice: PLEASE REMAIN STANDING
    litter: confetti petals
    uniform: a choir surplice
    authority: the churchwarden
    ritual: sing all six verses of something
  quirks:
    - "Answers every remark with 'and also with you'."
    - "Died in Lent, but had already said yes to things."
    - "Hands you a hymn book whenever your hands are free."
    - "Forgives people slightly before they do it."
  situations:
    - title: Any Just Impediment
      type: rescue
      goal: chancel
      foe: bone-crow
      target: "{friend}"
      summary: "A lonely corpse mistook some weeding for a proposal. {friend} will go through with it rather than cause a scene."
      hook: "The whole haven has had a stiff white card, smelling of soil. It requests the pleasure at the marriage of {friend} to the late E. Tuckwell, today at three. {friend} only tidied the grave to be nice. {friend.his} bed is full of rice."
      objective: "Stop the wedding and bring {friend} home single."
      how: "Stand up and object (PRE DR 10), palm the ring (AGI DR 8), or find the late Tuckwell a better match. Whatever reason an objector gives becomes true."
      then: "Somebody has to tell Tuckwell, who has bought a double plot. Do it kindly (WIL DR 8), or be Hexed."
      scene: "{friend}, too polite to say anything, holds hands with a long shape in a sheet. {enemy} {bears|bear} the ring and {pecks|peck} latecomers."
      npc:
        role: verger
        area: vestry
        wants: "somebody to take over Thursdays. {npc.he} has done them since 1840."
        knows: "that Tuckwell has a spouse already, two plots along. Objecting on those grounds is only DR 6."
      clock:
        - "The organ strikes up. Everyone is wearing a carnation, and it has roots."
        - "Photographs. All are whisked to area 1 unless they pass STR DR 8."
        - "{friend} says 'I do'. The couple are at home in plot 62. Death does not part them."
      failure: "{friend} is married, and lives at the haven, but must spend Sundays underground."
      reward: "{friend}, and three tiers of fruit cake that will outlast the haven. Flowers come every year."
    - title: Good Clean Jumble
      type: recover
      goal: hall
      foe: alleycat-specter
      target: the beige cardigan
      summary: "{friend}'s old age was given to the jumble by mistake. The dead never had one, and are keen."
      hook: "A lady called for jumble: anything we weren't using. {friend} told her to have a rummage, and she left with a beige cardigan nobody had seen before. It was {friend.his} old age. {friend.his} lifeline now stops at about teatime."
      objective: "Get {friend}'s old age back before somebody buys it."
      how: "Elbow through the dead (STR DR 8) and pay 20p, or tease it out from under {foe} (AGI DR 10). Anyone else who tries it on is eighty until it is off."
      then: "A boy who died at nine has hold of one sleeve. Unpick him a year of it (AGI DR 8), and he lets go."
      scene: "The dead stand six deep at a trestle. On it lies the cardigan, decades of quiet afternoons in the weave. {enemy} {is|are} asleep on top."
      npc:
        role: jumble sorter
        area: crypt
        wants: "a donation: one thing from each character that they will miss."
        knows: "that helpers get first pick. Whoever carries in a tray of teas reaches the cardigan with no check."
      clock:
        - "Each character's boots acquire a sticker: 10p the pair."
        - "Everything must go. Each passes WIL DR 8 or one item of theirs is on sale in {goal}."
        - "Sold, to a boy who died at nine. It suits him. {friend} does not come in to tea."
      failure: "{friend} came in late for tea, but will never be old, and has stopped planting trees."
      reward: "{friend} will see ninety, and has knitted blankets for all to prove it. One sleeve has moth."
    - title: The Roof Appeal
      type: clear
      goal: graveyard
      foe: echo-bat
      target: the appeal thermometer
      summary: "The roof appeal ran out of money and has gone over to blood. The haven has been signed up to give nightly."
      hook: "The plywood thermometer outside the church has been stuck at £340 for years. This week the red has shot up. This week, too, the whole haven is pale, and faints on the stairs, and wakes wearing a sticker that says I GAVE."
      objective: "End the roof appeal while the haven can still stand up."
      how: "Fell it (STR DR 10; all nearby are drenched and Hexed), or paint in a lower target (INT DR 8) and make up the difference with 4 HP between you."
      choice:
        - "Send the blood home: it rains on the congregation for ever."
        - "Leave a pint each: the roof is mended, and blushes when you pass."
      scene: "The thermometer stands four metres tall, warm, with a pulse. {enemy} {flits|flit} back from the haven, heavy, to top it up."
      npc:
        role: parish treasurer
        area: nave
        wants: "the accounts signed by somebody who still casts a shadow."
        knows: "that nobody has claimed the Gift Aid. Tick the box on the thermometer's back and each HP given counts as two."
      clock:
        - "A small envelope appears in every pocket, with a needle in it."
        - "A retiring collection: the character with most HP gives 1d4 of it."
        - "Target reached. The new roof is pink and faintly downy. The haven cannot get out of bed."
      failure: "The haven is pale and must sit down a lot. All start the next mission 2 HP down."
      reward: "The haven's colour comes back, with enough lead for its gutters. Not everyone gets their own blood."
    - title: Rest in Peace
      type: discover
      goal: tower
      foe: signal-revenant
      target: the phone mast
      summary: "A phone mast in the tower is delivering the voicemail of the dead. They cannot sleep for being missed."
      hook: "Forty of the parish dead are at the haven's gate with their pillows. They are very sorry, and won't say what the matter is, but could they lie down here for a bit. It is a warm week, and more are coming down East Hill."
      objective: "Find out what is keeping the dead awake."
      how: "Listen in (WIL DR 10), or read the mast's log (INT DR 8). It is delivering every voicemail left for them since they died. There are 9,000."
      choice:
        - "Delete them all: the dead sleep, and nobody's goodbye arrives."
        - "Play them out: it takes all night, and one is in your voice."
      scene: "A phone mast hides among the bells, its cables running down into the earth. {enemy} {stands|stand} guard, murmuring 'it's only me'."
      npc:
        role: bell-ringer
        area: porch
        wants: "to borrow a phone. {npc.he} rings the same number every night."
        knows: "that {foe} {gets|get} about by phone and radio. Carry neither into {goal}, and {it|they} cannot Ping Jump."
      clock:
        - "The ground buzzes underfoot, twice, like something left on a table."
        - "One character hears a message they once left. They are Stunned in their next fight."
        - "The dead move in for good. They are no trouble, but the well has to be given up."
      failure: "Forty of the dead lodge in the haven's yard. They are no trouble, except in warm weather."
      reward: "The dead go home, digging the haven's potato bed on the way. One message is left. It is for you."
