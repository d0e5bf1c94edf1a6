- name: Marshes
  signs: ["Dartford Marshes, Joyce Green Lane", "Starling's Fireworks, Long Reach"]
  habitats: [green, water]
  areas:
    - {id: gate, name: Kissing gate, zone: entrance, size: medium, outdoors: true, furniture: [noticeboard, reeds, pond],
       text: "Beyond the mud, the old works' fireworks have gone wild and bred. A board lists the species: INT DR 8 to learn one enemy's HP."}
    - {id: hide, name: Bird hide, zone: front, size: small, furniture: [benches],
       text: "Through the slot, rockets dabble with their sticks in the air. Say 'ooh' and one perches on you. Thrown, it does 1d6, once."}
    - {id: reeds, name: Sparkler beds, zone: front, size: large, outdoors: true, furniture: [reeds, pond], beside: [gate],
       text: "Acres of grey wire, spitting in the wind. Pick one and write a word on the air: enemies lose 1 AP reading it. It works once."}
    - {id: sheds, name: Tin sheds, zone: front, size: large, outdoors: true, furniture: [shed, bushes, barrels],
       text: "Rusty huts stand well apart, so as to explode one at a time. One pair of felt overshoes is left: Advantage to sneak."}
    - {id: creek, name: Creek bed, zone: front, size: long, outdoors: true, furniture: [creek, boats, reeds], always: true,
       text: "Damp squibs lie in the mud, sighing. Dry one in an armpit and it will go off, gratefully, when told: one enemy is Stunned."}
    - {id: wall, name: Sea wall, zone: back, size: long, outdoors: true, furniture: [creek, benches, rubble],
       text: "The hospital ships are back, lit up and flying yellow flags. A nurse rows over, heals one person 1d6, and keeps them a bed."}
    - {id: magazine, name: Powder magazine, zone: back, size: small, furniture: [barrels, crates], windowless: true, beside: [sheds],
       text: "Bangers hibernate in the rafters in their thousands. Any noise above a whisper brings them down: 1d4 to all but the noisemaker."}
    - {id: barrier, name: Flood barrier, zone: back, size: medium, outdoors: true, furniture: [flood-gate, creek, generator], beside: [creek],
       text: "Two concrete towers hold up a gate like a guillotine. Crank it (STR DR 10) and a wave washes one hazard off the marsh."}
  hazards:
    - name: rutting Catherine wheels
      area: sheds
      text: "Scorched rings in the ground, and a rising whistle. Crossing the lek is AGI DR 8, or take 1d4 fire and be Burning. Nail one to a post (STR DR 6) and, as ever, it stops turning; the rest lose heart."
    - name: blue touchpaper
      area: reeds
      text: "A drift of blue flowers, each glowing at the tip. Picking a way through is INT DR 8, or go up with them and land for 1d6. They burn out if all retire and wait, which ticks the clock."
  mutations:
    - name: sideways gravity
      text: "Down has fallen over, like a rocket in a milk bottle. All pass AGI DR 8 or go off along the ground for 1d4."
    - name: hidden loot
      text: "One white flare hangs overhead, and the mud turns clear as tea. INT DR 8 spots an airman's flask: three nips, 2 HP each."
  natives:
    - enemy: flame-toad
      area: sheds
      doing: "{enemy} {goes|go} from fuse to fuse, pollinating."
      avoid: "Anyone wet through is of no interest."
    - enemy: bone-crow
      area: wall
      doing: "{enemy} {is|are} picking over spent rockets that came here to die."
      avoid: "Fizz (PRE DR 8). Nothing goes back to a lit one."
    - enemy: drain-serpent
      area: creek
      doing: "{enemy} {has|have} been at the Roman candles and {hiccups|hiccup} in green."
      avoid: "Count the hiccups (INT DR 8) and go by after the eighth."
    - enemy: glitch-rat
      area: hide
      doing: "{enemy} {is|are} passing as water vole, for the legal protection."
      avoid: "Whisper 'how rare' and write something down."
  outsiders:
    - doing: "{enemy} {was|were} blown here from Norway and {wears|wear} a numbered ring."
      avoid: "Keep low and downwind (AGI DR 8)."
    - doing: "{enemy} {was|were} fly-tipped, and {defends|defend} the mattress {it|they} came with."
      avoid: "Offer a better mattress; the ditch is full of them (STR DR 6)."
  elite: "Display grade. Stand back 25 metres."
  feud: "{rivals} saw the rare one first, and the record went to {foe}. Confirm the sighting (INT DR 8)."
  finds:
    - {part: candle stick, recipe: burner-wand, area: sheds, text: "a candle stick, Roman, still loaded."}
    - {part: treated fabric, recipe: fireproof-lab-coat, area: hide, text: "treated fabric, with a person-shaped scorch."}
    - {part: steel rods, recipe: exo-joint-frame, area: creek, text: "steel rods, from a biplane that missed."}
  lock:
    door: "A spiked sluice gate: its handle is in {key}, or wade round (STR DR 8)."
    key: "A sluice handle sticks out of a nest of warm, ticking eggs."
  props:
    machine: {name: the wind pump, area: creek}
    container: {name: the sightings cupboard, area: hide}
    screen: {name: the noticeboard glass, area: gate}
    voice: the flood warning
    catchphrase: "Stand well back"
    notice: KEEP TO THE PATH
    litter: rocket sticks
    uniform: a warden's bobble hat
    authority: the marsh warden
    ritual: look up and say 'ooh'
  quirks:
    - "Has no eyebrows, and draws on a pair to suit the news."
    - "Holds everything at arm's length, including hands."
    - "Notes the party in a book as 'probable juveniles'."
  situations:
    - title: Penny for the Guy
      type: rescue
      goal: sheds
      foe: flame-toad
      locked: false
      target: "{friend}"
      summary: "The marsh wants a guy, and {friend} was dressed for it. The longer {friend.he} sits there, the more of {friend.him} is straw."
      hook: "{friend} dozed off outside the haven in {friend.his} gardening clothes. This morning there is a heap of pennies on the spot, and the track of a pram heading for the marshes. All day, things have been dragging pallets the same way."
      objective: "Get {friend} off the bonfire before dark."
      how: "Climb the stack and cut the string (AGI DR 10), or build a better guy from your own clothes (INT DR 8) and {foe} will swap. It needs somebody's armor, for keeps."
      then: "The mask has taken. Peel it off without the face (AGI DR 8), and check that the right one is underneath."
      scene: "{friend} sits in an armchair on six metres of pallets, in a paper mask, leaking a little straw. {enemy} {is|are} warming up at the bottom."
      npc:
        role: hedgehog rescuer
        area: hide
        wants: "a promise that you will check underneath. Nobody ever checks."
        knows: "that no bonfire may be lit with a hedgehog in it. Call out 'hedgehog' and {foe} must spend a round looking."
      clock:
        - "Foil-wrapped potatoes are crawling towards {goal}, to get good places."
        - "The stack is lit. Anyone who climbs it is Burning."
        - "It is a lovely display. The haven watches from the roof, and can't help saying 'ooh'."
      failure: "{friend} has been raked out and restuffed, and must keep well back from the stove."
      reward: "{friend}, and a winter's firewood. {friend.he} rustles now, and cuts don't bleed so much as need restuffing."
    - title: Summer Visitor
      type: recover
      goal: reeds
      foe: bone-crow
      locked: false
      target: the pilot light
      summary: "The haven's pilot light thinks that it is a wild rocket, and means to migrate. It would not get past Sheppey."
      hook: "A skein of wild rockets went over the haven at dusk, calling. The pilot light listened, hopped out of the boiler and flew after them. Now nothing will catch: not matches, not flint. The flock is resting on the marsh, and leaves for Africa at dawn."
      objective: "Bring the haven's pilot light home, alight."
      how: "Stalk it with a jam jar (AGI DR 8), or hold down a thumb and click like a boiler (WIL DR 8) until it comes. It goes out if its carrier takes damage twice."
      choice:
        - "Shut the jar: it heats the haven, and beats on the glass each autumn."
        - "Let it fly a lap first: it comes back, and so does the whole flock."
      scene: "One small blue flame stands among a thousand roosting rockets, trying to look like a stick. {enemy} {has|have} spotted the weakling of the flock."
      npc:
        role: rocket ringer
        area: creek
        wants: "somebody to hold the next one while {npc.he} does its leg (1d4 fire)."
        knows: "that anything will roost in a milk bottle. Stand {npc.his} spare one in {goal}, and catching the flame has Advantage."
      clock:
        - "The first rockets go up, circle, and form a V."
        - "The party's own warmth grows restless. Everyone passes STR DR 8 or takes 1d4 cold."
        - "The flame goes up with the flock. It is very pretty. The haven eats raw turnip."
      failure: "Nothing at the haven will light until spring. No fire can be made in the next mission."
      reward: "Hot water, and a stove that lights itself. In spring there are six more flames, nesting in the curtains."
    - title: Tides in Arrears
      type: clear
      goal: barrier
      foe: drain-serpent
      target: the winding gear
      summary: "A nest has jammed the flood barrier, and the tides are backing up into people. They have to be let in singly."
      hook: "The flood barrier has been shut for three years, and two thousand tides are waiting behind it. They have begun to come in by other means. It is high water in the haven's teacups at 6.14, and {friend} has coughed up a small crab."
      objective: "Get the nest out of the barrier's works, and let the tides in one at a time."
      how: "Kill {foe}, or flush {it|them} out by dropping a lit firework down the overflow (AGI DR 10). The eggs go too."
      then: "Wind the gate up a hand's width and hold it there (STR DR 8). Any more, and a week comes in at once: 1d6."
      scene: "The tides stand stacked behind the gate like green plates, higher than the bridge. {enemy} {is|are} knotted through the winding gear, on eggs."
      npc:
        role: barrier keeper
        area: hide
        wants: "help with the apology. {npc.he} has to write one to the moon."
        knows: "that {foe} {strikes|strike} from three drains in {goal}. A boot in each (1 AP a boot) puts an end to Drain Lash."
      clock:
        - "Everyone's boots fill from the inside. There is a shrimp."
        - "It is high water in the lungs. Nobody can say more than three words at a time."
        - "All the tides come in. The haven is dry for two hours a day, and has mussels."
      failure: "The haven has high water twice a day, to the second stair, and a heron."
      reward: "The creek runs, and the haven has eels. One tide, from a night in 1953, is still waiting politely."
    - title: Count the Seconds
      type: discover
      goal: magazine
      foe: echo-bat
      target: the swollen powder keg
      summary: "Sunday's flash left its bang behind, and something is feeding it. It will grow until it is heard."
      hook: "On Sunday a flash over the marshes showed everyone their own bones. {friend} started counting, to see how far off it was, and has reached 340,000. There has still been no bang. The haven's dog has dug a hole and pulled its blanket in."
      objective: "Find out what has become of the bang."
      how: "Put an ear to the keg (WIL DR 8), or read the scorches (INT DR 10). The bang is a chick, left behind by its flash, and will grow until it is heard. It has a bung."
      then: "Ease the bung and let it out as a long, rude noise (AGI DR 8). Anyone who laughs jogs your arm."
      scene: "One keg has swollen to fill the room, and the silence round it makes your gums ache. {enemy} {flits|flit} in and out, feeding it stolen noises."
      npc:
        role: rocket packer
        area: sheds
        wants: "to be spoken to loudly. {npc.he} misses it."
        knows: "that a bang can be carried off safely in paper bags, and that bursting one leaves {foe} Stunned. {npc.he} has a dozen."
      clock:
        - "The party's footsteps go missing. Sneaking has Advantage."
        - "Voices are taken next. PRE checks fail unless the player acts them out."
        - "It arrives. The haven loses every window, and the word 'pardon' wears out."
      failure: "The haven has no windows, and everybody shouts. The party cannot sneak next mission."
      reward: "Six bangs in paper bags: 1d6 each, thrown. {friend} stops counting, then starts again, downwards."
