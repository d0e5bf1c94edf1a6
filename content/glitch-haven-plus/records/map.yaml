- id: dartford
  name: Dartford
  section: campaign-direction
  replaced_by: assets/dartford-map-nature-digital-glitches.png
  text: >-
    The forest is coming in from the heath and the Glitch from the river. Neither has reached
    the cafe yet.
  map:
    height: 148
    title: DARTFORD
    note: A schematic map, not to scale.
    areas:
      - kind: marsh
        points: [[40, 17], [70, 18], [100, 28], [112, 42], [98, 55], [72, 57], [48, 48], [36, 32]]
      - kind: water  # the Thames, north bank first
        points: [[22, 0], [60, 0], [88, 0], [108, 8], [130, 22], [152, 36], [176, 45], [200, 48],
                 [200, 57], [200, 66], [172, 63], [145, 53], [122, 39], [100, 25], [76, 16],
                 [48, 12], [30, 7]]
      - {kind: water, points: [[99, 116], [104, 115], [106, 122], [103, 127], [100, 123]]}
      - {kind: park, points: [[78, 105], [89, 104], [92, 113], [91, 123], [80, 122], [75, 113]]}
      - {kind: park, points: [[10, 110], [28, 105], [47, 112], [48, 126], [30, 135], [11, 129]]}
    lines:
      - kind: river  # the Darent
        points: [[73, 15.4], [68, 25], [72, 36], [64, 50], [69, 63], [81, 76], [92, 89], [96, 101],
                 [94, 113], [97, 127], [95, 138], [99, 148]]
      - {kind: river, points: [[64, 50], [52, 55], [44, 67], [27, 73], [14, 84], [0, 88]]}
      - {kind: motorway, points: [[137, 57], [128, 70], [123, 88], [119, 108], [117, 132], [111, 148]]}
      - {kind: motorway, points: [[163, 31], [169, 20], [172, 0]]}
      - {kind: bridge, points: [[137, 57], [163, 31]]}
      - {kind: tunnel, points: [[131, 62], [134, 52], [154, 31], [166, 26]]}
      - kind: motorway  # the A2
        points: [[0, 116], [28, 124], [60, 133], [90, 135], [117, 134], [156, 135], [200, 131]]
      - kind: road  # the A206
        points: [[12, 30], [24, 50], [42, 60], [70, 61], [100, 62], [128, 68], [160, 70], [186, 76],
                 [192, 88]]
      - kind: road  # the A226
        points: [[0, 78], [22, 86], [50, 95], [76, 98], [100, 99], [130, 96], [165, 93], [200, 86]]
      - {kind: road, points: [[100, 99], [119, 108], [146, 121], [175, 126], [190, 132]]}
      - {kind: road, points: [[72, 98], [70, 114], [74, 133], [80, 148]]}
      - {kind: road, points: [[42, 60], [58, 74], [70, 86], [76, 98]]}
      - {kind: road, points: [[50, 95], [38, 108], [28, 124]]}
      - kind: railway
        points: [[0, 18], [22, 38], [44, 72], [66, 82], [86, 87], [120, 84], [160, 82], [200, 80]]
      - {kind: railway, points: [[0, 98], [26, 92], [48, 81], [66, 82]]}
    spreads:
      - {kind: town, x: 76, y: 92, reach: 42}
      - {kind: town, x: 104, y: 76, reach: 20}
      - {kind: town, x: 144, y: 96, reach: 26}
      - {kind: town, x: 20, y: 70, reach: 26}
      - {kind: town, x: 180, y: 84, reach: 20}
      - {kind: town, x: 58, y: 140, reach: 16}
      - {kind: town, x: 128, y: 6, reach: 18}
      - {kind: town, x: 14, y: 34, reach: 18}
      - {kind: forest, x: 4, y: 140, reach: 54}
      - {kind: forest, x: 42, y: 118, reach: 24}
      - {kind: forest, x: 186, y: 134, reach: 44}
      - {kind: forest, x: 136, y: 144, reach: 26}
      - {kind: forest, x: 84, y: 130, reach: 17}
      - {kind: forest, x: 4, y: 52, reach: 18}
      - {kind: forest, x: 192, y: 34, reach: 18}
      - {kind: forest, x: 112, y: 54, reach: 14}
      - {kind: forest, x: 22, y: 16, reach: 17}
      - {kind: forest, x: 110, y: 120, reach: 13}
      - {kind: forest, x: 60, y: 122, reach: 16}
      - {kind: forest, x: 58, y: 66, reach: 10}
      - {kind: glitch, x: 158, y: 66, reach: 34}
      - {kind: glitch, x: 126, y: 42, reach: 21}
      - {kind: glitch, x: 180, y: 108, reach: 19}
      - {kind: glitch, x: 44, y: 36, reach: 13}
      - {kind: glitch, x: 14, y: 102, reach: 12}
    labels:
      - {text: THE CAFE, x: 74, y: 97, kind: site, icon: cup, link: session-1-warm-brew-cold-streets}
      - {text: SUPERMARKET, x: 30, y: 84, kind: site, icon: trolley, link: quest-1-cold-chain-crisis}
      - {text: HARDWARE STORE, x: 132, y: 105, kind: site, icon: hammer, link: quest-2-nuts-and-bolts}
      - {text: TOWER 9, x: 156, y: 72, kind: site, icon: tower, link: the-glitch-in-tower-9}
      - {text: Station, x: 84, y: 86, kind: landmark, icon: train, link: dartford-station}
      - {text: Darent Valley Hospital, x: 146, y: 117, kind: landmark, icon: cross,
         link: darent-valley-hospital}
      - {text: Town centre, x: 58, y: 92.5, link: startup-glitch}
      - {text: Central Park, x: 83, y: 114, link: central-park}
      - {text: Dartford Heath, x: 27, y: 114, link: dartford-heath}
      - {text: Dartford Marshes, x: 90, y: 42, link: dartford-marshes}
      - {text: The Crossing, x: 170, y: 50, link: the-crossing}
      - {text: River Thames, x: 102, y: 16, kind: water}
      - {text: Darent, x: 61, y: 29, kind: water}
      - {text: A282, x: 125, y: 77, kind: road}
      - {text: M25, x: 113, y: 142, kind: road}
      - {text: A2, x: 58, y: 132.5, kind: road}
      - {text: A206, x: 92, y: 61.5, kind: road}
      - {text: A226, x: 176, y: 91, kind: road}
