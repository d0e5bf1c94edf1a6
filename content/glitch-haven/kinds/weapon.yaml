name: Weapon
plural: Weapons
schema:
  description: A weapon. A crafted one also has a recipe.
  required: [group, damage]
  properties:
    group:
      type: string
      enum: [basic, crafted]
      description: A new character may start with a basic weapon. A crafted one must be made.
    damage: {type: string, x-dice: true, description: "Its damage before the stat, such as 1d6 fire."}
    components:
      type: array
      description: The everyday items that it is made from.
      items: {type: string, description: One item.}
    essence: {type: string, x-ref: essence, description: "The tier it takes, such as yellow."}
    craft_dr: {type: integer, minimum: 1, description: The DR of the roll to craft it.}
    text: {type: string, description: "Its effect, or a note on its use."}
layout:
  label: "{group} weapon"
  stats:
    - {name: Damage, text: "{damage}"}
    - {name: Essence, text: "{essence.short}"}
    - {name: Craft DR, text: "{craft_dr}"}
  sections:
    - {text: "{text}"}
    - {name: Made from, text: "{components}", boxed: true}
  index: true
