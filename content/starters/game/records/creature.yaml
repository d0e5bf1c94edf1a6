# In a sprite, # is ink, + the accent colour, ~ the second colour and . empty.
- name: Old Postmaster
  temper: Friendly
  grit: 2
  delay: 1d3
  looks: A snail, retired, with all night to spare.
  wants: Any letter at all with his name on it.
  moves:
    - {name: In my day, text: "He tells a story. Hear it out, and add 1 to your next roll."}
  sprite: |
    .#...#............
    .#...#...######...
    ..#.#...#~~~~~~#..
    ..###..#~~++++~~#.
    .#####.#~+~~~~+~#.
    .#.#.#.#~+~++~+~#.
    .#####.#~+~+~~+~#.
    ..###..#~+~+++~~#.
    ..####..#~+~~~~#..
    ..###############.
    ...###############

- name: Toll Toad
  temper: Wary
  grit: 3
  delay: 1
  looks: He sits on the only dry stone, and has a form for that.
  wants: Something stamped, twice.
  moves:
    - {name: Inspection, text: His tongue takes one piece of gear until dawn.}
  sprite: |
    ..####......####..
    .#~~~~#....#~~~~#.
    .#~##~######~##~#.
    .#~~~~######~~~~#.
    ##################
    ##..............##
    ########++########
    .###~~~~++~~~~###.
    ####~~~~~~~~~~####
    #####~~~~~~~~#####
    .################.
    ###.###....###.###

- name: Duchess Moth
  temper: Friendly
  grit: 2
  delay: 1
  looks: All fur and powder, and late for the porch light.
  wants: To be introduced to the moon.
  moves:
    - {name: One dance, text: She whirls a courier back to the last leg.}
  sprite: |
    .....#......#.....
    ......#....#......
    ####...#..#...####
    #~~~##..##..##~~~#
    #~++~~######~~++~#
    #~++~~~####~~~++~#
    .#~~~~~####~~~~~#.
    ..##############..
    ..#~~~~####~~~~#..
    .#~~+~#.##.#~+~~#.
    .#~~~#..##..#~~~#.
    ..###........###..

- name: Next Door's Cat
  temper: Hungry
  grit: 5
  delay: 1d4
  looks: Two lamps in the hedge. They blink.
  wants: The box that the parcel came in.
  moves:
    - {name: Pat, text: The parcel rolls under the shed.}
    - {name: Sit, text: "The way is shut. Go round, and add a leg to the route."}
  sprite: |
    ..##..........##..
    ..#+#........#+#..
    ..#++########++#..
    ..##############..
    ..##~~~####~~~##..
    ..##~#~####~#~##..
    ..##~#~####~#~##..
    ########++########
    ..#####.##.#####..
    #.######..######.#
    ....##########....
    .....++++++++.....
    ........~~........
