name: Trick
plural: Tricks
schema:
  description: A trick for a rolled character. The zine lists none, so these are this edition's.
  required: [attribute, hits, use]
  properties:
    attribute: {type: string, enum: [body, mind, spirit], description: The attribute that it suits.}
    hits: {type: integer, minimum: 1, description: The hits that it adds.}
    use: {type: string, description: "When it applies, to follow the word 'when'."}
layout:
  label: "{attribute}"
  sections:
    - {text: "{hits:+} hit when {use}, if the dice gave at least one."}
