- fill: axe-warrior
  lineup: 1
  build:
    job: striker
    stats: [str, agi, wil, pre]
    weapons: [rusted-sword, pipe-wrench-club]
    armor: [heavy-clothing, reinforced-leather-vest]
    tools: [Whetstone on a bootlace, Crowbar, Pair of welding gloves]
  abilities:
    - {name: Cleave, effect: {second_target: true}}
    - {name: Reckless Swing, effect: {damage_bonus: 2, exposure: 1}}

- fill: spear-warrior
  lineup: 7
  build:
    job: striker
    stats: [str, agi, wil]
    weapons: [makeshift-spear]
    armor: [reinforced-leather-vest, heavy-clothing]
    tools: [Roll of gaffer tape, Washing line, Telescopic window pole]
  abilities:
    - {name: Pierce Line, effect: {second_target: true}}

- fill: shield-bearer
  lineup: 2
  build:
    job: guardian
    stats: [str, wil, pre]
    weapons: [pipe-wrench-club, rusted-sword]
    armor: [reinforced-leather-vest, scrap-plating]
    tools: [Bin-lid shield, Car-door shield, Give Way sign on a strap]
  abilities:
    - {name: Shield Bash, effect: {condition: stunned}}

- fill: priest
  lineup: 4
  build:
    job: support
    stats: [wil, pre, int]
    weapons: [cracked-wand]
    armor: [worn-robe, heavy-clothing]
    tools: [Flask of spring water, Prayer beads of ring pulls, Reception bell]
  abilities:
    - {name: Heal, effect: {heal: 1d6}}

- fill: warden
  build:
    job: guardian
    stats: [str, wil, agi]
    weapons: [makeshift-spear, pipe-wrench-club]
    armor: [reinforced-leather-vest, heavy-clothing]
    tools: [Garden shears, Tin of wildflower seed, Park keeper's whistle]

- fill: fire-mage
  lineup: 3
  build:
    job: blaster
    stats: [int, agi, wil, pre]
    weapons: [cracked-wand]
    armor: [worn-robe]
    tools: [Lighter that never empties, Camping stove, Box of birthday candles]
  abilities:
    - {name: Fire Bolt, effect: {}}

- fill: ice-mage
  lineup: 8
  build:
    job: controller
    stats: [int, wil, agi]
    weapons: [cracked-wand]
    armor: [worn-robe, heavy-clothing]
    tools: [Snow globe, Ice pack that never thaws, Windscreen scraper]
  abilities:
    - {name: Ice Spike, effect: {condition: slowed}}

- fill: wind-mage
  build:
    job: controller
    stats: [wil, agi]
    weapons: [cracked-wand]
    armor: [worn-robe]
    tools: [Inside-out umbrella, Pocket fan, Kite with no string]
  abilities:
    - {name: Wind Slash, effect: {}}

- fill: earth-mage
  build:
    job: guardian
    stats: [wil, str]
    weapons: [cracked-wand]
    armor: [heavy-clothing, worn-robe]
    tools: [Bricklayer's trowel, Lump of quarry chalk, Spirit level]
  abilities:
    - {name: Stone Spike, effect: {}}

- fill: energy-wizard
  build:
    job: blaster
    stats: [int, agi, str]
    weapons: [cracked-wand]
    armor: [worn-robe, heavy-clothing]
    tools: [Jump leads, Swollen power bank, Multimeter]
  abilities:
    - {name: Chain Zap, effect: {chains: true}}

- fill: hex-witch
  lineup: 6
  build:
    job: controller
    stats: [wil, pre, int]
    weapons: [cracked-wand]
    armor: [worn-robe]
    tools: [Tarot of loyalty cards, Doll of charger cables, Cracked compact mirror]

- fill: archer
  lineup: 5
  build:
    job: striker
    stats: [agi, str, int, wil]
    weapons: [scrap-bow]
    armor: [heavy-clothing, reinforced-leather-vest]
    tools: [Reel of fishing line, Birdwatcher's binoculars, Golf-bag quiver]
  abilities:
    - {name: Power Shot, effect: {damage_bonus: 2}}

- fill: scavenger
  build:
    job: fixer
    stats: [agi, str, int, pre]
    weapons: [scrap-bow, scrap-shiv]
    armor: [heavy-clothing, reinforced-leather-vest]
    tools: [Litter picker, Magnet on a rope, Ring of other people's keys]

- fill: engineer
  build:
    job: support
    stats: [int, str]
    weapons: [pipe-wrench-club]
    armor: [reinforced-leather-vest, heavy-clothing]
    tools: [Socket set, Gas soldering iron, Laptop with half a screen]

- fill: tinker
  build:
    job: fixer
    stats: [int, agi, pre]
    weapons: [cracked-wand, scrap-bow]
    armor: [heavy-clothing]
    tools: [Glue gun, Child's chemistry set, Biscuit tin of tiny screws]
