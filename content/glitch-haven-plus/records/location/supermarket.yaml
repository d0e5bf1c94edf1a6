- name: Supermarket
  signs: ["Pargeter's Foodhall, Spital Street", "Valu-Rite, Lowfield Street"]
  habitats: [shop, street]
  areas:
    - {id: checkouts, name: Checkouts, zone: entrance, size: long, furniture: [checkouts, trolleys],
       text: "One tin of peaches rides the belt, beeps, and rides it again. Pocket it and it beeps whenever an enemy is near."}
    - {id: aisles, name: Aisles, zone: front, size: large, furniture: [shelves], always: true, beside: [checkouts],
       text: "The missing-person photos on the milk are of the party, older. The shelves topple in a row (STR DR 8): 1d6 to all beneath."}
    - {id: frozen, name: Frozen food, zone: front, size: medium, furniture: [freezers], beside: [aisles],
       text: "It is snowing, lightly, from the ceiling tiles. A snowman in a name badge will point the way to anything."}
    - {id: bakery, name: Bakery, zone: front, size: small, furniture: [counter, kitchen, racks],
       text: "The oven still turns out warm rolls. Eating one heals 1 HP and gives you a stranger's memory of a caravan."}
    - {id: cafe, name: Café, zone: front, size: medium, furniture: [tables, counter],
       text: "Forty breakfasts steam on forty trays. Sit at one and nothing in the shop will attack until you have finished."}
    - {id: office, name: Manager's office, zone: back, size: small, furniture: [desk, cabinets, screen],
       text: "The chair is warm, and the monitor shows you sitting in it. It runs early: INT DR 8 finds what waits in any one area."}
    - {id: cold-store, name: Cold store, zone: back, size: medium, furniture: [racks, crates], windowless: true, beside: [bay],
       text: "Words freeze as they are spoken and drop to the floor. Pocket a shout and it will thaw a minute later, elsewhere."}
    - {id: bay, name: Loading bay, zone: back, size: medium, outdoors: true, furniture: [lorry, pallets, skip],
       text: "A lorry has been reversing for a year without arriving. Wave it in (PRE DR 8) and it flattens a door of your choice."}
  hazards:
    - name: burst coolant line
      area: frozen
      text: "Knee-deep fog, and a mop standing up in it by itself. Crossing is AGI DR 8, or take 1d4 cold and be Frozen. INT DR 8 finds the valve; enemies shoved in take 1d6."
    - name: spillage
      area: aisles
      text: "Yellow cones shuffle to keep a black puddle surrounded. Passing is AGI DR 8, or sink to the waist: 1d4 damage and Slowed. A bag of cat litter ends it, with a sigh."
  mutations:
    - name: looping exits
      text: "They have moved everything round again, and each exit leads back past the offers. Look for eggs instead (INT DR 8) to get out."
    - name: shrine fragment
      text: "A dented tin with no label has been reduced so often that it is pure. Open it in need (WIL DR 8) for one reroll."
  natives:
    - enemy: plastic-rat
      area: aisles
      doing: "{enemy} {is|are} peeling barcodes off things and trying them on."
      avoid: "Make a beep (PRE DR 6) and {it lies|they lie} still to be bagged."
    - enemy: hover-trolley
      area: checkouts
      doing: "{enemy} {drifts|drift} in circles, pulling slightly to the left."
      avoid: "A pound coin in the slot makes {it|one} a loyal mount."
    - enemy: fridge-wight
      area: frozen
      doing: "{enemy} {sniffs|sniff} each carton and {writes|write} a date on it."
      avoid: "Anyone wearing a later date is put back unharmed."
  outsiders:
    - doing: "{enemy} came in with the delivery and {is|are} still half shrink-wrapped."
      avoid: "Creep by (AGI DR 8) while the plastic holds."
    - doing: "{enemy} {has|have} learnt what time the reduced stickers go on."
      avoid: "{It follows|They follow} anything yellow that is thrown."
  elite: "Swollen to family size, 50% extra free."
  feud: "{rivals} {was|were} next, until a new till opened for {foe}. Wave {it|them} through (PRE DR 8)."
  finds:
    - {part: freezer coil, recipe: frost-rod, area: frozen, text: "a freezer coil, under the peas."}
    - {part: lighter fluid, recipe: burner-wand, area: aisles, text: "lighter fluid, in Seasonal."}
    - {part: desk fan, recipe: blower-wand, area: office, text: "a desk fan that turns to watch you."}
  lock:
    door: "A staff keypad: the code is in {key}, or INT DR 10 reads the worn keys."
    key: "The door code is biroed on a rubber glove, which waves."
  props:
    machine: {name: the bakery oven, area: bakery}
    container: {name: the end chest freezer, area: frozen}
    screen: {name: the security monitor, area: office}
    voice: the tannoy
    catchphrase: "Colleague to the tills, please"
    notice: TEN ITEMS OR FEWER
    litter: receipts
    uniform: a hairnet
    authority: the duty manager
    ritual: queue up and pay for something
  quirks:
    - "Turns every tin to face the front while talking."
    - "Asks if you need help packing, in any crisis."
    - "Has eaten only cake decorations since March."
  situations:
    - title: Best Before
      type: rescue
      goal: cold-store
      foe: fridge-wight
      target: "{friend}"
      summary: "The shop has stocked {friend} as a substitute for somebody's order. {friend.he} is being kept fresh until the van goes."
      hook: "{friend} went out last night for insulin. This morning a home delivery came to the haven: one cool bag, empty, and {friend.his} left shoe. The note says 'We have substituted some items.' The rest is due out at noon."
      objective: "Get {friend} and the insulin out of the cold store."
      how: "Chip {friend.him} free (STR DR 10, two successes), or alter the date on {friend.his} label (INT DR 8) and {foe} will throw {friend.him} out as spoiled."
      then: "A thing once thawed must not be refrozen. Get {friend.him} out past the blowers in one go (AGI DR 8)."
      scene: "{friend} sits on a shelf in a block of ice, hugging the insulin, eyes moving. {enemy} {is|are} measuring {friend.him} for a tray."
      npc:
        role: delivery picker
        area: aisles
        wants: "one last item for an order: 'a mother's love, 400 g'. Any substitute will do."
        knows: "that a warm roll from {area:bakery} makes {foe} weep: whoever carries one has Advantage in {goal}."
      clock:
        - "Labels appear on the party's foreheads. The dates are all this week."
        - "The shop chills. Everyone is Slowed as each fight begins."
        - "The van leaves. {friend} reaches the haven alive, in a month, and never warms up."
      failure: "{friend} has been delivered, with the insulin, and will never be above four degrees."
      reward: "Insulin for a year. {friend} can now tell when anything will go off, and avoids looking at people."
    - title: Every Trolley Home
      type: clear
      goal: bay
      foe: hover-trolley
      target: the trolley chain
      summary: "One pound coin, never reclaimed, is calling every trolley in Dartford to the chain. They bring whatever they can carry."
      hook: "Every trolley ever pushed into the Darent has climbed out. They passed the haven at dawn, nose to tail and dripping, and took the gate with them. Something at the shops is calling them in. Tonight they come back for the walls."
      objective: "Silence whatever is calling the trolleys home."
      how: "Snap the chain (STR DR 10, two successes), or ride to its head (AGI DR 8) and take out the first pound coin. The singing stops."
      then: "Three storeys of trolleys come loose at once, downhill. Steer the front one at the river (STR DR 8)."
      scene: "A chain of trolleys coils three storeys high, singing through its wheels. {enemy} {feeds|feed} it weed-hung newcomers and the haven's gate."
      npc:
        role: trolley collector
        area: cafe
        wants: "to be told that it isn't {npc.his} fault. It is, a bit."
        knows: "that the first coin was {npc.his} own, and that {foe} will back off for a round at {npc.his} whistle."
      clock:
        - "Everything with wheels, buckles or zips tugs towards {goal}."
        - "The chain lashes through the shop: AGI DR 8 each, or 1d4 damage."
        - "The chain rolls out. By morning the haven's north wall is neatly stacked in the river."
      failure: "The haven's north wall has been fetched from the river, and pulls to the left."
      reward: "The gate, and £412 in pound coins. One trolley follows the party home and waits outside."
    - title: Points Mean Prizes
      type: discover
      goal: office
      foe: plastic-rat
      target: the loyalty ledger
      summary: "The loyalty scheme knows what everyone will need, and expects thirty funerals. The haven's stove flue is blocked."
      hook: "Vouchers have started coming under the haven's door, each for something its owner will need next day. Plasters. A crutch. This morning all thirty of you got the same one: two for one on lilies, valid until closing."
      objective: "Find out what the shop thinks will happen tomorrow."
      how: "Read the ledger (INT DR 10), or join the scheme (WIL DR 8, or forget your birthday) and ask. The answer: the haven's stove flue is blocked."
      choice:
        - "Tear out the haven's page: no more vouchers, and no more warnings."
        - "Leave it in: the shop goes on knowing, and starts to make suggestions."
      scene: "Till roll pours from the ceiling into a ledger as thick as a mattress. {enemy} {runs|run} along the lines, gnawing off customers who have lapsed."
      npc:
        role: loyal customer
        area: bakery
        wants: "nine more points, for the casserole dish. {npc.he} has waited eleven years."
        knows: "that the ledger is filed by favourite biscuit. Knowing that gives Advantage to read it."
      clock:
        - "A voucher for bandages flutters down. The next damage taken is doubled."
        - "{foe} {reaches|reach} the haven's page. Checks on the ledger rise by 2 DR."
        - "The page is eaten. Next morning three people at the haven do not wake."
      failure: "Three of the haven's people were only just revived. The shop has kept the lilies by."
      reward: "A swept flue, and a loyalty card with one true warning left on it. The lilies arrive anyway."
