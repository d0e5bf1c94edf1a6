# Loot
- {name: Broom handle, components: [signpost]}
- {name: Frying pan, components: [cap]}
- {name: Extension cable, components: [wiring]}
- {name: Phone battery, components: [battery]}
- {name: Glass bottle, components: [glass rod]}
- {name: Road sign, components: [signpost, plexiglass]}

# Location mutations
- name: Every way out leads back into the same room.
  text: Pass WIL DR 8 to lead everyone out backwards. Fail, and you walk back in Stunned.
- name: The furniture comes alive and attacks.
  text: Everyone passes AGI DR 8 or takes 1d4. An apology calms it.
- name: For one round, gravity pulls sideways.
  text: Everyone passes AGI DR 8 or hits the wall for 1d4.
- name: Something ordinary turns into a shrine fragment.
  text: Pass WIL DR 8 to tell which thing it is. It gives its finder one free reroll.
- name: One of the players’ abilities is copied by an enemy.
  text: It copies the first one used here, and can use it once.
- name: The place holds steady for a moment, and hidden loot shows.
  text: Pass AGI DR 8 to snatch one roll of loot before it goes again.

# Glitch events
- name: Some random object comes alive, and it is hostile.
  text: Whatever it was, it fights as a [[enemy:plastic-rat]].

# Light essence effects
- {name: Weapon level +1, text: +1 damage.}
- {name: Armor level +1, text: +1 Defense.}
- name: Once a day, pass a defense roll automatically
  text: That is any roll to resist.
- name: Also deals fire, lightning or ice damage
  text: It gains one type, chosen when crafted.
- name: Resistance to one type of elemental damage
  text: Choose when crafted; take half, rounded up.
- name: You have +1 DR against the next condition
  text: Add 1 to resist it.
- name: Sends 1 melee damage back
  text: The attacker takes it on each hit.
- name: Burn, Frost or Glitch ends 1 round sooner
  text: Frost is Frozen or Slowed; Glitch is Glitched.

# Major essence effects
- name: Once a day, deal AoE damage
  text: One attack is rolled against every enemy in a zone of 2 by 2 spaces.
- name: One condition cannot affect you
  text: Choose when crafted.
- name: A double 6 Stuns
  text: A Stunned enemy loses one action.
- name: Once a fight, send magic back
  text: A magic attack that hits you hits its caster instead.
- name: "Glitch Rift: a crit pulls the target"
  text: It ends in a free space next to you.
- name: "Shock Chain: hit one more enemy"
  text: When you hit, one enemy next to the target takes half the damage, rounded up.
- name: "Elemental Surge: while charged, +2 damage"
  text: Spend 1 AP to charge it. The charge lasts until it next hits.
- name: "Warpstrike: once, you need no line of sight"
  text: The target must still be within the weapon’s reach.
