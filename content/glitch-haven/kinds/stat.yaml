name: Stat
plural: Stats
schema:
  description: One of the numbers that a character adds to 2d6.
  required: [text]
  properties:
    text: {type: string, description: The things that this stat is rolled for.}
layout:
  sections:
    - {text: "{text}"}
  index: true
