- name: Kills give Rage
  class: axe-warrior
  path: Blood Splitter
  text: "When you drop an enemy, your next hit this fight deals +2 damage."
- name: Cleave causes Bleeding
  class: axe-warrior
  path: Blood Splitter
  text: "Each enemy that your Cleave hits starts Bleeding."
- name: Extra damage below half HP
  class: axe-warrior
  path: Blood Splitter
  text: "At half HP or less, you deal +2 damage."
  effect: {when: hurt, damage_bonus: 2}

- name: Knockback
  class: axe-warrior
  path: Juggernaut Breaker
  text: "Your melee hits may push the target 1 space, or deal +1 damage if a wall stops it."
- name: Armor shredding
  class: axe-warrior
  path: Juggernaut Breaker
  text: "Your axe finds the seams: you have +1 to hit."
  effect: {when: always, attack_bonus: 1}
- name: A seismic slam (AoE)
  class: axe-warrior
  path: Juggernaut Breaker
  text: "Once a fight, for 1 AP, attack up to 3 adjacent enemies for 1d6 damage."
  effect: {when: once, damage: 1d6, targets: 3}

- name: A counter stance
  class: spear-warrior
  path: Hoplite Form
  text: "Once a round, when a melee attack misses you, deal 1d4 damage to the attacker."
- name: Defensive moves
  class: spear-warrior
  path: Hoplite Form
  text: "You never stand still: you have +1 DR."
  effect: {when: always, dr_bonus: 1}
- name: Parry armor
  class: spear-warrior
  path: Hoplite Form
  text: "While you hold a spear, you have +1 armor."
  effect: {when: always, armor: 1}

- name: Dashes go farther
  class: spear-warrior
  path: Lancer Form
  text: "Quick Step moves you 4 spaces."
- name: A chance to stun
  class: spear-warrior
  path: Lancer Form
  text: "Your critical hits leave the target Stunned."
  effect: {when: critical, condition: stunned}
- name: Combo strikes
  class: spear-warrior
  path: Lancer Form
  text: "One thrust sets up the next: you deal +1 damage."
  effect: {when: always, damage_bonus: 1}

- name: An aura of defense
  class: shield-bearer
  path: Aegis
  text: "Allies next to you have +1 DR."
- name: Partial reflection
  class: shield-bearer
  path: Aegis
  text: "Whoever hits you while Iron Wall is up takes 2 damage."
- name: Nothing can push you
  class: shield-bearer
  path: Aegis
  text: "You cannot be pushed, pulled or knocked down."

- name: A harder bash
  class: shield-bearer
  path: Shield Shock
  text: "You put your weight behind it: you deal +1 damage."
  effect: {when: always, damage_bonus: 1}
- name: A ground slam
  class: shield-bearer
  path: Shield Shock
  text: "Once a fight, for 1 AP, attack up to 2 adjacent enemies for 1d4 damage. A hit leaves them Stunned."
  effect: {when: once, damage: 1d4, targets: 2, condition: stunned}
- name: Effects that taunt and root
  class: shield-bearer
  path: Shield Shock
  text: "An enemy that you bash cannot move away, and must aim its next attack at you."

- name: Buffs grow stronger
  class: priest
  path: Divine Voice
  text: "Blessing adds +2."
- name: Shrine healing
  class: priest
  path: Divine Voice
  text: "You carry a little of the shrine: your healing restores +2 HP."
  effect: {when: always, heal_bonus: 2}
- name: Rare rituals
  class: priest
  path: Divine Voice
  text: "Once a mission, pray for a minute to untick one box of the clock."

- name: Help from ancestors
  class: priest
  path: Spirit Caller
  text: "Once a mission, ask the GM a yes-or-no question. Somebody’s late aunt answers truthfully."
- name: An aura of regeneration
  class: priest
  path: Spirit Caller
  text: "Each turn, the nearby ally with the least HP regains 1 HP."
  effect: {when: turn, heal: "1"}
- name: Attacks by prayer
  class: priest
  path: Spirit Caller
  text: "Once a fight, for 1 AP, attack one enemy at range for 2d6 damage."
  effect: {when: once, damage: 2d6}

- name: Wards
  class: warden
  path: Green Sentinel
  text: "For 1 AP, mark a doorway. Until the fight ends, enemies must spend an action to cross it."
- name: Thorns
  class: warden
  path: Green Sentinel
  text: "Whoever hits you in melee takes 1 damage."
- name: Protection for allies
  class: warden
  path: Green Sentinel
  text: "Earth Guard also covers one adjacent ally."

- name: Traps
  class: warden
  path: Wild Hunter
  text: "For 1 AP, snare a space. The first enemy to enter takes 1d4 damage and stops."
- name: Stealth
  class: warden
  path: Wild Hunter
  text: "You strike unseen: your first attack of a fight has +2 to hit."
  effect: {when: first, attack_bonus: 2}
- name: Bonuses against a marked target
  class: warden
  path: Wild Hunter
  text: "Hunter’s Mark lasts the whole fight, and adds its damage to each of your hits."

- name: Fireball
  class: fire-mage
  path: Pyromancer
  text: "Once a fight, for 1 AP, attack up to 3 enemies in a small zone for 1d6 damage."
  effect: {when: once, damage: 1d6, targets: 3}
- name: Burning targets take more damage
  class: fire-mage
  path: Pyromancer
  text: "You deal +2 damage to a Burning target."
- name: Flames that spread
  class: fire-mage
  path: Pyromancer
  text: "As each round ends, one enemy next to a Burning enemy starts Burning."

- name: A companion of flame
  class: fire-mage
  path: Inferno Caller
  text: "A pilot light follows you. Each turn it attacks one nearby enemy for 1 damage."
  effect: {when: turn, damage: "1"}
- name: Exploding corpses
  class: fire-mage
  path: Inferno Caller
  text: "When a Burning enemy falls, each enemy next to it takes 1d4 damage."
- name: A burning trail where you move
  class: fire-mage
  path: Inferno Caller
  text: "Until your next turn, spaces that you leave deal 1 damage to enemies that enter."

- name: Slow or freeze an area (AoE)
  class: ice-mage
  path: Cryomancer
  text: "Once a fight, for 1 AP, attack up to 3 enemies in a small zone for 1d4 damage. A hit leaves them Frozen."
  effect: {when: once, damage: 1d4, targets: 3, condition: frozen}
- name: Chill chains
  class: ice-mage
  path: Cryomancer
  text: "When Ice Spike hits, one enemy next to the target is Slowed too."
- name: Tougher ice armor
  class: ice-mage
  path: Cryomancer
  text: "Rime coats you: you have +1 armor."
  effect: {when: always, armor: 1}

- name: Walls of ice
  class: ice-mage
  path: Glacier Warden
  text: "For 2 AP, raise a wall 3 spaces long. It has 8 HP, and melts when the fight ends."
- name: Zones of defense
  class: ice-mage
  path: Glacier Warden
  text: "For 1 AP, frost a small zone. Allies in it have +1 DR until your next turn."
- name: Slippery ground
  class: ice-mage
  path: Glacier Warden
  text: "An enemy that moves next to you slides 1 more space, in the direction that you choose."

- name: Blinking from place to place
  class: wind-mage
  path: Sky Dancer
  text: "Once a turn, your move ignores walls, gaps and enemies between you and a space you can see."
- name: Better dodging
  class: wind-mage
  path: Sky Dancer
  text: "The air moves you first: you have +1 DR."
  effect: {when: always, dr_bonus: 1}
- name: Attacks that combo with movement
  class: wind-mage
  path: Sky Dancer
  text: "After you move, your attacks that turn deal +1 damage."
  effect: {when: always, damage_bonus: 1}

- name: A tornado that pulls
  class: wind-mage
  path: Storm Herald
  text: "For 1 AP, choose a space in range. Enemies nearby are dragged 2 spaces towards it."
- name: A lightning strike
  class: wind-mage
  path: Storm Herald
  text: "Once a fight, for 1 AP, attack one enemy at range for 2d6 damage."
  effect: {when: once, damage: 2d6}
- name: Knockdown in a cone
  class: wind-mage
  path: Storm Herald
  text: "Once a fight, for 1 AP, attack up to 3 nearby enemies in front of you for 1d4 damage. A hit leaves them Stunned."
  effect: {when: once, damage: 1d4, targets: 3, condition: stunned}

- name: Armor of rock
  class: earth-mage
  path: Terra Bastion
  text: "Paving slabs cling to you: you have +1 armor."
  effect: {when: always, armor: 1}
- name: A mini golem
  class: earth-mage
  path: Terra Bastion
  text: "A garden gnome follows you. Each turn it attacks one nearby enemy for 1 damage."
  effect: {when: turn, damage: "1"}
- name: A zone that taunts
  class: earth-mage
  path: Terra Bastion
  text: "For 1 AP, nearby enemies must attack you, if they can, until your next turn."

- name: AoE in a line
  class: earth-mage
  path: Seismic Sage
  text: "Once a fight, for 1 AP, attack up to 3 enemies in a line for 1d6 damage."
  effect: {when: once, damage: 1d6, targets: 3}
- name: A stunning stomp
  class: earth-mage
  path: Seismic Sage
  text: "Once a fight, for 1 AP, attack up to 3 adjacent enemies for 1d4 damage. A hit leaves them Stunned."
  effect: {when: once, damage: 1d4, targets: 3, condition: stunned}
- name: A quicksand trap
  class: earth-mage
  path: Seismic Sage
  text: "For 2 AP, soften a small zone. An enemy that enters stops, and must spend an action to leave."

- name: Chains run longer
  class: energy-wizard
  path: Shock Caster
  text: "Chain Zap jumps on any double that hits, and can jump twice."
- name: A chance to stun
  id: energy-wizard-a-chance-to-stun
  class: energy-wizard
  path: Shock Caster
  text: "Your critical hits leave the target Stunned."
  effect: {when: critical, condition: stunned}
- name: An EMP burst
  class: energy-wizard
  path: Shock Caster
  text: "Once a fight, for 1 AP, every nearby device and tech enemy shuts down for 1 round."

- name: A charge meter
  class: energy-wizard
  path: Battery Mage
  text: "You arrive fully charged: your first attack of a fight deals +3 damage."
  effect: {when: first, damage_bonus: 3}
- name: Recharging yourself
  class: energy-wizard
  path: Battery Mage
  text: "Once a fight, next to anything with a plug, spend 1 AP to regain 1d6 HP."
- name: Attacks fueled by essence
  class: energy-wizard
  path: Battery Mage
  text: "Burn an essence as you hit: +2d6 damage for Yellow, +4d6 for Blue."

- name: Curses last longer
  class: hex-witch
  path: Malediction
  text: "Weaken affects the target’s next two rolls."
- name: Status effects chain
  class: hex-witch
  path: Malediction
  text: "When an enemy with a condition falls, the condition passes to a nearby enemy."
- name: An aura that weakens
  class: hex-witch
  path: Malediction
  text: "Enemies falter near you: you have +1 DR."
  effect: {when: always, dr_bonus: 1}

- name: Control of weakened enemies
  class: hex-witch
  path: Possession
  text: "For 2 AP, roll WIL against an ordinary enemy at half HP or less. On a success you choose its next turn."
- name: Mind-burst
  class: hex-witch
  path: Possession
  text: "Once a fight, for 1 AP, attack one enemy at range for 1d8 damage. A hit leaves it Hexed."
  effect: {when: once, damage: 1d8, condition: hexed}
- name: Mirror damage
  class: hex-witch
  path: Possession
  text: "Once a fight, when you are hit, the attacker takes the same damage."

- name: Multi-shot
  class: archer
  path: Ranger
  text: "Once a fight, for 1 AP, attack up to 3 enemies at range for 1d6 damage."
  effect: {when: once, damage: 1d6, targets: 3}
- name: Crits from high ground
  class: archer
  path: Ranger
  text: "From higher ground, your double 5 is a critical success too."
- name: A companion who scouts
  class: archer
  path: Ranger
  text: "A one-footed pigeon travels with you. Once a mission, it reports what is in an adjacent area."

- name: Poisoned arrows
  class: archer
  path: Saboteur
  text: "Your hits leave the target Bleeding."
  effect: {when: hit, condition: bleeding}
- name: Traps that explode
  class: archer
  path: Saboteur
  text: "Tripwire also deals 1d6 damage."
- name: Camouflage
  class: archer
  path: Saboteur
  text: "You shoot from hiding: your first attack of a fight has +2 to hit."
  effect: {when: first, attack_bonus: 2}

- name: Improvised weapons hit harder
  class: scavenger
  path: Trash Lord
  text: "Everything you own is improvised: you deal +1 damage."
  effect: {when: always, damage_bonus: 1}
- name: Scrap bombs
  class: scavenger
  path: Trash Lord
  text: "Once a fight, for 1 AP, attack up to 3 enemies in a small zone for 1d6 damage."
  effect: {when: once, damage: 1d6, targets: 3}
- name: Upgrades in the field
  class: scavenger
  path: Trash Lord
  text: "One Quick Mod at a time lasts for the whole mission."

- name: Control of machines
  class: scavenger
  path: Core Hacker
  text: "For 1 AP, roll INT against a device or tech enemy in range. On a success you choose its next action."
- name: A signal jammer
  class: scavenger
  path: Core Hacker
  text: "Once a fight, cancel a nearby enemy’s ability as it is used."
- name: A mini drone
  class: scavenger
  path: Core Hacker
  text: "A rebuilt toy follows you. Each turn it attacks one nearby enemy for 1 damage."
  effect: {when: turn, damage: "1"}

- name: A heavy turret
  class: engineer
  path: Siege Master
  text: "Your turret has 10 HP and deals 1d6 damage."
- name: A laser mount
  class: engineer
  path: Siege Master
  text: "Once a fight, for 1 AP, attack up to 2 enemies in a line for 1d8 damage."
  effect: {when: once, damage: 1d8, targets: 2}
- name: Barricades
  class: engineer
  path: Siege Master
  text: "For 1 AP, block a doorway or 2 spaces with a barricade of 6 HP."

- name: Jump pads
  class: engineer
  path: Utility Tech
  text: "For 1 AP, lay a pad. An ally who steps on it leaps up to 4 spaces, or one floor up."
- name: Drones that repair
  class: engineer
  path: Utility Tech
  text: "Each turn, the nearby ally with the least HP regains 1 HP."
  effect: {when: turn, heal: "1"}
- name: A shield emitter
  class: engineer
  path: Utility Tech
  text: "It hums on your belt: you have +1 armor."
  effect: {when: always, armor: 1}

- name: Crafting with junk in the field
  class: tinker
  path: Field Crafter
  text: "Once a mission, craft with no workbench, and with any junk in place of one component."
- name: Lower essence costs
  class: tinker
  path: Field Crafter
  text: "When you beat a crafting DR by 3 or more, you keep the essence."
- name: Patch-up kits
  class: tinker
  path: Field Crafter
  text: "Once a fight, for 1 AP, an adjacent ally regains 1d6 HP."
  effect: {when: once, heal: 1d6}

- name: Mixed types of essence
  class: tinker
  path: Essence Alchemist
  text: "When you craft, two Yellow Essences can stand in for one Blue."
- name: Potion bombs
  class: tinker
  path: Essence Alchemist
  text: "Once a fight, for 1 AP, attack up to 2 enemies in a small zone for 1d4 damage. A hit leaves them Burning."
  effect: {when: once, damage: 1d4, targets: 2, condition: burning}
- name: Vials of random effect
  class: tinker
  path: Essence Alchemist
  text: "Start each mission with a vial. For 1 AP, it gives one item a rolled Light essence effect for a fight."
