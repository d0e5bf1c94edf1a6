name: Scenario
plural: Scenarios
schema:
  description: The procedure and map size of one value of `mission --scenario`.
  required: [area_counts]
  properties:
    text: {type: string, maxLength: 220, description: How to run it.}
    area_counts:
      description: One is drawn as the number of areas. A story that needs more gets more.
      type: array
      minItems: 1
      items: {type: integer, minimum: 4, maximum: 8}
    ally: {type: string, maxLength: 60, description: "Introduces {enemy}, the foe's ally, in place of its usual text."}
layout:
  sections:
    - {text: "{text}"}
