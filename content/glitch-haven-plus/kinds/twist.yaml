name: Twist
plural: Twists
schema:
  required: [text]
  properties:
    name: {type: string, maxLength: 26}
    text:
      type: string
      maxLength: 270
      description: What is wrong with reality, what that changes in play, and how to use or beat it.
    gate: {type: boolean, description: "Whether it bars the way to the goal. Default: true."}
    scenarios:
      description: "The scenarios that it suits. Default: exploration and investigation for a gate, else all."
      type: array
      minItems: 1
      items: {enum: [exploration, siege, chase, escort, investigation]}
    types:
      description: The objectives that it suits. Default, all.
      type: array
      minItems: 1
      items: {enum: [rescue, recover, clear, discover]}
layout:
  sections:
    - {text: "{text}"}
