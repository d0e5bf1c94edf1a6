name: Essence tier
plural: Essence tiers
schema:
  description: A grade of essence, which sets how good crafted gear can be.
  required: [short, text]
  properties:
    short: {type: string, description: "The one word that recipes use for it, such as Yellow."}
    text: {type: string, description: What can be crafted with it.}
layout:
  sections:
    - {text: "{text}"}
  index: true
