- {name: Scrap Shiv, group: basic, damage: 1d4, text: Stealth attacks deal +1 damage.}
- {name: Pipe Wrench Club, group: basic, damage: 1d6, text: Blunt and dependable.}
- {name: Rusted Sword, group: basic, damage: 1d6, text: An ordinary melee weapon.}
- {name: Makeshift Spear, group: basic, damage: 1d6, text: Its attacks reach 1 space farther.}
- {name: Cracked Wand, group: basic, damage: 1d4, text: A focus for magic.}
- {name: Scrap Bow, group: basic, damage: 1d6, text: Attacks at range.}

- name: Reclaimed Fire Axe
  group: crafted
  damage: 1d8
  components: [broken fire axe, bolts]
  essence: yellow
  craft_dr: 8
  text: A critical success causes Burning.

- name: Parking Meter Mace
  group: crafted
  damage: 1d6
  components: [meter pole, cap]
  essence: yellow
  craft_dr: 7
  text: A critical success Stuns.

- name: Street Sign Spear
  group: crafted
  damage: 1d6
  components: [signpost, duct tape]
  essence: yellow
  craft_dr: 7
  text: A critical success causes knockback.

- name: Burner Wand
  group: crafted
  damage: 1d6 fire
  components: [candle stick, lighter fluid]
  essence: yellow
  craft_dr: 8
  text: Burning lasts 1 round longer.

- name: Frost Rod
  group: crafted
  damage: 1d6 cold
  components: [glass rod, freezer coil]
  essence: yellow
  craft_dr: 8
  text: A hit Slows for 1 round.

- name: Blower Wand
  group: crafted
  damage: 1d4 wind
  components: [desk fan, hose]
  essence: yellow
  craft_dr: 7
  text: A hit pushes the target 1 space.

- name: Compound Scrap Bow
  group: crafted
  damage: 1d6
  components: [drawer rails, old bow limbs]
  essence: yellow
  craft_dr: 7
  text: A critical success causes Bleeding.

- name: Nailgun Launcher
  group: crafted
  damage: 1d6
  components: [nailgun, battery]
  essence: yellow
  craft_dr: 7
  text: A critical success Staggers.

- name: Drill Gauntlet
  group: crafted
  damage: 1d8
  components: [drill, glove]
  essence: blue
  craft_dr: 10
  text: Once a fight, it ignores armor.

- name: Circuit Pike
  group: crafted
  damage: 1d8
  components: [fuse box, wiring]
  essence: blue
  craft_dr: 10
  text: Its EMP pulse shuts tech down for 1 round.
