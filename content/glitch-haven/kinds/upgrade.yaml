name: Upgrade
plural: Upgrades
schema:
  description: Something that XP buys.
  required: [text]
  properties:
    text: {type: string, description: What the character gains.}
layout:
  sections:
    - {text: "{text}"}
