- id: ordinary-turns
  name: Ordinary enemies
  section: enemy-format
  text: >-
    Unless its stat block has an Attack line, an enemy attacks on [[rank:starter.turn]].
