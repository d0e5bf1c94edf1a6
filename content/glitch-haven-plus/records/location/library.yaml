- name: Library
  signs: ["Borough Lending Library, Market Street", "The Pilbeam Free Library, Temple Hill"]
  habitats: [school, old]
  areas:
    - {id: desk, name: Issue desk, zone: entrance, size: medium, furniture: [counter, trolleys],
       text: "The date stamp thumps on alone. Anything can be borrowed here: take a stranger's knack for Advantage on one check, due back today."}
    - {id: fiction, name: Fiction, zone: front, size: large, furniture: [shelves], always: true, beside: [desk],
       text: "It rains in Crime, and Romance is stifling. Tell a lie between these shelves (PRE DR 8) and it holds until you leave them."}
    - {id: children, name: Children's corner, zone: front, size: medium, furniture: [sofas, bookcases],
       text: "Small dents wait in a ring of cushions. Start a story and everything in earshot sits down until you say 'um' (INT DR 8 a round)."}
    - {id: reading, name: Reading room, zone: front, size: large, furniture: [long-table, bookcases],
       text: "Five damp overcoats share a radiator and tomorrow's paper. Wait your turn (a tick of the clock) to read where every enemy is."}
    - {id: computers, name: Computers, zone: front, size: small, furniture: [desks, machines],
       text: "Each screen says you have five minutes left. One means in general. Ask for longer (INT DR 8) and heal 1d4, once."}
    - {id: local, name: Local history, zone: back, size: small, furniture: [cabinets, desk, machines],
       text: "The microfiche smells of vinegar and shows this room, from above. Wind it back (AGI DR 6) to watch whatever last came through."}
    - {id: stack, name: Reserve stack, zone: back, size: long, furniture: [racks], windowless: true,
       text: "Rolling shelves of things returned: accents, appetites, a marriage. Spin the handle (STR DR 8) to shut an aisle on somebody, 1d6."}
    - {id: van, name: Mobile library bay, zone: back, size: medium, outdoors: true, furniture: [buses, crates],
       text: "The van drips, back from villages that drowned. Step into its wet atlas (INT DR 8) to come out in any area already seen."}
  hazards:
    - name: accumulated fines
      area: fiction
      text: "A dune of 10p pieces, trickling at the crest. Wading over is STR DR 8, or it slides: 1d6 damage. Own up to a book you never took back, and it drains away into your pockets: Slowed."
    - name: the large print
      area: reading
      text: "Letters the size of gates creak overhead on a sagging line. Passing under is AGI DR 8, or a capital falls: 1d4 damage and Stunned. Seen through anybody's glasses, backwards, they shrink."
  mutations:
    - name: looping exits
      text: "Whoever leaves is returned, and reshelved here by surname. Renew yourself at the exit (INT DR 8), or tick the clock."
    - name: copied ability
      text: "The first ability used here goes out on loan: {foe} can use it once, and will bring it back with jam on."
  natives:
    - enemy: glitch-rat
      area: fiction
      doing: "{enemy} {is|are} eating the last page out of a pile of whodunnits."
      avoid: "Threaten to say who did it (PRE DR 6)."
    - enemy: monitor-fiend
      area: computers
      doing: "{enemy} {tries|try} to scan the spine of whoever walks by."
      avoid: "Lie face down and perfectly flat (WIL DR 8) to be issued."
    - enemy: bone-crow
      area: local
      doing: "{enemy} {is|are} tracing {its|their} family tree, one bone at a time."
      avoid: "Prove that you are a cousin (INT DR 8). You are."
    - enemy: echo-bat
      area: reading
      doing: "{enemy} {hangs|hang} from a SILENCE sign, swollen with held-in noise."
      avoid: "Go by in socks. Boots need AGI DR 10."
  outsiders:
    - doing: "{enemy} came on inter-library loan from Gravesend, a slip still tucked in."
      avoid: "Say that you only reserved the sequel (PRE DR 8)."
    - doing: "{enemy} {is|are} only in here for the warm, behind an upside-down atlas."
      avoid: "Do not ask if {it needs|they need} any help."
  elite: "Hardback, and unabridged."
  feud: "{rivals} saw a corner turned down by {foe}, and cannot forgive. Be shocked, quietly (PRE DR 8)."
  finds:
    - {part: drawer rails, recipe: compound-scrap-bow, area: local, text: "drawer rails, from Aardvark to Abattoir."}
    - {part: reinforced stitching, recipe: sports-padding, area: stack, text: "reinforced stitching from a tough read."}
    - {part: foam pads, recipe: stealth-hoodie, area: children, text: "foam pads, from a caterpillar who ate on."}
  lock:
    door: "BY REQUEST ONLY. A signed slip is in {key}, or INT DR 10 forges the shelfmark."
    key: "A signed request slip marks somebody's place in a sandwich."
  props:
    machine: {name: the microfiche reader, area: local}
    container: {name: the big-book box, area: children}
    screen: {name: the self-issue screen, area: desk}
    voice: the talking book
    catchphrase: "The library closes in ten minutes"
    notice: NO TALKING ABOVE A WHISPER
    litter: bookmarks
    uniform: a chain for glasses
    authority: the borough librarian
    ritual: give back something borrowed
  quirks:
    - "Adds 'said' and a name after everything you say."
    - "Has a borrowed voice, and is dreading the 14th."
    - "Nudges the party into alphabetical order."
  situations:
    - title: Reserved by Another Reader
      type: recover
      goal: stack
      foe: printer-golem
      target: the recalled word
      summary: "The haven's word for help was only ever on loan. The other reader is something on the marshes that wants it for bait."
      hook: "A postcard says that a word the haven has had out since 1974 is wanted by another reader. Nobody could think which. Then {friend} fell down the cellar steps and lay there all night, calling 'Hello' and 'Excuse me'."
      objective: "Bring the missing word home before it goes out again."
      how: "Renew it by defining it without using it (INT DR 8), or haul it off the shelf (STR DR 10: it is heavily used). Until then, no player may say 'help'."
      choice:
        - "Take it home: the thing on the marshes will come to ask for it."
        - "Leave it 'please' instead: the haven is safe, and very abrupt."
      scene: "HELP lies on the reservations shelf in a rubber band, hoarse and much mended. {enemy} {is|are} printing it a new label, and {wants|want} no fuss."
      npc:
        role: shelver
        area: fiction
        wants: "a word for what {npc.he} feels. It has been out since spring."
        knows: "that the other reader would settle for 'assistance'. Leave that word instead, for good, and no check is needed."
      clock:
        - "'Left' and 'right' are recalled as well. The party must point."
        - "'Duck' goes. The first attack in each fight has Advantage against the party."
        - "It is issued. Far out on the marshes, something begins to use it, very convincingly."
      failure: "Nobody at the haven can call for help. Next mission, no player may say the word."
      reward: "The word, and a dictionary that keeps the rest safe. The other reader is next on the list."
    - title: Biography, A to Z
      type: rescue
      goal: reading
      foe: glitch-rat
      target: "{friend}"
      summary: "{friend} was catalogued by mistake, and is being read by something quick. When it gets to the end, so does {friend.he}."
      hook: "{friend} went to join the library and put {friend.his} name in the wrong box. Now people at the haven keep finding that they know things: {friend.his} first kiss, what {friend.he} did at Margate. Somebody is reading {friend.him}, and fast."
      objective: "Get {friend} back before the reader reaches the end."
      how: "Spoil the ending so that the reader gives up (PRE DR 8), or snatch {friend.him} as a page turns (AGI DR 10). Called by name, {friend.he} unfolds."
      then: "Some pages have come loose. Put {friend.his} twenties back in order (INT DR 8), or a better order."
      scene: "{friend} lies open on the table, 300 pages long, blinking. A wet, unseen finger turns one. {enemy} {is|are} nibbling the later years."
      npc:
        role: book mender
        area: children
        wants: "to tape up the party's corners. It takes a minute, and is oddly nice."
        knows: "that the reader cannot abide a dog in danger. Claim that one is coming up and spoiling the ending has Advantage."
      clock:
        - "Chapter nine. Everybody now knows what {friend} really thinks of them."
        - "The party comes into the story. The reader looks up: AGI in {goal} has Disadvantage."
        - "The reader shuts {friend} with a sigh, and thinks the ending was rushed."
      failure: "{friend} has been returned with a cracked spine, and knows how it all turns out."
      reward: "{friend}, who now has an index and can find anything in the stores. Under 'death' there are two entries."
    - title: Quiet, Please
      type: clear
      goal: fiction
      foe: echo-bat
      target: the great Shh
      summary: "A century of shushing has built up, and has gone out to find the noise. It counts a pulse as talking."
      hook: "The birds went first, then the river. A silence is spreading from the library at a street an hour, with an edge you can put your head through. It reaches the haven at dusk. A fox that stayed inside it too long had no heartbeat."
      objective: "Break the silence at its source."
      how: "Make three different noises in its face, each a DR 8 check with a different stat. Or feed it the one sound that it cannot bear: a sweet, unwrapped slowly (WIL DR 10)."
      then: "It bursts, and every sound it swallowed is coming. Get under something with your mouth open (AGI DR 8), or 1d6."
      scene: "A century of shushing hangs between the shelves, grey, with one finger raised. {enemy} {brings|bring} it stray sounds to smother."
      npc:
        role: rhyme-time leader
        area: children
        wants: "everybody to join in with the actions. {npc.he} will wait."
        knows: "where the tambourines were buried: under {npc.his} chair. The lot, dropped at once, count as two noises."
      clock:
        - "Footsteps stop working. Speech arrives on slips of paper."
        - "Hearts are asked to keep it down. Each passes STR DR 8 or takes 1d4."
        - "The hush closes over the haven. Its alarm bell swings all night, and nobody comes."
      failure: "The haven can only whisper. Nobody can shout a warning in the next mission."
      reward: "A jar of leftover hush, enough to hide the haven for one night. Keep it away from the cots."
    - title: Home Delivery Service
      type: discover
      goal: van
      foe: alleycat-specter
      target: the driver's clipboard
      summary: "A dead, housebound reader asked the van for something about real people. It brings her six a night, and she is a slow reader."
      hook: "People are going from their beds at the haven, six at a time, and coming back by morning with a crick in the spine and a tea ring on the chest. They remember a lamp. Last night only five came back. The sixth, says a note, is renewed."
      objective: "Learn who is borrowing people, and what would satisfy them."
      how: "Decipher the round (INT DR 10), or be borrowed for a minute (WIL DR 8). It is Mrs Orde, housebound and long dead, who asked for 'real people'. She is lonely."
      choice:
        - "Visit her weekly: one of you is always a little dog-eared."
        - "Recommend another haven: it works, and you will meet them one day."
      scene: "The van idles, its shelves fitted with six pillows. A clipboard hangs in the cab. {enemy} {slides|slide} about the seats, smelling of lavender."
      npc:
        role: van driver
        area: local
        wants: "a hand with the lifting. People are heavier than Westerns."
        knows: "that {foe} {belongs|belong} to the borrower, and will leave {goal} at the sound of a fork on a tin."
      clock:
        - "A date label appears inside each character's coat, with several stamps on it."
        - "The tallest character is reserved, and is Slowed in any fight until the van is reached."
        - "The van goes. The borrower has found an author she likes, and orders the whole family."
      failure: "The haven's people are all back, overdue, with the good bits underlined."
      reward: "The sixth sleeper, and a box of manuals every month. Somebody has pencilled 'Too sad' behind his ear."
