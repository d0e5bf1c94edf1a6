name: Condition
plural: Conditions
schema:
  description: A harmful state that a character or an enemy can be in.
  required: [text]
  properties:
    text: {type: string, description: "What it does to you, and for how long."}
layout:
  label: Condition
  sections:
    - {text: "{text}"}
  keyword: true
  index: true
