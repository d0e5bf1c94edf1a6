- name: Tower 9, floor 1
  section: floor-1-lobby-and-printer-golems
  text: >-
    Each square is a space. On these four plans, a padlock is a security door, bars are a
    crawlway, and the tint shows how far the Glitch has spread.
  key:
    - name: 1. Reception
      text: >-
        Two [[enemy:printer-golem|Printer Golems]] stand at the turnstiles, issuing visitor badges
        at speed. The way through areas 3 and 4 passes behind them.
    - name: 2. Coffee bar
      text: >-
        Two Mouse Minions (use the [[enemy:plastic-rat]]) join any fight
        in area 1 on its second round. The milk frother makes a blunt weapon.
    - name: 3. Print room
      text: >-
        Here are the printer parts and, in a sealed cartridge, the Ink Essence.
    - name: 4. Security office
      text: >-
        One monitor shows somebody waving from a cupboard on floor 2.
    - name: 5. Elevator hub
      text: >-
        The stairs are full of carpet. The elevator goes up one floor at a time, and asks to be
        rated after each.
  plan:
    floor:
      - "..222222555555444444.."
      - "..222222555555444444.."
      - "2222222255555544444444"
      - "2222222255555544444444"
      - "2222221111111111444444"
      - "2222221111111111444444"
      - "2222221111111111333333"
      - "2222221111111111333333"
      - "2222221111111111333333"
      - "2222221111111111333333"
      - "..222211111111113333.."
      - "..222211111111113333.."
    rooms:
      - {name: Reception, x: 11, y: 9}
      - {name: Coffee bar, x: 3, y: 5}
      - {name: Print room, x: 17, y: 8}
      - {name: Security office, x: 18, y: 3}
      - {name: Elevator hub, x: 10, y: 2}
    entrance: {x: 10, y: 11, side: south, width: 2}
    doors:
      - {x: 6, y: 7, side: west, kind: open, width: 2}
      - {x: 15, y: 7, side: east}
      - {x: 18, y: 6, side: north}
      - {x: 10, y: 4, side: north, kind: open, width: 2}
      - {x: 14, y: 2, side: west}
    furniture:
      - {kind: lift, x: 9, y: 0, width: 2, height: 1}
      - {kind: stairs, x: 12, y: 0, width: 2, height: 2}
      - {kind: turnstiles, x: 8, y: 5, width: 6, height: 1}
      - {kind: counter, x: 6, y: 10, width: 3, height: 2, facing: north}
      - {kind: sofas, x: 13, y: 11, width: 2, height: 1, facing: north}
      - {kind: sofas, x: 15, y: 9, width: 1, height: 2, facing: west}
      - {kind: pillars, x: 8, y: 7, width: 1, height: 1}
      - {kind: pillars, x: 13, y: 7, width: 1, height: 1}
      - {kind: counter, x: 3, y: 0, width: 4, height: 2}
      - {kind: tables, x: 0, y: 3, width: 2, height: 2}
      - {kind: tables, x: 0, y: 6, width: 2, height: 2}
      - {kind: tables, x: 3, y: 8, width: 2, height: 2}
      - {kind: machines, x: 3, y: 11, width: 3, height: 1, facing: north}
      - {kind: machines, x: 21, y: 6, width: 1, height: 4, facing: west}
      - {kind: workbenches, x: 16, y: 11, width: 4, height: 1, facing: north}
      - {kind: crates, x: 19, y: 8, width: 1, height: 1}
      - {kind: lockers, x: 15, y: 0, width: 5, height: 1}
      - {kind: desk, x: 20, y: 2, width: 2, height: 2, facing: west}
      - {kind: cabinets, x: 19, y: 5, width: 3, height: 1, facing: north}
    glitch: {x: 19, y: 9, reach: 4}

- name: Tower 9, floor 2
  section: floor-2-cubicle-maze
  key:
    - name: 1. Elevator hub
      text: >-
        The button for floor 3 wants a keycard.
    - name: 2. Cubicles
      text: >-
        The partitions move when nobody is looking. The paper shredder trap waits at the east end,
        on the way to areas 3 and 4.
    - name: 3. Meeting room
      text: >-
        The [[enemy:monitor-fiend]] is presenting to two Cable Crawlers (use the
        [[enemy:nail-crawler]]). They attack only if interrupted. A vent leads to area 4.
    - name: 4. Kitchen
      text: >-
        The [[npc:qa-tester]] hides in the cupboard, writing all this up as one long bug report.
        Their lanyard opens area 5, and they know that the Lead Engineer went upstairs to make a
        copy.
    - name: 5. IT store
      text: >-
        The first security door opens to the lanyard, or to INT DR 10. Inside are a keycard
        for the elevator and a drawer of cables that fit nothing.
  plan:
    floor:
      - "..222222111111555555.."
      - "..222222111111555555.."
      - "2222222211111155555555"
      - "2222222211111155555555"
      - "2222222222222222444444"
      - "2222222222222222444444"
      - "2222222222222222444444"
      - "2222222222222222333333"
      - "2222222222222222333333"
      - "2222222222222222333333"
      - "..222222222222223333.."
      - "..222222222222223333.."
    rooms:
      - {name: Elevator hub, x: 10, y: 2}
      - {name: Cubicles, x: 7, y: 7}
      - {name: Meeting room, x: 17, y: 9}
      - {name: Kitchen, x: 19, y: 5}
      - {name: IT store, x: 17, y: 2}
    doors:
      - {x: 8, y: 2, side: west, kind: open}
      - {x: 10, y: 3, side: south, kind: open, width: 2}
      - {x: 15, y: 9, side: east}
      - {x: 15, y: 5, side: east}
      - {x: 14, y: 4, side: north, kind: locked}
      - {x: 20, y: 7, side: north, kind: crawl}
    furniture:
      - {kind: lift, x: 9, y: 0, width: 2, height: 1}
      - {kind: stairs, x: 12, y: 0, width: 2, height: 2}
      - {kind: cubicles, x: 2, y: 0, width: 4, height: 2}
      - {kind: cubicles, x: 0, y: 3, width: 2, height: 4, facing: east}
      - {kind: cubicles, x: 3, y: 3, width: 4, height: 2, facing: north}
      - {kind: cubicles, x: 3, y: 6, width: 2, height: 4, facing: west}
      - {kind: cubicles, x: 5, y: 8, width: 4, height: 2, facing: north}
      - {kind: cubicles, x: 8, y: 5, width: 6, height: 2}
      - {kind: cubicles, x: 10, y: 8, width: 2, height: 4, facing: east}
      - {kind: cubicles, x: 13, y: 10, width: 2, height: 2, facing: north}
      - {kind: cabinets, x: 3, y: 11, width: 5, height: 1, facing: north}
      - {kind: machines, x: 13, y: 8, width: 2, height: 1, facing: north}
      - {kind: long-table, x: 18, y: 8, width: 3, height: 2}
      - {kind: sofas, x: 17, y: 11, width: 2, height: 1, facing: north}
      - {kind: kitchen, x: 17, y: 4, width: 4, height: 1}
      - {kind: servers, x: 15, y: 0, width: 4, height: 1}
      - {kind: desk, x: 20, y: 2, width: 2, height: 2, facing: west}
    glitch: {x: 13, y: 8, reach: 6}

- name: Tower 9, floor 3
  section: floor-3-photocopier-spider
  key:
    - name: 1. Elevator hub
      text: >-
        The floor is ankle deep in copies of one startled face.
    - name: 2. Design studio
      text: >-
        Every screen shows the Spider from above: a live view of area 5.
    - name: 3. Archive
      text: >-
        Paper strands run between the racks. Crossing without a tug on them takes AGI DR 8; on a
        failure, the Spider is waiting over the doors.
    - name: 4. Stationery store
      text: >-
        A paper chute, just wide enough to crawl along, comes out behind the Spider.
    - name: 5. Copy room
      text: >-
        The [[enemy:photocopier-spider]] is collating. The [[npc:lead-engineer]] hangs in its web,
        with the pass for floor 4 in a shirt pocket. The bench by the south wall will do for
        crafting.
  plan:
    floor:
      - "..222222111111333333.."
      - "..222222111111333333.."
      - "2222222211111133333333"
      - "2222222211111133333333"
      - "2222222255555555333333"
      - "2222222255555555333333"
      - "2222222255555555333333"
      - "4444444455555555333333"
      - "4444444455555555333333"
      - "4444444455555555333333"
      - "..444444555555553333.."
      - "..444444555555553333.."
    rooms:
      - {name: Elevator hub, x: 10, y: 2}
      - {name: Design studio, x: 4, y: 3}
      - {name: Archive, x: 17, y: 3}
      - {name: Stationery store, x: 5, y: 9}
      - {name: Copy room, x: 11, y: 6}
    doors:
      - {x: 8, y: 2, side: west}
      - {x: 13, y: 3, side: east}
      - {x: 5, y: 6, side: south}
      - {x: 7, y: 9, side: east, kind: crawl}
      - {x: 16, y: 8, side: west, width: 2}
    furniture:
      - {kind: lift, x: 9, y: 0, width: 2, height: 1}
      - {kind: stairs, x: 12, y: 0, width: 2, height: 2}
      - {kind: desks, x: 2, y: 0, width: 4, height: 2}
      - {kind: desks, x: 0, y: 3, width: 2, height: 4, facing: east}
      - {kind: desks, x: 6, y: 4, width: 2, height: 2, facing: west}
      - {kind: shelves, x: 0, y: 8, width: 4, height: 1}
      - {kind: shelves, x: 3, y: 11, width: 4, height: 1, facing: north}
      - {kind: crates, x: 2, y: 10, width: 1, height: 1}
      - {kind: cabinets, x: 15, y: 0, width: 5, height: 1}
      - {kind: racks, x: 18, y: 5, width: 4, height: 1}
      - {kind: racks, x: 18, y: 7, width: 4, height: 1}
      - {kind: racks, x: 18, y: 9, width: 3, height: 1}
      - {kind: pallets, x: 17, y: 11, width: 1, height: 1}
      - {kind: pallets, x: 18, y: 11, width: 1, height: 1}
      - {kind: machines, x: 9, y: 4, width: 6, height: 1}
      - {kind: workbenches, x: 9, y: 11, width: 4, height: 1, facing: north}
      - {kind: pallets, x: 14, y: 11, width: 1, height: 1}
      - {kind: pallets, x: 15, y: 11, width: 1, height: 1}
      - {kind: crates, x: 8, y: 5, width: 1, height: 1}
      - {kind: pillars, x: 10, y: 8, width: 1, height: 1}
      - {kind: pillars, x: 13, y: 8, width: 1, height: 1}
    glitch: {x: 12, y: 8, reach: 8}

- name: Tower 9, floor 4
  section: floor-4-server-cluster-and-shrine-room
  key:
    - name: 1. Elevator hub
      text: >-
        The doors open on cold air and a hum that you feel in your fillings.
    - name: 2. Plant room
      text: >-
        The [[npc:worshipper]] is chanting into a cooling duct, and will not leave until the
        shrine is clear. Crawling along the duct to area 4 takes AGI DR 10; on a failure, the fan
        deals 1 damage and the boss hears.
    - name: 3. Operations
      text: >-
        Every dashboard is green. The second security door opens to the Lead Engineer’s pass, or
        to INT DR 12.
    - name: 4. Shrine room
      text: >-
        The [[enemy:server-mind-cluster]] is the ring of racks, and the shrine is inside it. The
        activation key is in the last server to go dark.
  plan:
    floor:
      - "..222222111111333333.."
      - "..222222111111333333.."
      - "2222222211111133333333"
      - "2222222211111133333333"
      - "2222224444444444333333"
      - "2222224444444444333333"
      - "2222224444444444333333"
      - "2222224444444444333333"
      - "2222224444444444333333"
      - "2222224444444444333333"
      - "..222244444444443333.."
      - "..222244444444443333.."
    rooms:
      - {name: Elevator hub, x: 10, y: 2}
      - {name: Plant room, x: 4, y: 5}
      - {name: Operations, x: 17, y: 3}
      - {name: Shrine room, x: 11, y: 5}
    doors:
      - {x: 8, y: 2, side: west}
      - {x: 13, y: 3, side: east}
      - {x: 16, y: 8, side: west, kind: locked}
      - {x: 5, y: 10, side: east, kind: crawl}
    furniture:
      - {kind: lift, x: 9, y: 0, width: 2, height: 1}
      - {kind: stairs, x: 12, y: 0, width: 2, height: 2}
      - {kind: pipes, x: 2, y: 0, width: 5, height: 1}
      - {kind: tanks, x: 0, y: 3, width: 2, height: 4, facing: east}
      - {kind: generator, x: 2, y: 8, width: 2, height: 2}
      - {kind: barrels, x: 2, y: 11, width: 1, height: 1}
      - {kind: desks, x: 15, y: 0, width: 4, height: 2}
      - {kind: servers, x: 18, y: 5, width: 4, height: 1}
      - {kind: servers, x: 18, y: 7, width: 4, height: 1}
      - {kind: servers, x: 18, y: 9, width: 3, height: 1}
      - {kind: shrine, x: 10, y: 7, width: 2, height: 2}
      - {kind: servers, x: 8, y: 6, width: 1, height: 4, facing: east}
      - {kind: servers, x: 13, y: 6, width: 1, height: 4, facing: west}
      - {kind: servers, x: 9, y: 10, width: 4, height: 1, facing: north}
      - {kind: rubble, x: 6, y: 5, width: 1, height: 1}
      - {kind: rubble, x: 14, y: 11, width: 1, height: 1}
    glitch: {x: 11, y: 8, reach: 11}
