name: Armor
plural: Armor
schema:
  description: Armor or protective clothing. A crafted piece also has a recipe.
  required: [group, defense]
  properties:
    group:
      type: string
      enum: [basic, crafted]
      description: A new character may start with basic armor. Crafted armor must be made.
    defense: {type: integer, minimum: 0, description: "By default, how much it takes off damage."}
    components:
      type: array
      description: The everyday items that it is made from.
      items: {type: string, description: One item.}
    essence: {type: string, x-ref: essence, description: "The tier it takes, such as yellow or none."}
    craft_dr: {type: integer, minimum: 1, description: The DR of the roll to craft it.}
    text: {type: string, description: "Its effect, or a note on wearing it."}
layout:
  label: "{group} armor"
  stats:
    - {name: Defense, text: "{defense:+}"}
    - {name: Essence, text: "{essence.short}"}
    - {name: Craft DR, text: "{craft_dr}"}
  sections:
    - {text: "{text}"}
    - {name: Made from, text: "{components}", boxed: true}
  index: true
