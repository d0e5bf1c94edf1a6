name: Blessing
plural: Blessings
schema:
  description: A daily gift from a shrine. Its name is only a label.
  required: [text]
  properties:
    text: {type: string, description: What the player may do with it.}
layout:
  label: Daily blessing
  sections:
    - {text: "{text}"}
