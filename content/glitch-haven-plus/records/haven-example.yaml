- fill: old-cafe
  sites:
    - {name: The Copper Kettle, text: "The urn has not gone cold since the glitch, and nobody has filled it."}
    - {name: Rita's, text: "The specials board rewrites itself each dawn, usually with a warning."}
    - {name: The Last Drop, text: "Whatever is outside, the front window shows a wet Tuesday."}
- fill: reclaimed-church
  sites:
    - {name: St Audrey's, text: The bell rings by itself a minute before trouble arrives.}
    - {name: The Tin Chapel, text: Glitched things slow to a crawl in the light of its one good window.}
    - {name: All Spares, text: "The pews are bunks, and the font refills with clean water."}
- fill: library
  sites:
    - {name: The Stacks, text: Nothing inside can make a noise louder than a cough.}
    - {name: Late Returns, text: "Books from other Dartfords come through the slot, some with maps."}
    - {name: The Reading Room, text: Anything shelved in the right place stays real.}
- fill: school-hall
  sites:
    - {name: Assembly, text: The painted court lines are a border that no glitch has crossed.}
    - {name: Wet Play, text: "Everyone sleeps on gym mats, under a sky of paper planets."}
    - {name: Lost Property, text: The box by the stage holds one more useful thing each week.}
- fill: community-centre
  sites:
    - {name: The Jubilee Rooms, text: The noticeboard advertises events that have not happened yet.}
    - {name: Tuesday Club, text: "There are always enough folding chairs, however many arrive."}
    - {name: The Annexe, text: "It is bigger than its floor plan, by one warm room."}
- fill: warehouse
  sites:
    - {name: Unit 12, text: "Hammocks hang in the racking, forty feet above anything hungry."}
    - {name: Goods Inward, text: One mislabelled pallet is delivered every full moon.}
    - {name: The Big Shed, text: "Swifts nest in the roof, and not one of them has glitched."}
