name: Ruling
plural: Rulings
schema:
  description: >-
    A short rule where the game has none. Tag it `screen` to print it on the GM screen, and
    `players` to print it on the players' reference.
  required: [text, section]
  properties:
    text: {type: string, description: The rule.}
    brief: {type: string, description: "The rule in few words, for a mission's page."}
    section: {type: string, x-ref: heading, description: The section of the book that needs it.}
    value: {type: integer, description: "Its number, where fights and sheets read one."}
    dice: {type: string, x-dice: true, description: "Its dice, where fights and sheets read some."}
    classes:
      type: array
      description: The classes whose character sheets print it.
      items: {type: string, x-ref: class, description: A class's id.}
layout:
  label: Ruling
  sections:
    - {text: "{text}"}
  attach: section
  index: true
