name: Defend option
plural: Defend options
schema:
  description: A benefit that the Defend action can give. Its name is only a label.
  required: [text]
  properties:
    text: {type: string, description: What the defender gains until their next turn.}
layout:
  sections:
    - {text: "{text}"}
