- id: essence-light
  name: Light Essence Effects
  die: d8
  columns: [Weapon, Armor]
  rows:
    1: [Weapon level +1, Armor level +1]
    2: [A crit leaves the target Glitched for 1 round, "Once a day, pass a defense roll automatically"]
    3: ["Also deals fire, lightning or ice damage", Resistance to one type of elemental damage]
    4: ["Once a day, +1 to hit", You have +1 DR against the next condition]
    5: [A crit heals you 1 HP, Dropping below half HP gives you 1 AP]
    6: [A crit pushes the target 1 space, Sends 1 melee damage back]
    7: ["Causes Bleeding: 1 damage over 2 rounds", "Burn, Frost or Glitch ends 1 round sooner"]
    8: [It is treated as holy, You give off a faint glow and get +1 to intimidate]

- id: essence-major
  name: Major Essence Effects
  die: d8
  columns: [Weapon, Armor]
  rows:
    1: ["Once a day, deal AoE damage", One condition cannot affect you]
    2: [A double 6 Stuns, "Once a fight, send magic back"]
    3: ["Glitch Rift: a crit pulls the target", "Once a day, react by teleporting 1 space"]
    4: ["Once a day, ignore armor", "Once per rest, one source deals you 0 damage"]
    5: ["Shock Chain: hit one more enemy", Enemies next to you are at -1 to hit]
    6: [A kill gives back 1 AP, An enemy’s critical failure against you heals you 2 HP]
    7: ["Elemental Surge: while charged, +2 damage", "Once a fight, cancel elemental damage"]
    8: ["Warpstrike: once, you need no line of sight", "Once a day, dodge an attack automatically"]
