- name: Cinema
  signs: ["The Alhambra, Spital Street", "Starview 3, Kent Road"]
  habitats: [play, old]
  areas:
    - {id: foyer, name: Foyer, zone: entrance, size: large, furniture: [kiosk, pillars],
       text: "The COMING SOON posters show the party, running. Study one (INT DR 8) and you may reroll a die when the moment comes."}
    - {id: kiosk, name: Kiosk, zone: front, size: small, furniture: [counter, shelves, machines], beside: [foyer],
       text: "Cups come in Large, Larger and Habitable. One person can shuffle about under the last unseen, but it costs all their money."}
    - {id: stalls, name: Stalls, zone: front, size: large, furniture: [seats, screen], windowless: true, always: true,
       text: "The seats tip down, one by one, as something comes along the row. Stand to let it by, or take 1d4 from its knees."}
    - {id: screen-two, name: Screen Two, zone: front, size: medium, furniture: [seats, screen], windowless: true,
       text: "On the screen an audience sits watching you. When they scream 'behind you', they are right: no ambush works in here."}
    - {id: corridor, name: Long corridor, zone: front, size: long, furniture: [benches, bins], windowless: true, beside: [foyer],
       text: "Everything here is in slow motion. Walk abreast without looking back (PRE DR 8) and whatever is following you explodes: 1d6."}
    - {id: projection, name: Projection box, zone: back, size: small, furniture: [machines, shelves], level: 1, windowless: true,
       text: "Offcuts of film twitch in the hot dust. Splice them (INT DR 8) for a montage: one long job is done in eight seconds, to music."}
    - {id: pit, name: Organ pit, zone: back, size: medium, furniture: [organ, racks], windowless: true, beside: [stalls],
       text: "Spare sound effects hang on hooks: hooves, thunder, one well-known scream. Each can be taken, and heard once, anywhere."}
    - {id: alley, name: Fire exit alley, zone: back, size: long, outdoors: true, furniture: [bins, crates],
       text: "Night, rain and a saxophone, all in black and white. Narrate your own actions bitterly and wounds here do 1 less damage."}
  hazards:
    - name: popcorn drift
      area: kiosk
      text: "A chest-high dune ticks with unpopped kernels and stinks of hot butter. Creeping over is AGI DR 8, or it goes off: 1d4 fire and Burning. A thrown match pops the lot, for 1d6 to anything on it."
    - name: jump cut
      area: corridor
      text: "A white scratch hangs in the air, and a moth keeps skipping a yard. Timing it is INT DR 8, or arrive without the bit in between: 1d4 damage and Glitched. Sticky tape across the join mends it."
  mutations:
    - name: hostile furniture
      text: "A row of tip-up seats has got loose and hunts by snapping. All pass AGI DR 8 or take 1d4. A coat laid on one reserves it."
    - name: copied ability
      text: "The first ability used here is remade, louder and with a worse cast: {foe} can use it once."
  natives:
    - enemy: echo-bat
      area: stalls
      doing: "{enemy} {is|are} testing the surround sound: left, right, inside your head."
      avoid: "A really good 'shh' (PRE DR 8) shames {it|them} into silence."
    - enemy: plastic-wasp-swarm
      area: kiosk
      doing: "{enemy} {has|have} nested in a tub of pick-and-mix, posing as the shrimps."
      avoid: "Use the scoop provided, and never the fingers."
    - enemy: neon-rabbit
      area: foyer
      doing: "{enemy} {hops|hop} ahead with a torch, showing people to seats that aren't there."
      avoid: "Show any stub, and crouch as if seated until {it goes|they go}."
    - enemy: steelback-fox
      area: alley
      doing: "{enemy} got out of a car chase and {is|are} looking for boxes to go through."
      avoid: "Mime carrying a sheet of glass (PRE DR 8), then step aside."
  outsiders:
    - doing: "{enemy} came out of a 3D film and {is|are} still red down one side, blue the other."
      avoid: "Shut one eye and {it is|they are} too flat to hurt you."
    - doing: "{enemy} sneaked in by the fire door and {is|are} plainly under fifteen."
      avoid: "Ask for a date of birth, quickly (PRE DR 6)."
  elite: "Back for the sequel, on twice the budget."
  feud: "{rivals} had the ending spoilt by {foe}, in the queue. Make up a better one (INT DR 8)."
  finds:
    - {part: glass rod, recipe: frost-rod, area: projection, text: "a glass rod, with a sunset stuck in it."}
    - {part: black fabric, recipe: stealth-hoodie, area: stalls, text: "black fabric, left from a fade-out."}
    - {part: steel rods, recipe: exo-joint-frame, area: pit, text: "steel rods, humming in B flat."}
    - {part: battery, recipe: nailgun-launcher, area: foyer, text: "a battery, in an usherette's torch."}
  lock:
    door: "A velvet rope, hard as iron: the ticket is in {key}, or AGI DR 10 limbos it."
    key: "A ticket lies in sudden close-up, so it must be important."
  props:
    machine: {name: the popcorn maker, area: kiosk}
    container: {name: the ticket booth, area: foyer}
    screen: {name: the poster case, area: corridor}
    voice: the trailer voice
    catchphrase: "In a world where hope is gone"
    notice: NO TALKING DURING THE FEATURE
    litter: ticket stubs
    uniform: a pair of 3D glasses
    authority: the chief usher
    ritual: sit through the adverts
  quirks:
    - "Is badly dubbed, and finishes speaking too early."
    - "Keeps asking who that is and what they were in."
    - "Has flashbacks, which everyone has to wait through."
    - "Is replaced by a stunt double for stairs."
  situations:
    - title: Original Score
      type: clear
      goal: pit
      foe: echo-bat
      target: the cinema organ
      summary: "The cinema organ is scoring the haven, and life follows the music. It has got to the shark."
      hook: "The haven has background music, and events are keeping up with it. A comic tuba put the cook down the stairs. Violins have married two people who don't get on. Since dawn there have been two low notes, getting faster, near the water tank."
      objective: "Silence the cinema organ before the music peaks."
      how: "Slash the bellows (DR 10, 12 HP), or slide on to the bench and bring the tune to a happy ending (PRE DR 8, two successes). While anyone plays, {foe} can only sing along."
      then: "The last chord hangs unresolved, and so does everyone's pulse. Hum the note that it needs (INT DR 8)."
      scene: "The organ rises from the floor, lit like a jelly, its keys going down by themselves. {enemy} {roosts|roost} in the pipes, doing the high strings."
      npc:
        role: relief organist
        area: kiosk
        wants: "a page-turner, and never to hear {npc.his} own theme again. It is a sad one."
        knows: "that the music gives warning: when it goes quiet, duck. The first attack on each character then misses."
      clock:
        - "Each character gets a theme. It plays loudly whenever they try to hide."
        - "Stabbing violins. Whoever is last through each door takes 1d4 from nothing at all."
        - "The two notes meet. There are only four feet of water in the tank, but it is enough."
      failure: "There is something in the haven's water tank. Washing is done in pairs, with a harpoon."
      reward: "One pipe, hung at the haven's gate, plays a chord when a visitor is lying. It does it for one of you."
    - title: The Missing Reel
      type: recover
      goal: projection
      foe: loop-widow
      target: the can marked WEDNESDAY
      summary: "The haven's Wednesday was cut because it gave away the monster. The monster is still there, and prefers it this way."
      hook: "The haven went from Tuesday straight to Thursday, with a click. There is a new barricade, facing inwards. {friend} has a black eye and a crown. A slip from the cinema says 'Cut for length', and that the trims are burnt on Fridays. It is Friday."
      objective: "Bring back the haven's Wednesday."
      how: "Wind it off the spool unnoticed (AGI DR 10), or argue that the plot makes no sense without it (INT DR 8). It is nitrate: fire near it ticks the clock."
      choice:
        - "Splice it back in: everyone gets Wednesday's injuries, 1d4 each."
        - "Only watch it: nobody is hurt, but {friend} keeps the crown."
      scene: "Film hangs in swags, and in each frame somebody you know is shouting. {enemy} {runs|run} Wednesday through {its|their} legs, snipping out the best bits."
      npc:
        role: film censor
        area: screen-two
        wants: "to see one thing all the way through, with nobody getting hurt."
        knows: "that {foe} {freezes|freeze} for a round at a shout of 'cut', once. {npc.he} has seen Wednesday, and won't meet your eye."
      clock:
        - "Click. The party is in the next area, out of breath, and somebody is holding a fish."
        - "The next fight is cut. The party has won, and each has lost 1d6 HP."
        - "Wednesday burns. Whatever the barricade was for is still on the inside."
      failure: "Nobody knows what is in the haven's loft. It has started sending down for things."
      reward: "The haven watches it on a sheet, and learns what is in the loft, and what it fears. In one frame, it waves."
    - title: Two Days from Retirement
      type: rescue
      goal: stalls
      foe: steelback-fox
      target: the big screen
      summary: "{friend} has been cast as the partner who dies to motivate the hero. Every nice thing {friend.he} says brings it closer."
      hook: "{friend} sat too near the front, and is now in the film. It is a small part, as the hero's partner. The lookout watched through the doors for a bit, and says that {friend.he} has just shown everyone a photo of the boat {friend.he} is going to buy."
      objective: "Get {friend} out of the film before the warehouse scene."
      how: "Climb in and drag {friend.him} out of shot (STR DR 8, under fire for 1d4), or shout {friend.him} a surname and a secret past (PRE DR 10). Main characters may leave when they like."
      then: "The plot still needs a loss. Give it something to avenge, such as a hat, and grieve properly (PRE DR 8)."
      scene: "{friend}, twenty feet high, is saying 'You wait here, I'll check round the back.' {enemy} {has|have} come off the last car chase and {is|are} revving in the aisle."
      npc:
        role: film buff
        area: foyer
        wants: "to tell somebody the ending. It takes WIL DR 6 to be polite about it."
        knows: "that no dog ever dies in this picture. Anyone on all fours and barking is safe from the film, but not from {foe}."
      clock:
        - "From {goal} comes a small cough, and {friend} saying that it's nothing."
        - "The shoot-out starts early. Entering any area is AGI DR 6, or 1d4 from a ricochet."
        - "The hero shouts {friend}'s name at the sky. It is on again at 5.40 and 8.15."
      failure: "{friend} walks out after the last showing, shot three times daily, and whistles in a wind."
      reward: "{friend} steps down, able to pick any lock with a hairpin. The boat turns up on the Darent, empty."
    - title: Subtitled Performance
      type: discover
      goal: screen-two
      foe: monitor-fiend
      target: the caption machine
      summary: "A boy called Sam was cropped off the edge of the haven when the picture was resized. Only the captions know that he is there."
      hook: "White words from the cinema have begun appearing at the haven, at knee height: [kettle boils], [Dennis sighs]. It was handy until they started in the empty storeroom. [knocking], they said, all week. [knocking, weaker]. Nobody can hear a thing."
      objective: "Find out who is knocking."
      how: "Scroll back the captions (INT DR 8), or ask aloud and read the reply (WIL DR 8). It is a boy, Sam, cropped off the edge of the picture. There is a dial."
      then: "The dial sticks short of WIDESCREEN. Get your fingers round the edge of the picture and pull (STR DR 8)."
      scene: "The haven's storeroom is showing, in a frame too narrow for it. Four fingertips grip the edge. {enemy} {types|type} the captions, and {adds|add} [intruders enter]."
      npc:
        role: lip-reader
        area: corridor
        wants: "people to face {npc.him} when they scream."
        knows: "that {foe} can only sense what gets a caption. Move without a sound (AGI DR 8) and you are not there."
      clock:
        - "The party gets subtitles, which say what they really mean. Lies now fail."
        - "Black bars close in from both sides. Every area is single file, and range drops to 3."
        - "[knocking stops]. A woman at the haven wonders why she has knitted a small jumper."
      failure: "The haven is a yard too narrow, and lays one place too many without knowing why."
      reward: "The haven is a yard wider each side: Sam, and a lost larder. [something else steps in], says the floor."
