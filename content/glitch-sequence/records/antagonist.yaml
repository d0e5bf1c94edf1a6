- name: Big Mean Dog
  body: {dice: 7, intense: 3, precise: 5, careful: 4}
  mind: {dice: 2, intense: 4, precise: 5, careful: 3}
  spirit: {dice: 2, intense: 5, precise: 4, careful: 3}
  tricks:
    - {name: Strong Bite, text: A bite that succeeds deals 1 more damage.}

- name: Thug
  body: {dice: 3, intense: 3, precise: 5, careful: 4}
  mind: {dice: 2, intense: 3, precise: 4, careful: 3}
  spirit: {dice: 2, intense: 3, precise: 5, careful: 4}
  tricks:
    - {name: Gang Member, text: One extra die on any roll that another thug supports.}

- name: Ghost
  no_body: N/A (0)
  mind: {dice: 3, intense: 4, precise: 3, careful: 3}
  spirit: {dice: 6, intense: 3, precise: 5, careful: 4}
  tricks:
    - name: Incorporeal
      text: Bodiless, it drifts through solids. Most physical attacks and body effects can't touch it.
  weaknesses:
    - {name: Salt, text: "A line of salt bars its way, and salt hurts it as if it were solid."}
