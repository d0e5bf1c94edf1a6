# A new antagonist joins the zine's bestiary and the cards.
- name: Parking Drone
  body: {dice: 2, intense: 5, precise: 3, careful: 4}
  mind: {dice: 4, intense: 5, precise: 3, careful: 4}
  spirit: {dice: 1, intense: 3, precise: 4, careful: 5}
  tricks:
    - {name: Plate Reader, text: It recognises any vehicle that it has seen before.}
