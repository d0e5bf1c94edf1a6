- id: loot
  name: Everyday Object Loot
  die: d6
  columns: [Object, Use]
  rows:
    1: [Broom handle, The shaft of a spear]
    2: [Frying pan, A blunt weapon or a shield]
    3: [Extension cable, "A whip, a snare or wire for crafting"]
    4: [Phone battery, A component that supplies energy]
    5: [Glass bottle, "Something to throw, or to hold a potion"]
    6: [Road sign, A spear head or a plate of armor]
