- name: Joanne Piedmont
  pronouns: She/They
  body: {dice: 2, intense: 5, precise: 4, careful: 3}
  mind: {dice: 3, intense: 5, precise: 3, careful: 4}
  spirit: {dice: 4, intense: 5, precise: 3, careful: 4}
  tricks:
    - {name: Sense Lie, text: "To detect a lie, add one hit if the dice gave at least one."}
