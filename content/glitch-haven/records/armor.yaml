- {name: Heavy clothing, group: basic, defense: 1, text: Common starting wear.}
- {name: Reinforced leather vest, group: basic, defense: 2, text: Basic protection.}
- {name: Scrap plating, group: basic, defense: 3, text: Loud and heavy.}
- {name: Worn robe, group: basic, defense: 1, text: No hindrance to magic.}

- name: Sports Padding
  group: crafted
  defense: 2
  components: [used padding, reinforced stitching]
  essence: none
  craft_dr: 5
  text: Below half HP, you deal +1 damage in melee.

- name: Utility Harness
  group: crafted
  defense: 1
  components: [belts, pockets]
  essence: none
  craft_dr: 4
  text: You get +1 when you repair or craft.

- name: Chain Hoodie
  group: crafted
  defense: 2
  components: [hoodie, chain links]
  essence: yellow
  craft_dr: 7
  text: You move 1 space farther.

- name: Fireproof Lab Coat
  group: crafted
  defense: 1
  components: [treated fabric, lab coat]
  essence: yellow
  craft_dr: 6
  text: You resist fire.

- name: Stealth Hoodie
  group: crafted
  defense: 2
  components: [black fabric, foam pads]
  essence: yellow
  craft_dr: 6
  text: Enemy perception checks have Disadvantage.

- name: Riot Gear
  group: crafted
  defense: 4
  components: [plexiglass, rubber pads]
  essence: blue
  craft_dr: 10
  text: You can taunt for 1 AP.

- name: Reflective Armor
  group: crafted
  defense: 3
  components: [mirror shards, padded vest]
  essence: blue
  craft_dr: 9
  text: A critical defense reflects one ranged attack.

- name: Exo-Joint Frame
  group: crafted
  defense: 2
  components: [pistons, steel rods]
  essence: blue
  craft_dr: 10
  text: You have +1 STR when you lift or use tools.
