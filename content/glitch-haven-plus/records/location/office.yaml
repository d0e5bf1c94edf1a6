- name: Office
  signs: ["Medway Mutual, Home Gardens", "Synergon House, Crossways"]
  habitats: [office, signal]
  areas:
    - {id: reception, name: Reception, zone: entrance, size: medium, furniture: [counter, sofas, turnstiles],
       text: "Under the dusty lilies, the visitors' book has you signed in already. Cross out the leaving time and all heal 1 HP, once."}
    - {id: open-plan, name: Open plan, zone: front, size: large, furniture: [desks, cabinets], always: true, beside: [reception],
       text: "Jackets sit typing at every desk with nobody in them. Take a seat and look busy (PRE DR 8) to be ignored by anything."}
    - {id: kitchen, name: Kitchenette, zone: front, size: small, furniture: [kitchen, freezers, tables],
       text: "The fridge hums, furred with notes. A yoghurt marked KEITH'S heals 1d4, but after that Keith knows."}
    - {id: breakout, name: Breakout space, zone: front, size: medium, furniture: [sofas, pool-tables],
       text: "The beanbags are warm and slowly breathing. Throw one (STR DR 8) and it swallows its target for a round."}
    - {id: copy-room, name: Copy room, zone: back, size: small, furniture: [machines, shelves], windowless: true,
       text: "Ozone, and a green light sweeping the ceiling. Copy your face and the sheet will keep watch, and scream."}
    - {id: boardroom, name: Boardroom, zone: back, size: medium, furniture: [long-table, screen],
       text: "A conference phone asks who has just joined. Give any name and it reads out that creature's HP and worst appraisal."}
    - {id: servers, name: Server room, zone: back, size: medium, furniture: [servers], windowless: true,
       text: "A freezing gale, smelling of pennies. Turn a rack off and on again (INT DR 8) to untick one box of the clock, once."}
    - {id: smokers, name: Smokers' corner, zone: back, size: small, outdoors: true, furniture: [benches, bins],
       text: "Three columns of smoke stand gossiping in the drizzle. Offer a light and they say what lies behind any one door."}
  hazards:
    - name: hot desks
      area: open-plan
      text: "The desks glow dull red and the carpet tiles are curling. Crossing is AGI DR 8, or take 1d4 fire and be Burning. Booking one on the wall tablet (INT DR 8) cools a path."
    - name: reply-all storm
      area: breakout
      text: "Memos circle at head height, each asking to be taken off the list. Crossing is AGI DR 8, or take 1d4 damage and be Bleeding. One full minute with nobody speaking (WIL DR 8) settles it."
  mutations:
    - name: hostile furniture
      text: "The swivel chairs have unionised, and advance spinning. All pass AGI DR 8 or take 1d4. Pull a lever and they sink, hissing."
    - name: copied ability
      text: "Somebody takes the credit for the first ability used here: {foe} can use it once, and {is|are} praised for it."
  natives:
    - enemy: monitor-fiend
      area: open-plan
      doing: "{enemy} {hangs|hang} by {its cable|their cables}, asking for a new password."
      avoid: "Offer one with a capital, a number and a secret (INT DR 8)."
    - enemy: printer-golem
      area: copy-room
      doing: "{enemy} {kneels|kneel} in drifts of blank paper, begging for cyan."
      avoid: "Anything blue buys {its|their} tearful friendship."
    - enemy: wirehawk
      doing: "{enemy} {is|are} lining a nest with ties, some still knotted."
      avoid: "{It stoops|They stoop} only on people who seem to be leaving early."
  outsiders:
    - doing: "{enemy} {was|were} sent by the agency and {has|have} been given nothing to do."
      avoid: "Hand over any task at all (PRE DR 8)."
    - doing: "{enemy} came up in the lift from a floor that the building lacks."
      avoid: "Say 'going down' (PRE DR 8) and {it shuffles|they shuffle} off."
  elite: "Promoted well beyond all competence."
  feud: "{rivals} did all the work, and the credit went to {foe}. Say so, copying in everyone (PRE DR 8)."
  finds:
    - {part: desk fan, recipe: blower-wand, area: open-plan, text: "a desk fan labelled DO NOT BORROW."}
    - {part: wiring, recipe: circuit-pike, area: servers, text: "wiring, plaited by someone on hold."}
    - {part: drawer rails, recipe: compound-scrap-bow, area: copy-room, text: "drawer rails, from the mythical Tray 5."}
  lock:
    door: "A card reader blinks red: the pass is in {key}, or PRE DR 10 tailgates a draught."
    key: "A door pass lies face up. Its photo follows you about."
  props:
    machine: {name: the photocopier, area: copy-room}
    container: {name: the staff fridge, area: kitchen}
    screen: {name: the boardroom screen, area: boardroom}
    voice: the hold message
    catchphrase: "Your call is important to us"
    notice: PLEASE WASH YOUR OWN MUG
    litter: sticky notes
    uniform: a lanyard
    authority: the regional director
    ritual: sign somebody's leaving card
  quirks:
    - "Mouths silently until told 'you're on mute'."
    - "Carries a mug everywhere, so as to seem busy."
    - "Calls the end of the world 'the restructure'."
  situations:
    - title: Any Other Business
      type: rescue
      goal: boardroom
      foe: monitor-fiend
      target: "{friend}"
      summary: "The meeting has no agenda, so it cannot end. All the chairs were once people who looked in for five minutes."
      hook: "{friend} put {friend.his} head round a door to ask about batteries and was invited to stay for five minutes. That was Thursday. The minutes reach the haven hourly, and the latest lists {friend.him} under 'Furniture'."
      objective: "Get {friend} out of the meeting."
      how: "Take the chair and close the meeting (PRE DR 10, two successes), or wheel {friend.him} out, seat and all (STR DR 8), while somebody else asks a question."
      then: "A voice asks if there is anything else. Everybody must keep quiet for ten seconds (WIL DR 8)."
      scene: "Slide 9,114. {friend} is nodding, upholstered to the elbows. {enemy} {is|are} presenting, and {lashes|lash} anyone who looks at the door."
      npc:
        role: minute-taker
        area: kitchen
        wants: "a decent biscuit. There have been only pink wafers for a year."
        knows: "that nobody booked {goal}. Claim to have it from two o'clock and {foe} {loses|lose} a round apologising."
      clock:
        - "The party is sent an invitation. It has already been accepted."
        - "Castors sprout from {friend}'s heels. Whoever spoke last is Stunned by an action point."
        - "The motion is carried. {friend} is a very comfortable chair."
      failure: "{friend} has been wheeled home, and is mostly a person again, with lumbar support."
      reward: "A crate of batteries. {friend} still sinks two inches if you press behind {friend.his} knee."
    - title: Original Document
      type: recover
      goal: copy-room
      foe: photocopier-spider
      target: the original
      summary: "{friend} left {friend.his} face in the copier, and somebody pressed 500. Each pass wears the original thinner."
      hook: "{friend} came back from the paper run in black and white. So did the next one. Six of {friend.him} came to breakfast, each fainter than the last, and they agree on one thing: {friend.he} left {friend.his} face on the glass."
      objective: "Fetch {friend}'s real face from the photocopier."
      how: "Lift the lid between flashes (AGI DR 10), or cancel the job (INT DR 8, two successes). Anyone who fails is copied, and the copy tells tales."
      then: "There are nine faces in the tray, all pleading. Pick the one that is not warm (INT DR 8)."
      scene: "Under the lid a face blinks at each pass of the light. The counter reads 7 of 500. {enemy} {crouches|crouch} above, collating limbs."
      npc:
        role: repair engineer
        area: breakout
        wants: "a signature on {npc.his} job sheet, so that {npc.he} can stop existing here."
        knows: "that saying 'it's urgent' in {goal} jams the copier, and {foe}, for one round."
      clock:
        - "A grey {friend} wanders past, slightly askew, and asks to be recycled."
        - "The toner runs low. Colour drains from the party, and all are Glitched for a round."
        - "The original wears through. The haven has 500 more mouths, none of them quite {friend}."
      failure: "The haven has kept the clearest {friend}, who has a line down one side."
      reward: "The copies stay on as night watch, until it rains. The face goes back on almost straight."
    - title: Out of Office
      type: discover
      goal: servers
      foe: printer-golem
      target: the mail server
      summary: "The mail server is covering for dead staff by booking the living. {friend} starts on Monday, and the body is not required."
      hook: "Every dead phone in the haven lit up at nine with the same reply: 'I am away from my body until Monday. For anything urgent, come to the office.' It is signed by {friend}, who is standing right there, and has begun to pack."
      objective: "Learn who is sending the replies, and where {friend} is going."
      how: "Trace the message (INT DR 10), or snatch a printout (AGI DR 8). The server is booking the living as cover for dead staff. It thinks that they are off sick."
      choice:
        - "Decline for {friend}: the server tries the next name, which is yours."
        - "Tell it that they are dead: it has to write to all the families."
      scene: "One rack wears a tie and sighs through its fans. {enemy} {prints|print} each message it sends and {eats|eat} the evidence."
      npc:
        role: IT technician
        area: smokers
        wants: "the party to raise a ticket first. Any ticket: bus, raffle, parking."
        knows: "that the password is Password2, which makes tracing anything in {goal} DR 6."
      clock:
        - "Each character finds a payslip in a pocket, dated next month."
        - "{friend} arrives in area 1 in a smart jacket, asleep, and walks towards {goal}."
        - "It is Monday. {friend}'s jacket sits down at a desk; the rest is not seen again."
      failure: "{friend} has been let go after a week's trial, and now sleeps from nine to five."
      reward: "The server, relieved, relays the haven's radio across town. It copies in somebody called Keith."
