- id: player-dr
  name: Character DR
  section: attack-rolls
  tags: [screen, players]
  value: 8
  text: >-
    Every character has DR [[ruling:player-dr.value]]. An enemy’s attack hits if it meets or beats
    that.

- id: enemy-attacks
  name: Enemy attacks
  section: attack-rolls
  tags: [screen]
  text: >-
    An enemy moves up to [[rule:move-spaces.value]] spaces and takes [[rank:starter.actions]]
    action, usually an attack on 2d6. A mini-boss has [[rank:mini-boss.attack:+]] to hit and
    [[rank:mini-boss.actions]] actions; a boss, [[rank:boss.attack:+]] and
    [[rank:boss.actions]] actions. Damage is as listed.

- id: enemy-initiative
  name: Enemy initiative
  section: initiative
  tags: [screen]
  dice: 1d6
  text: "Each type of enemy rolls [[ruling:enemy-initiative.dice]] and adds nothing. Players win ties."

- id: enemy-abilities
  name: Enemy abilities
  section: enemy-format
  tags: [screen]
  text: >-
    An ability used *once a fight* or *as an action* replaces an attack. An enemy uses at most one
    of these a turn. Armor reduces ability damage too.

- id: who-rolls
  name: Defense rolls
  section: attack-rolls
  tags: [screen]
  text: >-
    The attacker rolls. A *defense roll* is a character’s roll to resist, and an enemy’s double 1
    is a *critical defense*. Enemies never roll to resist: roll against their DR.

- id: spell-damage
  name: Spells and thrown junk
  section: classes
  tags: [screen, players]
  classes: [fire-mage, ice-mage, wind-mage, earth-mage, energy-wizard, scavenger]
  text: An attack ability that lists no damage deals your weapon’s or focus’s die plus its stat.

- id: minimum-damage
  name: Minimum damage
  section: armor
  tags: [screen, players]
  value: 1
  text: >-
    A hit deals at least [[ruling:minimum-damage.value]] damage, whatever the armor.
    Burning and Bleeding ignore armor.

- id: zero-hp
  name: Zero HP
  section: damage
  tags: [screen, players]
  text: >-
    You are out until healed, or until the fight ends and you wake with 1 HP. If everyone falls, the
    mission fails. A night’s rest in a haven restores all HP.

- id: distances
  name: Distances
  section: movement-and-spaces
  tags: [screen, players]
  text: >-
    Nearby and short range mean 3 spaces. Ranged and magic attacks reach 6. A small zone is
    2 spaces by 2.

- id: glitched
  name: Glitched in play
  section: a-note-on-glitched
  tags: [screen, players]
  text: >-
    It wears off as your next turn ends, and never affects damage dice. With Advantage or
    Disadvantage, reroll first and then drop a die.

- id: ending-conditions
  name: Curing and treating
  section: conditions
  tags: [screen, players]
  text: >-
    Spend [[action:interact.cost]] to end Burning or Bleeding on yourself or an adjacent ally. Both
    end with the fight.

- id: enemy-conditions
  name: Conditions on enemies
  section: conditions
  tags: [screen]
  text: A Stunned enemy loses one action. A Hexed enemy’s next attack has Disadvantage.

- id: turret
  name: Turret
  section: classes
  classes: [engineer]
  text: An Engineer’s turret has 5 HP and DR 8. It attacks at range on 2d6 + your INT, for 1d4 damage.

- id: healing-item
  name: Healing item
  section: starting-gear
  tags: [players]
  dice: 1d6
  text: "A minor healing item restores [[ruling:healing-item.dice]] HP, once."

- id: class-tool
  name: Class tool
  section: starting-gear
  text: Name your own. It lets you try the jobs that need it, and adds nothing to rolls.

- id: xp-awards
  name: XP awards
  section: gaining-xp
  tags: [screen]
  text: >-
    Every character gets each award in full. A major encounter is a mission’s hardest fight; a
    mini-boss or boss award replaces it.

- id: essence-effects
  name: Essence effects
  section: essence-tiers
  tags: [screen]
  text: >-
    Gear made without a recipe gets one effect: a Light one with Yellow Essence (craft at
    DR [[essence:yellow.craft_dr]]), or a Major one with Blue (DR [[essence:blue.craft_dr]]).

- id: resisting
  name: Resisting conditions
  section: light-essence-effects
  text: Where you have +1 DR against a condition or Glitch effect, add 1 to your roll to resist it.

- id: corruption-steps
  name: Corruption steps
  section: corruption-meter
  tags: [screen]
  value: 3
  text: >-
    A campaign starts at Corruption [[ruling:corruption-steps.value]].
    Each rise or fall is 1 step.

- id: missing-enemies
  name: Minions and spirits
  section: enemy-format
  text: >-
    For a Mouse Minion, use the [[enemy:plastic-rat]]; for a Cable Crawler, the
    [[enemy:nail-crawler]]; for a firewall spirit, the [[enemy:monitor-fiend]].

- id: tower-9-powers
  name: Spider and Cluster abilities
  section: mini-bosses
  text: Flash Burst and Glitch Pulse are used *as an action*, and Paper Web *once a fight*.

- id: boss-weak-point
  name: Weak points
  section: bosses
  tags: [screen]
  text: >-
    New characters can hardly beat a boss of DR 13 or more head on. Give it a weak point to find. Once
    that is struck, the boss has DR 10 and one action.

- id: loot-components
  name: Loot as components
  section: everyday-object-loot-table
  text: >-
    In a recipe, a broom handle stands in for a [[result-rule:broom-handle.components]], a frying
    pan for a [[result-rule:frying-pan.components]], an extension cable for
    [[result-rule:extension-cable.components]], a phone battery for a
    [[result-rule:phone-battery.components]], a glass bottle for a
    [[result-rule:glass-bottle.components]], and a road sign for a
    [[result-rule:road-sign.components.0]] or [[result-rule:road-sign.components.1]].

- id: tower-9-dead-end
  name: Crafting in Tower 9
  section: floor-3-photocopier-spider
  text: >-
    The Lead Engineer hangs in the Spider’s web. Once cut down, they set up a bench in the copy
    room, where the floor’s essence and parts make one crafted weapon for each character. Magic
    also harms the boss upstairs.
