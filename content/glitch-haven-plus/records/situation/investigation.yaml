- name: On Loan
  location: museum
  scenario: investigation
  type: discover
  goal: store
  foe: mirror-pigeon
  target: the display case
  summary: "The museum is preparing a show on the haven's last days, and borrowing the exhibits early. {npc} signed the loan forms, thinking that it was an honour."
  hook: "Things are vanishing from the haven: the ladle, the rota, the door bar. Each leaves a neat card saying 'Removed for display'. This morning there was a card in {friend}'s bed, though {friend.he} was still in it. It gives Friday's date."
  objective: "Find out who is lending the haven away, and stop the loan."
  clues:
    - {area: foyer, text: "A poster still wet, its small print backwards (INT DR 8).", shows: "'The Last Haven', from the Store, with thanks to a guide."}
    - {area: romans, text: "The stoker under the floor saw a trolley go by (PRE DR 8).", shows: "A volunteer's lanyard, wheeling a ladle to the Store."}
    - {area: parlour, text: "A blotter, just beyond the red rope (AGI DR 8).", shows: "{npc}'s signature, forty times, and a shelf number."}
  answer: "{npc} signed for it all. The case is behind the last rack in {goal}, and only the lender can recall a loan."
  scene: "Behind the racks is the haven's kitchen, under glass, with thirty empty stands. {enemy} {is|are} trying out poses for the residents."
  how: "Get {npc} to own up and come (PRE DR 8), or forge {npc.his} signature on a recall slip (INT DR 10)."
  then: "Lift the glass (STR DR 8) while {foe} {defends|defend} it. A failure drops it: 1d4 to the lifter."
  npc:
    role: volunteer guide
    area: parlour
    wants: "to see {npc.his} name on a wall, even in small letters."
    knows: "what {npc.he} signed, and admits it to anyone with two clues. {foe} will not attack a lanyard."
  clock:
    - "A small number appears beside each character, on a pin."
    - "Each character's best item is replaced by a replica: Disadvantage on its next use."
    - "The exhibition opens. It is very moving, and {friend} is the highlight."
  failure: "{friend} is returned after a week on show, varnished, and cannot bear to be touched."
  reward: "Everything back, cleaned and numbered. The catalogue gives the haven's dates, and the second is smudged."
  document:
    title: an exhibit label
    area: foyer
    text: |
      LADLE
      Steel, early Glitch period. Lent by a friend of the museum.
      Note the wear on the handle. These people ate together every night, and seem to have had no idea.
      Please do not touch. Please do not warn them.

- name: A Man of Straw
  location: allotments
  scenario: investigation
  type: discover
  goal: compost
  foe: bone-crow
  target: the scarecrow
  summary: "The scarecrow faked his own murder, to get a sit-down. He did all the frightening in the district, and without him nothing is afraid of anything."
  hook: "The allotments' scarecrow has been found in pieces, with a fork in his chest. Since then nothing has been scared. Mice stroll over the cat. The haven's toddlers are playing on the roof, and {friend} has gone to see what the live rail tastes like."
  objective: "Find out who killed the scarecrow, while anyone is still careful."
  clues:
    - {area: plot-13, text: "The body, if you know your bedding (INT DR 8).", shows: "It is hay. He was straw, and straw leads to the heap."}
    - {area: greenhouse, text: "The tomatoes saw it all, but hate to gossip (PRE DR 8).", shows: "He stuck the fork in himself, and asked where was warm."}
    - {area: gate, text: "A form, pinned high on the noticeboard (AGI DR 8).", shows: "His 40th request for leave, refused. Address: Bay 2."}
  answer: "Nobody did. He stuffed a double, and is lying in the warm in {goal}, with his arms by his sides."
  scene: "Two boots stick out of the heap, crossed at the ankle. {enemy} {stands|stand} on his chest, pulling out straws, with no respect at all."
  how: "Get {foe} off him, or scream at the sight of him, so well that he feels it again (PRE DR 10)."
  choice:
    - "Put him back up: he will never forgive you, and he knows your fears."
    - "Give him Sundays off: one of the party must stand in, arms out."
  npc:
    role: plot holder
    area: greenhouse
    wants: "{npc.his} fork back, when the police have finished with it."
    knows: "that the scarecrow had been asking what chairs were like. Bring one, and he listens: Advantage."
  clock:
    - "A sparrow walks up to the biggest character and shoves."
    - "Nobody flinches. Checks to avoid a hazard have Disadvantage."
    - "He rots down, smiling. At the haven they are seeing who can hold the most wasps."
  failure: "Half the haven is in splints, and cheerful. The party starts next mission 1 HP down."
  reward: "Everybody screams for an hour, and comes off the roof. He says that it was never crows he kept away."
  document:
    title: a request for leave
    area: gate
    text: |
      NAME: Scarecrow
      LENGTH OF SERVICE: 61 years, nights included
      LEAVE REQUESTED: To put my arms down
      ADDRESS WHILE AWAY: Bay 2
      COMMITTEE'S DECISION: Refused. He is outstanding in his field. (Laughter.)

- name: Clearly Labelled
  location: office
  scenario: investigation
  type: clear
  goal: kitchen
  foe: fridge-wight
  target: the label maker
  summary: "There never was a Keith: the staff made him up to protect their milk. Years of being feared have given him an appetite, and he owns whatever is labelled."
  hook: "A strip of tape has appeared on the haven's kettle: KEITH'S. Nobody can lift it. Then it was the ladder, and the well. This morning {friend} found one on the back of {friend.his} neck, with a line drawn to show the level."
  objective: "Find Keith, and get him to take his name off things."
  clues:
    - {area: reception, text: "Eleven years of the signing-in book (INT DR 8).", shows: "Keith has never come in, or gone further than the milk."}
    - {area: open-plan, text: "A jacket that wants to get something off its chest (PRE DR 8).", shows: "'We made him up. Then the fridge said thank you.'"}
    - {area: copy-room, text: "An order for label tape, deep in the shredder (AGI DR 8).", shows: "Signed 'Keith' in nine hands. Deliver to: salad drawer."}
  answer: "Keith is nobody. He is a label maker, behind the salad drawer in {goal}, and forty people's guilt."
  scene: "Something clicks at the back of the fridge, and a tongue of tape feels its way out. {enemy} {stands|stand} by in a tie, acting for him."
  how: "Get past {foe} and pull the cartridge (STR DR 8), or eat his yoghurt, slowly, in front of him (WIL DR 10)."
  then: "One label is left, and what it says will be so. Spell out HELP YOURSELF on the dial, under attack (AGI DR 8)."
  npc:
    role: office manager
    area: open-plan
    wants: "a signature on Keith's birthday card. Everybody is very careful to."
    knows: "that {foe} must throw out anything unlabelled on a Friday. Say that it is, and {it loses|they lose} a round."
  clock:
    - "A note appears: 'Polite notice. Somebody has been breathing my air. K.'"
    - "The best weapon in the party is KEITH'S. Using it takes WIL DR 8, once a fight."
    - "A strip of tape forty feet long is smoothed across the haven's roof."
  failure: "The haven is Keith's. He lets you stay, but leaves notes, and has a bit of {friend} daily."
  reward: "The kettle, and eleven years of milk. In the spring, a card comes from Keith's widow."
  document:
    title: a note from the fridge
    area: reception
    text: |
      To whoever has been using my things,
      I don't mind. I just think it's sad.
      I have marked the level on the milk, the river and {friend}.
      I sit nearer to you than you think.
      Thanks in advance,
      Keith

- name: Cosy Crime
  location: library
  scenario: investigation
  type: rescue
  goal: stack
  foe: glitch-rat
  target: the last page
  summary: "A butler has escaped from a whodunnit whose last page was torn out for a nest. Until he is named in it he has not done it yet, and is looking for somebody."
  hook: "The haven has a butler. Nobody engaged him, but he is marvellous, and has a library stamp on his cuff. He has got {friend} to alter {friend.his} will, and has cut the only road. Dinner is at eight, and he has laid one place fewer."
  objective: "Find the butler's book, and how it ends, before dinner."
  clues:
    - {area: desk, text: "The damaged stock book, in a librarian's tiny rage (INT DR 8).", shows: "'Death Buttles': end gnawed. Sent to the reserve stack."}
    - {area: fiction, text: "A colonel, dead since chapter two, in the rain (PRE DR 8).", shows: "He was never solved. Something ran off with page 212."}
    - {area: reading, text: "A trail of chewed print under the radiator (AGI DR 8).", shows: "'…was y-', and droppings, leading to the rolling shelves."}
  answer: "The last page of 'Death Buttles' lines a nest in {goal}. Read aloud, it arrests him."
  scene: "Between two rolling shelves is a nest made entirely of endings. {enemy} {sits|sit} in it, knowing who did everything."
  how: "Rob the nest under {foe} (AGI DR 8), or trade {it|them} a better twist (INT DR 10)."
  then: "Gather everyone and read it out, with pauses (PRE DR 8). He coughs behind you: a failure is 1d6, candlestick."
  npc:
    role: amateur sleuth
    area: reading
    wants: "to go on one holiday where nobody is found in the boathouse."
    knows: "that no one is ever killed while saying something dull. Whoever drones on (1 AP) is safe for that round."
  clock:
    - "Thunder. Each character turns out to have a motive, and a twin in Kenya."
    - "The lights fail for a moment in each new area. The last one in takes 1d4."
    - "A gong sounds at the haven, then a scream, and then somebody drops a tray."
  failure: "{friend} is murdered, but it is only a series, and {friend.he} is back as a cousin."
  reward: "He goes quietly, having done the silver. The page says that he had an accomplice, and is torn there."
  document:
    title: "a dinner menu"
    area: desk
    text: |
      DINNER, 8 p.m.
      Clear soup, tasting of almonds
      Sole, alone
      Game, up
      A long silence, with coffee
      {friend} will take {friend.his} port in the library, with {friend.his} back to the curtains.

- name: There Is a Chemical
  location: swimming-pool
  scenario: investigation
  type: clear
  goal: plant
  foe: loop-widow
  target: the purple drum
  summary: "The dye that shows what you did in the pool was a lie told by {npc}. So many children believed it that a drum has formed, and is leaking into the mains."
  hook: "A purple cloud has started following people round the haven whenever they have done something. It was funny when it was biscuits. Now two marriages are over, and nobody has seen {friend} for days, only a sort of damson fog. It smells of the baths."
  objective: "Trace the purple to its source, while the haven is still speaking."
  clues:
    - {area: foyer, text: "Sixty years of chemical orders, stuck together (INT DR 8).", shows: "No such dye was ever bought. Yet one drum is in stock."}
    - {area: learner, text: "A pair of armbands, too frightened to get out (PRE DR 8).", shows: "{npc} told them. It is kept 'behind the filter'."}
    - {area: main, text: "A thread of purple, two metres down (STR DR 8).", shows: "It comes from the plant room, and thickens near {npc}."}
  answer: "{npc} made it up. The drum is behind the filter in {goal}, and is full for as long as it is believed."
  scene: "A drum with a child's drawing of a skull on it throbs behind the filter. {enemy} {stirs|stir} it, replaying everybody's worst afternoon."
  how: "Get by {foe} and shut the valve (STR DR 8), or have {npc} announce that there is no such thing (PRE DR 10)."
  then: "What is left must go somewhere. Stand in it and own up to one real thing (WIL DR 8), and it runs clear."
  npc:
    role: pool attendant
    area: learner
    wants: "it understood that you would say anything, after ten years of toddlers."
    knows: "that {foe} can only replay a secret. Whoever tells the party theirs is safe from Memory Loop."
  clock:
    - "A mauve wisp curls from behind one character. The others may draw conclusions."
    - "It shows intentions too. The party cannot hide, lie or surprise anything."
    - "The haven is solid purple, and people feel their way about it without a word."
  failure: "The haven knows everything about everyone, and eats in shifts. {friend} is stained."
  reward: "Privacy, and a cupful for questioning strangers. The baby's cloud was the darkest, and nobody knows why."
  document:
    title: "a poolside notice"
    area: foyer
    text: |
      PATRONS ARE WARNED
      This water contains a Special Chemical.
      It knows. It will follow you to the steps. It will be in your wedding photographs.
      Your mother has been told what colour to look for.
      By Order (honestly)

- name: Bare Root
  location: garden-centre
  scenario: investigation
  type: rescue
  goal: glasshouse
  foe: garden-golem
  target: "{friend}"
  summary: "The {friend} at the haven is a cutting, and does not know. The original is being kept in a pot as a stock plant, and there are forty more coming on."
  hook: "{friend} came back from the garden centre much improved: quiet, sunny and off {friend.his} food. Today {friend.he} nicked a thumb, and it ran clear. {friend.he} is as upset as anyone, and has asked you to look into it, from the window sill."
  objective: "Find out what happened to {friend} at the garden centre."
  clues:
    - {area: foyer, text: "The till roll, wound back to Friday (INT DR 8).", shows: "One {friend}, 2 litre, sold. 'Parent plant not for sale.'"}
    - {area: aquatics, text: "The koi, who expect a proper bow (PRE DR 8).", shows: "{friend} went by in a barrow, to where nobody goes."}
    - {area: tearoom, text: "Something under a cloche that snaps (AGI DR 8).", shows: "A rooted finger, labelled 'Far glasshouse, 12 of 40'."}
  answer: "The haven has a cutting. The real {friend} is potted up behind the fleece in {goal}."
  scene: "{friend} stands in a tub, pruned hard and furious. Forty small ones turn in their trays to look. {enemy} {is|are} wiping the secateurs."
  how: "Deal with {foe} and knock {friend} out of the pot (STR DR 8), or report {friend.him} for vine weevil (INT DR 10)."
  choice:
    - "Keep the cutting too: it is the nicer one, and {friend} can tell."
    - "Plant it out here: it waves until you are out of sight, and after."
  npc:
    role: plant doctor
    area: tearoom
    wants: "to look at the underside of everybody's ears."
    knows: "that {foe} {drops|drop} everything at the word 'frost', to fetch things in. It buys two rounds."
  clock:
    - "There is a snip, and one character is short of a lock of hair."
    - "A knee-high copy of that character joins the next fight, on the other side."
    - "{friend} is split with two forks. There will be one in every garden by June."
  failure: "The haven gets a {friend} back, probably the right one, who dies down every winter."
  reward: "{friend}, who grows back bushier, and a sack of good compost. The tray has thirty-nine in it."
  document:
    title: "a care label, in a collar"
    area: foyer
    text: |
      {friend}, 'Improved'
      A tidier form of the old favourite, without the moods.
      Water weekly. Turn now and then, or it will lean.
      May believe that it had a childhood; pinch this out.
      Propagation is prohibited, and under way.

- name: An Earlier Incident
  location: station
  scenario: investigation
  type: discover
  goal: signal-box
  foe: signal-revenant
  target: the cup of tea
  summary: "Every delay since the glitch is due to one incident, which has itself been delayed. It is a cup of tea, falling off a shelf, and it has an inch to go."
  hook: "Breakfast at the haven was forty minutes late, owing to an earlier incident. So was the dawn. Now heartbeats are being held to regulate the service, and {friend}'s next is expected at 14.52. The apologies are coming from the station."
  objective: "Find the earlier incident, and get it over with."
  clues:
    - {area: booking, text: "The delays on the board, added up backwards (INT DR 8).", shows: "It is in the signal box, and has not happened yet."}
    - {area: buffet, text: "The urn, which has been blaming itself (PRE DR 8).", shows: "One tea went out to the signalman, with no lid."}
    - {area: platform, text: "A signal wire, humming with held breath (WIL DR 8).", shows: "A man's voice, up the line, saying 'Whoo-' for years."}
  answer: "A tea is about to land on the panel in {goal}. The door is behind the timetable, marked Shortly."
  scene: "A cup hangs upside down, an inch above the panel, with a signalman's hand not quite under it. {enemy} {holds|hold} back the moment, apologising."
  how: "Break the grip of {foe}, or wade in through the thick, late air (STR DR 10) and get a hand to the cup."
  choice:
    - "Let it land: three years of things arrive at once, for 1d6 each."
    - "Drink it: time runs properly, but you are always ten minutes late."
  npc:
    role: season ticket holder
    area: platform
    wants: "a witness for {npc.his} refund claim. It now comes to Belgium."
    knows: "that {foe} must announce each attack. Whoever stands behind a yellow line has Advantage to avoid it."
  clock:
    - "The party's footsteps arrive, from the area before."
    - "Turns are short-formed. The last character to act in each round has 1 AP less."
    - "Today is cancelled. The haven is advised to use yesterday, where tickets are accepted."
  failure: "The haven runs a day behind. News, dinner and cries for help all reach it tomorrow."
  reward: "Hearts run to time, and the buffet sends buns. The speakers now apologise for a later incident."
  document:
    title: a refund form
    area: booking
    text: |
      LENGTH OF DELAY (tick one)
      15 to 29 minutes
      30 to 59 minutes
      My children are grown
      CAUSE: An earlier incident
      EARLIER THAN WHAT? Yes
      Please allow 28 days for the next day.

- name: Unexpected Item
  location: supermarket
  scenario: investigation
  type: recover
  goal: cold-store
  foe: monitor-fiend
  target: the box of eggs
  summary: "An egg has hatched in the shop, the first thing that it did not predict. The till cannot tell which item is unexpected, and is removing each in turn."
  hook: "A bright voice from the supermarket has been saying for two days that there is an unexpected item in the area. A red light hangs over the town. It has removed the war memorial, the colour of the buses and a hill, asking each time if it may continue."
  objective: "Find the unexpected item before the shop gets to the haven."
  clues:
    - {area: checkouts, text: "The scales' log, to the gram (INT DR 8).", shows: "Six eggs weighed wrong, and were sent to be chilled."}
    - {area: aisles, text: "Something tiny, under the bottom shelf (AGI DR 8).", shows: "Half a shell, opened from inside, and a trail of frost."}
    - {area: frozen, text: "The chickens, who are closing ranks (PRE DR 8).", shows: "They are knitting something small, for the cold store."}
  answer: "It is a chick. The frozen poultry have hidden it in an egg box, behind the butter in {goal}."
  scene: "A ring of oven-ready birds is trying to keep an egg box warm. It cheeps. {enemy} {works|work} along the shelf with a red beam, scanning."
  how: "Switch off {foe}, or get the chick under a hat and weigh exactly what you did before (WIL DR 10)."
  then: "The shop must be told something. Look it up as loose produce (INT DR 8), and pay. It is a lemon."
  npc:
    role: till supervisor
    area: aisles
    wants: "to finish walking over. {npc.he} has been on {npc.his} way since Tuesday."
    knows: "that {npc.his} card, swiped without looking, makes {foe} approve of anything for a round."
  clock:
    - "'Removing item.' There is no longer a Swanley."
    - "Each character puts one possession in the bagging area, and may not lift it again."
    - "The haven is lifted out, looked at, and put on the side with the unwanted ham."
  failure: "The haven is put back in the wrong street, and takes a day longer to reach from anywhere."
  reward: "A chick called Lemon, and the hill back. The shop has started, cautiously, to expect things of you."
  document:
    title: "a till receipt"
    area: checkouts
    text: |
      War memorial: expected
      Hill: expected
      End of world: expected
      Your visit today: expected
      What you are about to say: expected
      ?????: 41 g, warm
      PLEASE WAIT. SOMEBODY IS COMING.

- name: Connecting Door
  location: hotel
  scenario: investigation
  type: clear
  goal: office
  foe: printer-golem
  target: the room plan
  summary: "The hotel is overbooked with the dead, and has been selling the haven as an annexe. The guests have the beds by day, and have begun to complain of ghosts."
  hook: "The haven's beds are warm when you get into them. There are strange hairs in the soap, and each door has grown a brass number. Last night {friend} woke to hear a couple, quite close, asking if they could be moved, as this room had somebody in it."
  objective: "Find out who is sleeping in the haven, and stop the bookings."
  clues:
    - {area: lobby, text: "The key rack, just out of reach (AGI DR 8).", shows: "Thirty new keys, tagged 'Annexe: see back office'."}
    - {area: bar, text: "A guest you can see the optics through (PRE DR 8).", shows: "He died on Monday, and the office found him a cot."}
    - {area: breakfast, text: "Comment cards, in very faint writing (INT DR 8).", shows: "'Annexe haunted by the living. Have told the office.'"}
  answer: "The hotel lets the haven to the dead. It is pasted on to the room plan, behind the key safe in {goal}."
  scene: "The haven is glued to the edge of the fire plan, with a pin in every bed. {enemy} {is|are} printing confirmations, and an order for an exorcist."
  how: "Jam {foe}, or steam the haven off the plan with a bedroom kettle, a thimble at a time (AGI DR 10)."
  choice:
    - "Cancel the bookings: thirty dead people stand in your street, with cases."
    - "Go halves: the haven gets paid in soap, and must be out by ten."
  npc:
    role: trainee receptionist
    area: bar
    wants: "to say 'I'm afraid we're full.' {npc.he} is not allowed."
    knows: "that {foe} must drop everything for a guest with a gold card. Any yellow thing buys one round."
  clock:
    - "Somebody walks through one character, and complains of a warm spot."
    - "The exorcist has begun. The living are Glitched whenever a bell rings."
    - "It works. The haven's people find themselves in the road, unable to cross the step."
  failure: "The haven gets back in by the coal hole, and now has to rattle things to be noticed."
  reward: "The exorcist is stood down, and leaves his bell. One booking could not be cancelled. It is in your name."
  document:
    title: "a guest's review"
    area: lobby
    text: |
      'Not what we were promised' (two stars)
      We booked eternal rest. We were put in an annexe, in a bed that somebody gets into at night.
      It breathes. It has cold feet. My wife saw it quite clearly, eating toast.
      Staff say that it is called {friend}, and will be one of us soon enough.
