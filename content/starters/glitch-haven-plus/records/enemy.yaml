# A new enemy joins the bestiary under its rank, the cards, and missions in its habitats.
- name: Umbrella Bat
  rank: starter
  hp: 6
  dr: 8
  damage: 1d4 pierce
  description: Lost property that roosts upside down, dripping.
  habitats: [shop, street, office, school, home]
  abilities:
    - name: Snap open
      text: The first ranged hit on it does nothing.
      effect: {when: always, ignores: ranged}
  loot: [A handful of steel ribs]
  sprite: |
    .........#.........
    ......#######......
    ....###########....
    ..####~~###~~####..
    .#####~~###~~#####.
    ###+###########+###
    ##+++##.###.##+++##
    #.+.+#..###..#+.+.#
    #....#...#...#....#
    .........#.........
    ......#..#.........
    .......##..........

# `fill` adds to an enemy that exists; `replace` would overwrite the fields given.
- fill: hover-trolley
  aliases: [Runaway Trolley]
