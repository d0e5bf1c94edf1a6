# A new enemy joins the bestiary under its rank, and the cards.
- name: Umbrella Bat
  rank: starter
  hp: 6
  dr: 8
  damage: 1d4 pierce
  abilities:
    - {name: Snap open, text: The first ranged hit on it does nothing.}
