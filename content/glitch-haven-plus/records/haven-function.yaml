- fill: store-supplies
  aliases: [Barricades, Stores]
  cost: {materials: Barricade timber}
  priority: 3
- fill: craft-basic-gear
  aliases: [Workbench, Crafting]
  cost: {materials: Workbench parts, job: crafter}
  priority: 1
- fill: build-shrine
  aliases: [Shrine]
  cost:
    materials: Shrine materials
    essence: [Blue Essence, Divine Essence, Shrine Data Key]
    job: worshipper
    residents: 3
    dr: 8
  priority: 2
- fill: upgrade-shrine
  cost: {essence: [Blue Essence, Divine Essence, Shrine Data Key], job: worshipper, after: build-shrine}
  corruption: -1
