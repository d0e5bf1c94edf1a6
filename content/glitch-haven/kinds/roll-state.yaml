name: Roll state
plural: Roll states
schema:
  description: A circumstance that changes which dice a check uses.
  required: [text]
  properties:
    text: {type: string, description: The dice to roll and which of them count.}
layout:
  sections:
    - {text: "{text}"}
  index: true
