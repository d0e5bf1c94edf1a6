- name: Axe Warrior
  tags: [starter]
  role: Hits brutally hard up close, and thins out crowds.
  abilities:
    - {name: Cleave, cost: 1, text: "Attack a target, and one adjacent enemy as well."}
    - name: Reckless Swing
      cost: 1
      text: You deal +2 damage. Until your next turn, enemies get +1 to hit you.
    - name: Berserker Charge
      cost: 2
      text: Rush up to 3 spaces in a straight line, then attack in melee.
  paths:
    - name: Blood Splitter
      text: Kills give Rage; Cleave causes Bleeding; extra damage below half HP.
    - {name: Juggernaut Breaker, text: Knockback; armor shredding; a seismic slam (AoE).}

- name: Spear Warrior
  role: A melee tactician who uses reach to control a line.
  abilities:
    - {name: Pierce Line, cost: 1, text: Hit one or two enemies along a straight line.}
    - {name: Quick Step, cost: 1, text: Move 2 spaces. This sets off no enemy reactions or hazards.}
    - {name: Focused Jab, cost: 1, text: You have Advantage against a target with no ally next to it.}
  paths:
    - {name: Hoplite Form, text: A counter stance; defensive moves; parry armor.}
    - {name: Lancer Form, text: Dashes go farther; a chance to stun; combo strikes.}

- name: Shield Bearer
  tags: [starter]
  role: Takes the hits, guards the others and controls the field.
  abilities:
    - {name: Shield Bash, cost: 1, text: Attack in melee. A hit leaves the target Stunned.}
    - name: Cover Ally
      cost: 1
      text: Until your next turn, one hit on an adjacent ally lands on you instead.
    - name: Iron Wall
      cost: 1
      text: The next attack on you faces +2 DR, if it comes before your next turn.
  paths:
    - {name: Aegis, text: An aura of defense; partial reflection; nothing can push you.}
    - {name: Shield Shock, text: A harder bash; a ground slam; effects that taunt and root.}

- name: Priest
  role: Heals, purifies and brings divine help.
  abilities:
    - {name: Heal, cost: 1, text: A target that you touch regains 1d6 HP.}
    - {name: Purify, cost: 1, text: End one harmful condition.}
    - {name: Blessing, cost: 1, text: Add +1 to an ally’s next roll.}
  paths:
    - {name: Divine Voice, text: Buffs grow stronger; shrine healing; rare rituals.}
    - {name: Spirit Caller, text: Help from ancestors; an aura of regeneration; attacks by prayer.}

- name: Warden
  role: A hybrid guardian who commands nature and knows how to survive.
  abilities:
    - {name: Nature Bind, cost: 1, text: "One target is rooted, unable to move for 1 round."}
    - {name: Earth Guard, cost: 1, text: "For 2 rounds, you have +1 DR."}
    - {name: Hunter's Mark, cost: 1, text: The target you mark takes +1 damage from the next hit.}
  paths:
    - {name: Green Sentinel, text: Wards; thorns; protection for allies.}
    - {name: Wild Hunter, text: Traps; stealth; bonuses against a marked target.}

- name: Fire Mage
  tags: [starter]
  role: Burns and wrecks whole areas at a time.
  abilities:
    - {name: Fire Bolt, cost: 1, text: Attack with magic at range for fire damage.}
    - name: Flame Field
      cost: 2
      text: Set a small zone alight. It deals 1 damage to any creature that enters.
    - {name: Ignite, cost: 1, text: One target starts Burning.}
  paths:
    - {name: Pyromancer, text: Fireball; Burning targets take more damage; flames that spread.}
    - name: Inferno Caller
      text: A companion of flame; exploding corpses; a burning trail where you move.

- name: Ice Mage
  role: Slows and controls the enemy, and defends with magic.
  abilities:
    - name: Ice Spike
      cost: 1
      text: Attack with magic at range. A hit leaves the target Slowed.
    - name: Frost Skin
      cost: 1
      text: You have +1 DR, and deal 1 cold damage to whoever next attacks you in melee.
    - {name: Ice Trap, cost: 2, text: Set a trap that leaves the first enemy to enter it Frozen.}
  paths:
    - {name: Cryomancer, text: Slow or freeze an area (AoE); chill chains; tougher ice armor.}
    - {name: Glacier Warden, text: Walls of ice; zones of defense; slippery ground.}

- name: Wind Mage
  role: Keeps moving, breaks up plans and knocks enemies back.
  abilities:
    - {name: Wind Slash, cost: 1, text: "Attack with magic at range, pushing the target 1 space."}
    - {name: Gale Leap, cost: 1, text: Move 4 spaces. Difficult terrain doesn’t hinder you.}
    - {name: Whirlwind, cost: 2, text: Every adjacent enemy is pushed back 1 space.}
  paths:
    - {name: Sky Dancer, text: Blinking from place to place; better dodging; attacks that combo with movement.}
    - {name: Storm Herald, text: A tornado that pulls; a lightning strike; knockdown in a cone.}

- name: Earth Mage
  role: Defends, holds an area and reshapes the terrain.
  abilities:
    - {name: Stone Spike, cost: 1, text: "Attack with magic at range, up out of the ground."}
    - {name: Wall Rise, cost: 2, text: Raise cover in a space next to you.}
    - {name: Earth Bind, cost: 1, text: Leave the target Slowed or rooted on a critical success.}
  paths:
    - {name: Terra Bastion, text: Armor of rock; a mini golem; a zone that taunts.}
    - {name: Seismic Sage, text: AoE in a line; a stunning stomp; a quicksand trap.}

- name: Energy Wizard
  role: Damages and disrupts with tech-magic, at great risk.
  abilities:
    - name: Chain Zap
      cost: 1
      text: Hit one target. A critical success also hits another nearby.
    - {name: Overload, cost: 1, text: Suffer 1 damage. Your next magic attack deals +2 damage.}
    - {name: Pulse Field, cost: 2, text: Release a burst of energy at short range (AoE).}
  paths:
    - {name: Shock Caster, text: Chains run longer; a chance to stun; an EMP burst.}
    - {name: Battery Mage, text: A charge meter; recharging yourself; attacks fueled by essence.}

- name: Hex Witch
  tags: [starter]
  role: Weakens, afflicts and controls in twisted ways.
  abilities:
    - {name: Weaken, cost: 1, text: The target’s next attack roll or defense roll is at -1.}
    - name: Curse Token
      cost: 1
      text: Put a token on a target. You have Advantage on the next Hex Witch ability you aim at it.
    - {name: Hex Pulse, cost: 2, text: "Enemies nearby are Hexed, or confused as if by fear."}
  paths:
    - {name: Malediction, text: Curses last longer; status effects chain; an aura that weakens.}
    - {name: Possession, text: Control of weakened enemies; mind-burst; mirror damage.}

- name: Archer
  role: Shoots precisely, stays mobile and lays traps.
  abilities:
    - {name: Power Shot, cost: 1, text: Attack at range for +2 damage.}
    - {name: Tripwire, cost: 1, text: Set a trap that leaves the first enemy to cross it Slowed.}
    - {name: Leap Shot, cost: 2, text: "Move 2 spaces, then attack at range."}
  paths:
    - {name: Ranger, text: Multi-shot; crits from high ground; a companion who scouts.}
    - {name: Saboteur, text: Poisoned arrows; traps that explode; camouflage.}

- name: Scavenger
  tags: [starter]
  role: Loots, improvises and brings useful chaos to the field.
  abilities:
    - name: Trash Toss
      cost: 1
      text: Hurl junk, dealing improvised damage. A critical success inflicts a random condition too.
    - name: Quick Mod
      cost: 1
      text: For the rest of the encounter, one item has +1 damage or +1 DR.
    - name: Sense Weakness
      cost: 1
      text: This round, you have Advantage against one glitched enemy.
  paths:
    - {name: Trash Lord, text: Improvised weapons hit harder; scrap bombs; upgrades in the field.}
    - {name: Core Hacker, text: Control of machines; a signal jammer; a mini drone.}

- name: Engineer
  role: Gives tactical support with gadgets and constructs.
  abilities:
    - name: Deploy Turret
      cost: 2
      text: Set down a small turret. Until destroyed, it makes one attack a round.
    - name: EMP Grenade
      cost: 1
      text: If you succeed, one device or tech enemy shuts down for 1 round.
    - {name: Armor Boost, cost: 1, text: "Until your next turn, an ally has +1 DR."}
  paths:
    - {name: Siege Master, text: A heavy turret; a laser mount; barricades.}
    - {name: Utility Tech, text: Jump pads; drones that repair; a shield emitter.}

- name: Tinker
  tags: [starter]
  role: Crafts, brews, sets traps and lends unstable support.
  abilities:
    - {name: Essence Infuse, cost: 1, text: "For a while, an item carries a minor essence effect."}
    - {name: Extract Component, cost: 1, text: Strip an object to get one useful part for crafting.}
    - {name: Trap Crafter, cost: 2, text: Rig a simple trap out of whatever is at hand.}
  paths:
    - {name: Field Crafter, text: Crafting with junk in the field; lower essence costs; patch-up kits.}
    - {name: Essence Alchemist, text: Mixed types of essence; potion bombs; vials of random effect.}
