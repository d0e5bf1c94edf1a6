name: Rule
plural: Rules
schema:
  description: A number that the rules rest on. Chapters quote it, and programs read it by its id.
  required: [value]
  properties:
    value: {type: integer, description: The number itself.}
layout:
  stats:
    - {name: Value, text: "{value}"}
