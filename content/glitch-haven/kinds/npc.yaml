name: NPC
plural: NPCs
schema:
  description: Someone whom the party can rescue, named by their job.
  required: [text]
  properties:
    text: {type: string, description: What they do for the party.}
    adventure: {type: string, description: "The adventure that they belong to, such as tower-9."}
layout:
  label: NPC
  sections:
    - {text: "{text}"}
  index: true
