- name: Haven
  haven: true
  signs: ["The Two Spoons café, Hythe Street", "Pam's Pantry, Orchard Street"]
  habitats: [home, street]
  areas:
    - {id: gate, name: Gate, zone: entrance, size: medium, outdoors: true, furniture: [wrecks, barrels, noticeboard],
       text: "Two bread vans and a bedstead, with the café's old sign on a string. Turn it to CLOSED and one enemy waits a round."}
    - {id: cafe, name: Café, zone: front, size: large, furniture: [counter, tables], always: true, beside: [gate],
       text: "Steamed windows, and everybody's own mug on its own nail. Tea from yours ends one condition. Tea from another's starts a feud."}
    - {id: yard, name: Yard, zone: front, size: large, outdoors: true, furniture: [plots, washing-line, bins],
       text: "Leeks grow in the chip fryers, and the hens have learnt the password. Ask one (PRE DR 6) where the next attack will come."}
    - {id: kitchen, name: Kitchen, zone: back, size: medium, furniture: [kitchen, freezers, shelves], beside: [cafe],
       text: "Onions, and a griddle that has not been cold since the glitch. A ladle of its fat, flung, leaves one enemy Burning."}
    - {id: shrine, name: Shrine corner, zone: back, size: small, furniture: [shrine, chairs],
       text: "Night lights burn round the cake stand, under photos of the missing. Leave a tip in the saucer for one reroll."}
    - {id: dormitory, name: Dormitory, zone: back, size: large, furniture: [beds, lockers],
       text: "The old tea room, divided by tablecloths into bedrooms. Under any mattress (INT DR 6) is something sharp: 1d6."}
    - {id: larder, name: Larder, zone: back, size: small, furniture: [shelves, sacks], windowless: true,
       text: "Nine thousand sachets, counted nightly. The brown ones heal 1 HP each, up to three, but somebody will know."}
    - {id: workshop, name: Lean-to, zone: back, size: medium, furniture: [generator, workbenches],
       text: "The generator runs on chip oil and makes everyone hungry. Rev it (STR DR 8) and the lights leave one enemy Stunned."}
  hazards:
    - name: your own tripwires
      area: yard
      text: "Cheese wire and teaspoons, rigged by a resident who has since forgotten where. Crossing is INT DR 8, or take 1d4 and be Bleeding, to a merry jingle. Follow a hen and you are safe."
    - name: the washing-up
      area: kitchen
      text: "A tower of pans, left to soak by everybody, leans over the way. Edging by is AGI DR 8, or it comes down for 1d6. Admit that it was your turn (WIL DR 8) and it stands aside."
  mutations:
    - name: hostile furniture
      text: "Table six has wobbled for years, and has spat out its beer mat. All pass AGI DR 8 or are kicked for 1d4. A folded menu calms it."
    - name: hidden loot
      text: "For a moment it is the last ordinary lunchtime, and an order is up. AGI DR 8 gets a real egg and chips: heal 1d6."
  natives:
    - enemy: glitch-rat
      area: larder
      doing: "{enemy} {has|have} lived here longer than you, and {is|are} opening the sugars."
      avoid: "Put {it|them} on the rota (PRE DR 8) and {it vanishes|they vanish}."
    - enemy: alleycat-specter
      area: dormitory
      doing: "{enemy} {has|have} been fed by six residents, each in secret, and {wants|want} more."
      avoid: "Show both empty hands, twice (WIL DR 8)."
    - enemy: fridge-wight
      area: kitchen
      doing: "{enemy} {has|have} woken in the drinks chiller, wearing the children's drawings."
      avoid: "Admire the one of a horse (PRE DR 6). It is of you."
  outsiders:
    - doing: "{enemy} saw the sign for all-day breakfast, and {means|mean} to hold you to it."
      avoid: "Hand over a number on a stick, and {it waits|they wait}."
    - doing: "{enemy} followed one of the children home, and {has|have} been given a name."
      avoid: "Guess the name (INT DR 8). It is Sausage."
  elite: "Fed for months on the haven's own scraps."
  feud: "{rivals} {has|have} always had the window table, and {foe} sat at it. Put out a RESERVED card (PRE DR 8)."
  finds:
    - {part: duct tape, recipe: street-sign-spear, area: workshop, text: "duct tape, which was holding up the roof."}
    - {part: lighter fluid, recipe: burner-wand, area: larder, text: "lighter fluid, labelled NOT VINEGAR."}
    - {part: hoodie, recipe: chain-hoodie, area: dormitory, text: "a hoodie that you lent somebody in March."}
  lock:
    door: "CUSTOMERS ONLY. The key is in {key}, or buy something (PRE DR 8)."
    key: "The key is wired to a soup ladle, so that nobody walks off."
  props:
    machine: {name: the generator, area: workshop}
    container: {name: the flour bin, area: larder}
    screen: {name: the cake dome, area: shrine}
    voice: the kitchen radio
    catchphrase: "Who's the egg and chips"
    notice: PLEASE CLEAR YOUR OWN TABLE
    litter: sugar sachets
    uniform: a striped apron
    authority: the café's old owner
    ritual: put the kettle on
  quirks:
    - "Only came in to use the toilet, and keeps saying so."
    - "Has made one tea last since the gate was shut."
    - "Tries to pay for everything, including being rescued."
