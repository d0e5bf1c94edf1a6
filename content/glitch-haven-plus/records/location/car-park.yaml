- name: Car park
  signs: ["Stay-a-While Multi-Storey, Kent Road", "Priory Decks, Instone Road"]
  habitats: [street]
  areas:
    - {id: barrier, name: Entry barrier, zone: entrance, size: medium, furniture: [booths, road],
       text: "Your tickets class you as hatchbacks, and the biggest as a van. Here, the van has +1 STR and beeps when backing away."}
    - {id: pay, name: Pay station, zone: front, size: small, furniture: [machines, bins], beside: [barrier],
       text: "The machine takes coins, teeth and weekends. Feed it a weekend you were fond of to reroll a die. No change is given."}
    - {id: stairs, name: Stairwell B, zone: front, size: small, furniture: [stairs, lift], windowless: true,
       text: "The smell has lived here so long that it gets post. Read it a letter and it comes along, to leave one enemy Stunned."}
    - {id: ramp, name: Spiral ramp, zone: front, size: long, furniture: [road, cars],
       text: "Forty years of wing paint stripe the wall. Let off a handbrake (AGI DR 6) and a saloon rolls over any pursuer for 1d6."}
    - {id: family, name: Parent and child, zone: front, size: large, furniture: [cars, pillars], always: true,
       text: "Each people carrier has a tiny car tucked under it, suckling. Toss one at an enemy (AGI DR 8) and the mother follows: 1d6."}
    - {id: wash, name: Hand car wash, zone: back, size: medium, furniture: [barrels, cars, pipes],
       text: "Cherry soap, and nine hands in a bucket. Keep still for them (WIL DR 8) and the next hit on you slides off the wax."}
    - {id: long-stay, name: Long stay, zone: back, size: large, furniture: [cars, pillars], windowless: true,
       text: "Cortinas drip under stalactites. Wipe a windscreen and the family inside, still arguing, lends you a map of every level."}
    - {id: roof, name: Top deck, zone: back, size: large, outdoors: true, furniture: [cars, mast], level: 1,
       text: "Level 6, by the sign, but there are clouds below. Whatever you drop over the edge lands in any area you name."}
  hazards:
    - name: one-way system
      area: ramp
      text: "White arrows swim along the ground, and steel teeth rise behind them. Crossing is INT DR 8, or you meet one head on: 1d6 damage. They give way to anyone who signals with an arm, every time."
    - name: narrowing bay
      area: family
      text: "Two concrete pillars, furred with paint, edge together when nobody looks. Squeezing through is AGI DR 8, or take 1d4 damage and lose a button. They hold still if a helper stands behind, waving."
  mutations:
    - name: looping exits
      text: "Every EXIT arrow leads round to here again, one level up. Follow the one marked NO EXIT (WIL DR 8), or tick the clock."
    - name: shrine fragment
      text: "A pine air freshener hangs from nothing, with a halo. Unhook it reverently (WIL DR 8) for one reroll."
  natives:
    - enemy: steelback-fox
      area: long-stay
      doing: "{enemy} {is|are} lying across two bays, on purpose."
      avoid: "Leave a stiff note (INT DR 8) and {it moves|they move}, ashamed."
    - enemy: mirror-pigeon
      area: roof
      doing: "{enemy} {is|are} courting a wing mirror, and getting somewhere."
      avoid: "Polish anything and {it leaves|they leave} to foul it."
    - enemy: alleycat-specter
      area: family
      doing: "{enemy} {sleeps|sleep} in mid-air, where a warm bonnet was in 1998."
      avoid: "Tick like a cooling engine (PRE DR 6) and {it dozes|they doze} on."
    - enemy: hound-of-the-siren-pipe
      doing: "{enemy} {waits|wait} in a hatchback with the window down an inch."
      avoid: "Say 'two minutes, good boy' (WIL DR 8 to meet the eyes)."
  outsiders:
    - doing: "{enemy} {has|have} been looking for the car since Easter, and {is|are} past reason."
      avoid: "Name a level and a colour with confidence (PRE DR 8)."
    - doing: "{enemy} {stands|stand} in the last free bay, saving it for somebody."
      avoid: "Keep outside the white lines (AGI DR 6)."
  elite: "The four-wheel-drive model, never off-road."
  feud: "{rivals} had been indicating for that space when {foe} nipped in. Be a witness (PRE DR 8)."
  finds:
    - {part: meter pole, recipe: parking-meter-mace, area: pay, text: "a meter pole with nine minutes left on it."}
    - {part: mirror shards, recipe: reflective-armor, area: ramp, text: "mirror shards. Things in them are closer."}
    - {part: hose, recipe: blower-wand, area: wash, text: "a hose, drinking from a puddle."}
  lock:
    door: "A shutter, PERMIT HOLDERS ONLY: there is a permit in {key}, or forge one (INT DR 8)."
    key: "A permit is stuck to a windscreen that has no car round it."
  props:
    machine: {name: the pay machine, area: pay}
    container: {name: the valeters' water butt, area: wash}
    screen: {name: the convex mirror, area: stairs}
    voice: the help-point intercom
    catchphrase: "Please take your ticket"
    notice: DEAD SLOW
    litter: parking stubs
    uniform: a peaked cap
    authority: the night attendant
    ritual: reverse neatly into a bay
  quirks:
    - "Signals before changing the subject."
    - "Pats four pockets, in order, between sentences."
    - "Never stands still for long enough to count as parked."
  situations:
    - title: Maximum Stay Two Hours
      type: rescue
      goal: long-stay
      foe: steelback-fox
      target: "{friend}"
      summary: "{friend} stood still in a bay, so the car park has classed {friend.him} as a vehicle. {friend.he} is coming round to the idea."
      hook: "A yellow packet is stuck to the haven's gate. Inside is a photograph of {friend} tying a shoelace between two white lines, and another, three hours later, of the clamp. Unclaimed vehicles are crushed at six."
      objective: "Get the clamp off {friend} before the tow truck comes."
      how: "Lever it off (STR DR 10), or claim that {friend} was only unloading (PRE DR 8). The camera will want proof, so {friend.he} must be got to talk about {friend.his} childhood."
      then: "{friend} has been left with {friend.his} lights on. Bump-start {friend.him} down the ramp (STR DR 8)."
      scene: "{friend} kneels in bay 114, clamped at the ankle, a number plate coming through on {friend.his} back. {enemy} {is|are} sniffing {friend.him} over for spares."
      npc:
        role: traffic warden
        area: pay
        wants: "to be wished good morning. It would be a first."
        knows: "that hazard lights excuse anything. {foe} cannot attack anyone who spends a whole turn blinking."
      clock:
        - "Whenever the party stops to talk, white lines creep round their feet."
        - "The slowest character is clamped: moving costs 1 more AP until STR DR 8 frees them."
        - "The haven receives a neat, warm cube, and a bill for £280."
      failure: "{friend} unfolds from the cube over a week, but still has corners."
      reward: "{friend}, and a clamp for the haven's gate. {friend.his} eyes now stay on a minute after bedtime."
    - title: Headroom 2.1 Metres
      type: recover
      goal: family
      foe: mirror-pigeon
      locked: false
      target: the rain cloud
      summary: "The haven's rain misjudged the height bar, and is too ashamed to ask for help. It is raining itself away on Level 3."
      hook: "The first rain in seven weeks came in low over Dartford, heading for the haven's beans. Everyone was out with saucepans. They watched it slow down, indicate, and turn into the multi-storey. There is one day's water left."
      objective: "Get the rain out of the car park and lead it home."
      how: "Wring it thin enough to fit (STR DR 8; a failure is 1d4 shock), or see it out backwards, an inch at a time (PRE DR 10). After that it follows anyone holding washing."
      then: "It has lost its ticket. Get it under the exit barrier as fog, lying flat (INT DR 8), or it lets go on the spot."
      scene: "The cloud is wedged under a height bar, drizzling with embarrassment. {enemy} {has|have} taken it for a bird bath and {does|do} not share."
      npc:
        role: caravan owner
        area: stairs
        wants: "somebody to agree that it did look as if it would fit."
        knows: "that saying 'it's brightening up' brings a downpour, which drives {foe} out of {goal} for two rounds."
      clock:
        - "Thunder, somewhere on Level 3. Every wiper in the building starts."
        - "Water sheets down the ramps. Each character passes STR DR 8 or is swept to area 1."
        - "The cloud rains itself out into a drain. The haven's beans rattle in the wind."
      failure: "The haven is on a cup of water a day. All start the next mission 1 HP down."
      reward: "Full water butts. The cloud calls weekly, stays two hours, and never returns within four."
    - title: Somebody's Alarm
      type: clear
      goal: roof
      foe: hound-of-the-siren-pipe
      target: the beige hatchback
      summary: "The hatchback has been crying for help for nine nights, and only monsters have come. All that is wrong is a leaf."
      hook: "A car alarm has been going on top of the multi-storey for nine nights. It stops just long enough to give you hope. Nobody at the haven has slept, the sentry has shot a water butt, and last night things began to howl back."
      objective: "Stop the alarm for good, and see off whatever has answered it."
      how: "Beat {foe} and rip out the battery. Or do what nobody has ever done for a car alarm: go and ask if it is all right (WIL DR 10), and the howling ends too."
      then: "The leaf is still there, and would set off the next car. Lift it off without a tremor (AGI DR 8)."
      scene: "A beige hatchback sobs and flashes, alone in two hundred bays. A leaf has landed on it. {enemy} {sits|sit} alongside, taking the harmony."
      npc:
        role: sleepless motorist
        area: wash
        wants: "it understood that it's not {npc.his} car. It just sounds like it."
        knows: "that the key fob in {npc.his} pocket, which is a coincidence, locks the jaws of {foe} for one round."
      clock:
        - "The alarm stops. Let the players enjoy it. It starts again."
        - "Every car joins in. Nobody can be heard, so the players must mime their plans."
        - "The haven learns to sleep through alarms. On Friday it sleeps through its own."
      failure: "The haven sleeps through anything now. Enemies act first in the party's next fight."
      reward: "Sleep, and a car alarm for the haven's wall. It goes off only for real danger, and for one of the party."
    - title: Are You Going?
      type: discover
      goal: ramp
      foe: alleycat-specter
      locked: false
      target: the circling car
      summary: "A soul has been circling since 1974 for a space in the world. It heard {friend}'s keys, and thinks that {friend.he} is leaving."
      hook: "Since {friend} jingled some keys outside the multi-storey, a pair of headlights has followed {friend.him} everywhere at walking pace, indicating. There is no car behind them. Today {friend.he} feels that {friend.he} ought to be getting along."
      objective: "Find the car that the headlights belong to, and learn what it is waiting for."
      how: "Jump in (AGI DR 8) or flag it down (PRE DR 10). The driver was never born, for want of a space, and thinks {friend} is leaving one."
      choice:
        - "Wave it on: it will try the haven's oldest resident next."
        - "Budge up: one of you shares a body, and wakes in odd places."
      scene: "A car with no headlights creeps round the ramp, on tyres worn to string. Its driver has no face yet. {enemy} {rides|ride} the bonnet, spitting."
      npc:
        role: space counter
        area: pay
        wants: "to put up SPACES, just once. The sign has said FULL since 1974."
        knows: "that the sign counts people, not cars, and that the circling car stops dead for anyone carrying shopping."
      clock:
        - "An indicator ticks behind whoever has the fewest HP."
        - "The driver grows {friend}'s face. Getting into or stopping the car now has Disadvantage."
        - "{friend} pulls out. A stranger has {friend.his} bed, and has always had it."
      failure: "{friend} is back, double-parked: a stranger has the use of {friend.him} on weekdays."
      reward: "{friend} stays, and the haven keeps the headlights. They dip whenever anybody coughs."
