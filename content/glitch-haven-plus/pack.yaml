format: 1
extends: glitch-haven
publishes: [book, mission, cards enemy, cards class, characters, sheets, site]
mark:
  sign: †
  note: Added by this edition; not by the game’s authors.
credits: |
  The rulings, the missing enemy rules, the pictures and the mission material were written for
  this edition by the glitchpress project. They have not been played at a table, and AMPJD Games
  have not reviewed them.
site:
  first:
    - {section: core-rules, text: "Two dice, a stat and a number to reach. The rest is detail."}
    - {section: character-creation, text: "From a blank sheet to a survivor, step by step."}
    - {section: classes, title: Class Cards, text: "Start with the starter set, then meet the others."}
    - {section: combat, title: Combat Quick Reference, text: "Whose turn it is, what things cost and how much it hurts."}
    - {section: crafting-and-essence, text: Turn household junk into gear that bites.}
    - {kind: patron, title: Shrine Patrons, text: "The gods who might move in with you, and the rent that they pay."}
    - {section: the-glitch-in-tower-9, text: The starter adventure. Fight up an office block to the server room.}
    - {section: bestiary, text: "Every enemy, to filter and sort while the players argue."}
    - {record: "map:dartford", title: Dartford Campaign Map, text: "One cafe, with the forest on one side and the Glitch on the other."}
  front: "map:dartford"
  catalogues:
    enemy: {filter: [rank, habitats], sort: [hp, dr, damage]}
    class:
      lead: {tag: starter, title: Starter Classes, rest: More Classes}
  synonyms:
    zero hp: [0 hp, dying, death, dead, unconscious, knocked out]
    hp: [hit points, health]
    xp: [experience]
    yellow essence: [ink essence, tech essence]
    ap: [action points]
    dr: [difficulty rating, target number]
    enemy: [monster, foe]
  downloads:
    book: The Corebook
    mission: Ready Missions
    enemy-cards: Enemy Cards
    class-cards: Class Cards
    characters: Ready Characters
    sheet-gm-screen: GM Screen
    sheet-reference: Player Reference
    sheet-character: Character Sheet
    sheet-haven: Haven Sheet
    sheet-crafting: Crafting Sheet
    sheet-map: Dartford Map
    sheet-plans: Tower 9 Floor Plans
