# Edit anything here, then print it with: glitchpress mission --from THIS_FILE
format: 1
missions:
- title: Colours May Run
  command: >-
    glitchpress mission --seed keep --players 5 --location launderette
  type: recover
  players: 5
  difficulty: standard
  corruption: 3
  hook: >-
    Since washday the haven has been running together. The cook has the sentry’s limp, the sentry
    has the baby’s tooth, and everyone is slightly pink and slightly Craig, who is missing one
    red sock. By tonight it will have set.
  objective: >-
    Get the red sock out of the wash and back on Craig.
  how: >-
    Grab it through the soap drawer as it passes (AGI DR 10), or click the dial round to DRAIN
    (INT DR 8) and the Drain Serpents go down with the water. Use tongs: the dye is catching.
  location:
    name: Madge’s Coin-Op, East Hill
    kind: launderette
    areas:
    - number: 1
      name: Window seats
      text: >-
        Hot cotton and old magazines. The change machine takes a coin and changes something:
        its owner’s accent, shoes or height.

        *Mutation:* sideways gravity. *Twist:* the steamed-up window.
      exits: [2, 3]
    - number: 2
      name: Service counter
      text: >-
        A sewing machine stitches care labels. Wear DO NOT WRING, BLEACH or IRON to shrug off
        one grab, acid or fire attack.

        **Ronald** is here.
      exits: [1, 4]
    - number: 3
      name: Drying yard
      text: >-
        Five shadows are pegged out, dripping. Borrow one (AGI DR 6) and it will walk ahead
        and draw the first attack of a fight.

        **Four Alleycat Specters** lie half on and half through a pile of warm black trousers.
        Lay down something cleaner and they move to that, for good.

        *Key:* A door release tag is safety-pinned to an enormous vest.
      exits: [1, 4]
    - number: 4
      name: Pressing room
      text: >-
        The steam press gapes, hissing. Lie in it (WIL DR 8) and come out crisp and flat enough
        to slide under one door.

        **Three Fridge Wights** wait by a bin bag of washing, one 20p short. Any coin will do.
        A button takes PRE DR 8.

        *Hazard:* fabric softener slick. *Search:* treated fabric, off an ironing board.
      exits: [2, 3, 5]
    - number: 5
      name: Washers
      text: >-
        *Locked.* A porthole door, on child lock: the release is in area 3, or STR DR 10 pops
        it.

        The haven’s sheets churn in rose-coloured water, the sock beating among them like a
        heart. **Five Drain Serpents** loop in and out of the waste pipe, blushing.
      exits: [4]
    plan:
      floor:
      - '...........33333..'
      - '...........33333..'
      - '5554444444433333..'
      - '5554444444433333..'
      - '5554444444433333..'
      - '5554444444433333..'
      - '5554444444433333..'
      - '555444222221111111'
      - '555444222221111111'
      - '555444222221111111'
      - '555444222221111111'
      - '555444222221111111'
      - '555444............'
      - '555444............'
      - '555444............'
      rooms:
      - {name: Window seats, x: 14, y: 9, edge: wall}
      - {name: Service counter, x: 7, y: 10, edge: wall}
      - {name: Drying yard, x: 12, y: 1, edge: fence}
      - {name: Pressing room, x: 4, y: 6, edge: wall}
      - {name: Washers, x: 1, y: 6, edge: wall}
      entrance: {x: 13, y: 11, side: south, kind: door, width: 2}
      doors:
      - {x: 11, y: 8, side: west, kind: door, width: 1}
      - {x: 10, y: 3, side: east, kind: door, width: 2}
      - {x: 6, y: 8, side: west, kind: door, width: 1}
      - {x: 3, y: 3, side: west, kind: locked, width: 1}
      - {x: 12, y: 7, side: north, kind: door, width: 1}
      furniture:
      - {kind: benches, x: 17, y: 8, width: 1, height: 2, facing: west}
      - {kind: machines, x: 14, y: 7, width: 3, height: 1, facing: south}
      - {kind: benches, x: 11, y: 9, width: 1, height: 2, facing: east}
      - {kind: machines, x: 15, y: 11, width: 3, height: 1, facing: north}
      - {kind: counter, x: 7, y: 7, width: 3, height: 2, facing: south}
      - {kind: shelves, x: 7, y: 11, width: 3, height: 1, facing: south}
      - {kind: racks, x: 12, y: 3, width: 4, height: 1, facing: south}
      - {kind: racks, x: 12, y: 5, width: 4, height: 1, facing: south}
      - {kind: bins, x: 12, y: 0, width: 3, height: 1, facing: south}
      - {kind: bins, x: 15, y: 1, width: 1, height: 2, facing: west}
      - {kind: workbenches, x: 3, y: 2, width: 8, height: 1, facing: south}
      - {kind: machines, x: 7, y: 6, width: 3, height: 1, facing: north}
      - {kind: workbenches, x: 3, y: 7, width: 1, height: 8, facing: east}
      - {kind: machines, x: 5, y: 10, width: 1, height: 3, facing: west}
      - {kind: workbenches, x: 4, y: 4, width: 6, height: 1, facing: north}
      - {kind: washers, x: 0, y: 4, width: 1, height: 9, facing: east}
      - {kind: benches, x: 2, y: 8, width: 1, height: 2, facing: west}
      - {kind: washers, x: 2, y: 10, width: 1, height: 5, facing: west}
      glitch: {x: 1, y: 8, reach: 6}
  threats:
    enemies:
    - name: Alleycat Specter
      count: 4
      area: 3
      hp: 8
      dr: 9
      damage: 1d4
      attack: 0
      actions: 1
      abilities:
      - name: Shadow Step
        text: >-
          It moves between shadows, so its first attack has Advantage.†
      - name: Distracting Meow
        text: >-
          Once a fight, all nearby pass WIL DR 8 or are Hexed.†
      points: 5.86
      marks:
        damage: †
        attack: †
        actions: †
      sprite:
      - ..#.......#.......###.
      - ..##.....##......##.##
      - ..###...###......##...
      - ..#########......##...
      - ..#########.......##..
      - ..#++###++#.......##..
      - '#.#++###++#.#......##.'
      - .###########.......##.
      - '#.####.####.#......##.'
      - '...#######........##..'
      - '....#########....##...'
      - '....##############....'
      - '....###########.......'
      - '......................'
      - '...~~~~~~~~~~~~~......'
      - '......................'
      - '.....~~~~~~~~~~~~~....'
      - '......................'
      - '....~~.~~~..~~~.~~....'
    - name: Fridge Wight
      count: 3
      area: 4
      hp: 10
      dr: 9
      damage: 2 cold
      attack: 0
      actions: 1
      abilities:
      - name: Can inflict Slowed
        text: >-
          On a hit, pass STR DR 8 or frost leaves you Slowed.†
      points: 3.59
      marks:
        attack: †
        actions: †
      sprite:
      - '......############......'
      - '.....##############.....'
      - '.....#............#.....'
      - '.....#.+++....+++.#.....'
      - '.....#..++....++..#.....'
      - '.....#.#..........#.....'
      - '.....#.#..........#.....'
      - '.....##############.....'
      - ..####~#~#~##~#~#~####..
      - .##..#~#~####~###~#..##.
      - .#...###~####~#####...#.
      - '###..#######~######..###'
      - '#.#..##############..#.#'
      - ~.~..#............#..~.~
      - ~....#.#..........#....~
      - '.....#.#....~~~...#.....'
      - '.....#.#..........#.....'
      - '.....#............#.....'
      - '.....##############.....'
      - '...~~~##~~~~~~~~##~~~...'
    - name: Drain Serpent
      count: 5
      area: 5
      hp: 12
      dr: 10
      damage: 1d6
      attack: 0
      actions: 1
      abilities:
      - name: Drain Lash
        text: >-
          It strikes from any drain or pipe, dragging you 1 space closer.†
      - name: Acid Spray
        text: >-
          Once a fight, all nearby pass AGI DR 8 or take 1d6.†
      points: 13.69
      marks:
        damage: †
        attack: †
        actions: †
      sprite:
      - '......######........'
      - '....#########.......'
      - '...##+########......'
      - ..############......
      - ++.#.#....####......
      - ..+.......####......
      - ~...###..####.......
      - .~......####........
      - ~......####.........
      - '......####.......#..'
      - '.....######......##.'
      - '....~~~~~~~~......##'
      - '....~~~~~~~~......##'
      - '.....#..###......###'
      - '.....#..###.....###.'
      - '.....#..####~~#####.'
      - '.....#...###~~####..'
      - '......#.....~~###...'
      - '.......#####~~......'
    hazard: >-
      **Hazard, area 4: fabric softener slick.** A lilac puddle, reeking of meadows, in which
      a crowbar has gone floppy. Wading is STR DR 8, or your knees soften: 1d4 damage and Slowed.
      Anything starchy, even a potato, sets it hard.
    mutation: >-
      **Mutation, area 1: sideways gravity.** The whole area is on a slow spin, and down goes
      round with it. All pass STR DR 8 or are tumbled for 1d4, and come out warm.
  twist: >-
    **Prove You Are Human.** Area 5 admits only humans, and has its doubts. Each character must
    face nine blurred squares in the steamed-up window (area 1) and pick those with clothes
    pegs (INT DR 6). One shows their own bed. Whoever fails or refuses is equipment, and gets
    in only if carried. Ronald has failed twice.
  npc:
    name: Ronald Farmer
    role: service washer
    area: 2
    text: >-
      Turns a slow full circle between sentences.

      **Wants** to know who put a red in with the whites. Just the name.

      **Knows** that salt fixes dye. There is a tub in area 4, and nothing runs in anyone who
      is dusted with it.
  clock:
    rule: >-
      Tick per fight, search or failed check outside a fight. Full: +1 Corruption.†
    ticked: 0
    beats:
    - at: 2
      text: >-
        The party’s voices run. Everybody now sounds a bit like Craig.
    - at: 4
      text: >-
        Stats run. Each character’s highest and lowest change places until the sock is out.
    - at: 6
      text: >-
        It sets. The haven is one pink person in thirty bodies, and gets on very well.
  reward:
    xp: 2
    xp_for: >-
      mission goal completed 1, major encounter 1
    items:
    - >-
      Everyone is themselves again, and the sheets are clean. One laugh is left over that nobody
      claims.
    - >-
      **Yellow Essence**† from the Drain Serpents. *Weapon effect:* Weapon level +1. The weapon
      deals +1 damage.†
    - >-
      **Treated fabric** (area 4) + lab coat + Yellow Essence = Fireproof Lab Coat, Defense
      +1. Craft: INT DR 6.
  rules:
  - name: Character DR
    text: >-
      8; armor cuts damage, to no less than 1.†
  - name: Zero HP
    text: >-
      Out until healed, or until the fight ends (1 HP). All out: the mission fails.†
  - name: Distances
    text: Nearby is 3 spaces; range is 6.†
  - name: Hexed
    text: Your next magic roll has Disadvantage.
  - name: Slowed
    text: For 1 round, you move half as far.
  game: Glitch Haven
  credit: Glitch Haven by AMPJD Games
  notes:
  - >-
    † Added by this edition; not by the game’s authors.
