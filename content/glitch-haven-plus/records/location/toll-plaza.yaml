- name: Toll plaza
  signs: ["The Crossing, A282 northbound", "Tunnel Approach, Junction 1a"]
  habitats: [street, signal]
  areas:
    - {id: shoulder, name: Hard shoulder, zone: entrance, size: long, outdoors: true, furniture: [road, wrecks],
       text: "The frontier of the Queue, a nation nine generations old. The orange phone grants visas, and answers one question about the road."}
    - {id: tailback, name: Middle lane, zone: front, size: large, outdoors: true, furniture: [road, cars], beside: [shoulder],
       text: "The cars have porches and thatch. Shout 'it's moving' and, once a lifetime, all roll an inch: 1d6 to an enemy's foot."}
    - {id: reservation, name: Central reservation, zone: front, size: long, outdoors: true, furniture: [plots, bushes],
       text: "An orchard, sprung from thrown cores. Three fruits are ripe, and dusted with sugar. Sucking one ends any condition."}
    - {id: coach, name: The old coach, zone: front, size: medium, furniture: [seats, toilets],
       text: "Parliament sits here, the back seat in opposition. Carry a motion (PRE DR 10) and one kind of enemy must, by law, act last."}
    - {id: booths, name: Toll booths, zone: front, size: large, outdoors: true, furniture: [booths, road], always: true,
       text: "Whichever lane you pick, the next is quicker. Let one character pick, and the rest act first in the next fight."}
    - {id: control, name: Control room, zone: back, size: medium, furniture: [screen, desks],
       text: "Burnt dust and forty monitors of the same jam. Type on the gantry keyboard (INT DR 8) and one enemy obeys three words."}
    - {id: tunnel, name: Tunnel mouth, zone: back, size: medium, furniture: [road, pipes], windowless: true,
       text: "It breathes in at dawn and out at dusk, smelling of Thurrock. Hold your breath right across (STR DR 8) and wish for one reroll."}
    - {id: bridge, name: Foot of the bridge, zone: back, size: large, outdoors: true, furniture: [pillars, road],
       text: "The cables play a note too low to hear. Open your coat (AGI DR 8) and the crosswind sets you down in any outdoor area."}
  hazards:
    - name: variable speed limit
      area: tailback
      text: "A red ring on a gantry flickers between 60 and 0, and your blood complies. Timing a dash is INT DR 8, or stop dead from the inside: 1d6 damage. Hang a coat over the camera and nobody need obey."
    - name: road rage
      area: bridge
      text: "A red haze hangs at head height, muttering about indicators. Walking through is WIL DR 8, or hit your nearest friend for 1d4. It lifts if anybody raises a hand in thanks, and means it."
  mutations:
    - name: looping exits
      text: "Every exit is a diversion, and the yellow signs lead back here. Ignore them with confidence (WIL DR 8), or tick the clock."
    - name: shrine fragment
      text: "A traffic cone is hung with offerings. No one living has seen the roadworks. Leave it a gift for one reroll."
  natives:
    - enemy: hound-of-the-siren-pipe
      area: shoulder
      doing: "{enemy} {wails|wail} up and down, late for an accident cleared in June."
      avoid: "Pull over to the left and look concerned."
    - enemy: wirehawk
      area: bridge
      doing: "{enemy} {perches|perch} on a yellow camera, stooping on whatever hurries."
      avoid: "Keep to a crawl the whole way past (WIL DR 8)."
    - enemy: glitch-rat
      area: reservation
      doing: "{enemy} {knows|know} a short cut, and {has|have} been on it for years."
      avoid: "Ask which way {it|they} came, and slip off during the answer."
    - enemy: trash-rat-titan
      area: tailback
      doing: "{enemy} {sells|sell} roses and grey pasties, and {takes|take} refusal badly."
      avoid: "Buy a pasty and be seen to finish it (STR DR 8)."
  outsiders:
    - doing: "{enemy} fell off a Dutch lorry and {has|have} been following the diversion since."
      avoid: "Hold up any arrow (PRE DR 6) and {it follows|they follow} that."
    - doing: "{enemy} {has|have} queued for six years and {suspects|suspect} you of pushing in."
      avoid: "Wave {it|them} ahead of you, with a little flash of a torch."
  elite: "Classed as an abnormal load."
  feud: "{rivals} let in {foe} at the merge, and got no wave. Give {it|them} one now (PRE DR 8)."
  finds:
    - {part: signpost, recipe: street-sign-spear, area: shoulder, text: "a signpost to THE NORTH, much prayed at."}
    - {part: plexiglass, recipe: riot-gear, area: booths, text: "plexiglass, pitted by thrown change."}
    - {part: belts, recipe: utility-harness, area: tailback, text: "belts, last unfastened for a funeral."}
  lock:
    door: "A striped barrier wants a tag from {key}. Or duck through behind a moth (AGI DR 10)."
    key: "A toll tag, somebody's heirloom, beeps on a velvet headrest."
  props:
    machine: {name: the last idling engine, area: tailback}
    container: {name: the ancestral roof box, area: reservation}
    screen: {name: the coach windscreen, area: coach}
    voice: the travel news
    catchphrase: "Allow extra time for your journey"
    notice: STAY IN LANE
    litter: travel sweets
    uniform: a car coat
    authority: the traffic officer
    ritual: play a round of I spy
  quirks:
    - "Asks 'are we nearly there yet' as a blessing."
    - "Winds down an imaginary window before speaking."
    - "Will not discuss a sister who married into Lane 3."
  situations:
    - title: With You Within the Hour
      type: rescue
      goal: tunnel
      foe: hound-of-the-siren-pipe
      target: "{friend}"
      summary: "The Queue has waited nine generations for a man in an orange jacket. It means to send {friend} into the tunnel to fix it."
      hook: "{friend} went to the Crossing to siphon petrol, wearing an orange jacket. Now three strangers in car coats are at the haven with gifts of screenwash. The Breakdown Man has come, they say, as foretold. He goes into the tunnel at dusk."
      objective: "Fetch {friend} back before the Queue sends {friend.him} on ahead."
      how: "Cut the tow ropes unseen (AGI DR 10), or prove {friend.him} a false prophet (INT DR 8): the true one would not have the part, and would have to come back on Tuesday."
      then: "Ten thousand faces still want a sign. Look under one bonnet and tell them to try it now (PRE DR 8)."
      scene: "{friend} is roped to a flatbed, crowned with air fresheners and pointed at the dark. The handbrake is a brick. {enemy} {provides|provide} the escort."
      npc:
        role: hereditary driver
        area: tailback
        wants: "to know what second gear is for. {npc.his} grandmother spoke of it."
        knows: "that the tunnel shuts for any vehicle on fire. One puff of smoke in {goal} sends {foe} off for two rounds."
      clock:
        - "Ten thousand horns sound the first hymn."
        - "The brick is drawn. The flatbed rolls, and boarding it is AGI DR 8."
        - "The tunnel swallows. The travel news reports a lane closed by {friend}."
      failure: "{friend} has been towed out of the tunnel, and will not say what the fault was."
      reward: "{friend}, and forty litres of tribute petrol. The Queue has started to turn its cars towards the haven."
    - title: Exact Money Only
      type: recover
      goal: booths
      foe: magpie-collector
      target: the coin basket
      summary: "{friend} dodged the toll, so the Crossing has kept {friend.his} right of way. It is a little green man, and is banked tonight."
      hook: "{friend} ducked under a barrier at the Crossing without paying, and has not been able to cross anything since: the road, the room, {friend.his} legs. Nothing crosses {friend.his} mind. Breakfast has been just across the table for three days."
      objective: "Get {friend}'s right of way back from the toll basket."
      how: "Reach in and grab the green man (AGI DR 10; a failure is 1d4), or throw in exactly £1.50, gleaned from the gutters (INT DR 8), and he comes out as the receipt."
      then: "The green man starts to flash. Run him over six lanes before he turns red (AGI DR 8)."
      scene: "In the throat of the basket, {friend}'s little green man goes round with the coins. {enemy} {works|work} the booth and {keeps|keep} whatever bounces out."
      npc:
        role: toll collector
        area: coach
        wants: "to touch a hand without there being a coin in it."
        knows: "that it is free after ten at night. Yawn, light a torch, and {foe} will knock off for two rounds."
      clock:
        - "A penalty notice finds the party. It has doubled while they read it."
        - "The debt passes on: crossing into another area costs each character a coin or 1 HP."
        - "The basket is emptied. {friend} will live for ever, in that half of the kitchen."
      failure: "{friend} can cross things again only if somebody presses a button, and waits."
      reward: "{friend} crosses the room to thank you. The basket coughs up a bucket of coins, two of them from eyelids."
    - title: Workforce in Road
      type: clear
      goal: bridge
      foe: wirehawk
      locked: false
      target: the old cone
      summary: "The whole Queue is caused by one cone, guarding one pothole. Something nests in it, so it has never been moved."
      hook: "The back of the tailback has reached the haven. It came up the path on Monday and is now in the corridor, where people stand one behind another, sighing. The privy is fifty minutes away. The front is somewhere by the bridge."
      objective: "Clear the lane closure at the front of the Queue, and whatever nests in it."
      how: "Drive off {foe} and uproot the cone (STR DR 8). Or fill the pothole, against a mighty urge to stand and look at it (WIL DR 10), and the cone packs up, nest and all."
      choice:
        - "Open all lanes: a nation drives off, and its grandmothers are left behind."
        - "Open one: the haven is clear, but the Queue knows that you could do more."
      scene: "One cone, mossy and tall as a steeple, shuts three lanes for a hole the size of a saucer. {enemy} {nests|nest} in the tip, on a clutch of amber lamps."
      npc:
        role: road mender
        area: reservation
        wants: "to finish this tea. {npc.he} has been blowing on it for eleven years."
        knows: "that {foe} cannot see anyone in hi-vis who is doing nothing. {npc.he} has one spare waistcoat."
      clock:
        - "The party finds that it is walking in single file."
        - "Down to one lane: in fights, only the character in front may attack in the first round."
        - "The haven is Lane 5. A child is born on the stairs, and will inherit the place."
      failure: "The haven's corridor is a contraflow. The next mission starts with a box ticked."
      reward: "The traffic moves, freeing the haven and a bread lorry. In the cone is a smaller cone, asleep."
    - title: Essex, 5 Mins
      type: discover
      goal: control
      foe: signal-revenant
      target: the gantry keyboard
      summary: "There is no Essex: the tunnel comes out at the back of the Queue. The signs are lying to bring in new blood."
      hook: "The signs over the Crossing have lit up: ESSEX NORMAL. SHOPS OPEN. YOUR MUM IS HERE. Half the haven has packed, and {friend} is handing out sandwiches for the journey. The rest would like somebody to check first."
      objective: "Find out what is really on the other side of the river."
      how: "Follow one car across the monitors (INT DR 8), or type the question and bear the reply (WIL DR 10). The tunnel comes out at the back of the Queue, which needs new blood."
      choice:
        - "Put the truth on the signs: the Queue has nothing left to wait for."
        - "Switch them off: the haven stays, and goes on wondering about Mum."
      scene: "Forty monitors show the jam. One shows Essex: a postcard, taped to a lens. {enemy} {types|type} the signs, trying each in a dead relative's voice."
      npc:
        role: lorry driver
        area: tailback
        wants: "to be told that {npc.he} hasn't passed that same burnt-out van before."
        knows: "that {foe} {travels|travel} by screen. Pull the red plug in {goal} (1 AP) and there is no jumping or draining."
      clock:
        - "A gantry lights up with a character's childhood nickname, and COME ON THEN."
        - "Everyone passes WIL DR 8 or walks off for Essex, and misses the next fight's first round."
        - "Twelve from the haven join the Queue. Their grandchildren sometimes wave."
      failure: "Those who left for Essex are back after a week, forty years older, and still hopeful."
      reward: "The haven unpacks, and can post its own news on the gantries. One sign still says SHE WAITED UP."
