name: Action
plural: Actions
schema:
  description: Something that a character spends AP on in a fight.
  required: [cost]
  properties:
    cost:
      type: string
      pattern: "^[0-9]+(–[0-9]+)? AP$"
      description: Its cost as printed, such as 1 AP or 1–2 AP.
    text: {type: string, description: "What it does, where the name is not enough."}
layout:
  stats:
    - {name: Cost, text: "{cost}"}
  sections:
    - {text: "{text}"}
