name: Trait
plural: Traits
schema:
  description: A background trait, the small edge that a character starts with.
  required: [category, text]
  properties:
    category: {type: string, description: "Its family, such as Mental, Social, Physical or Weird."}
    text: {type: string, description: What it does for the character.}
layout:
  label: "{category}"
  sections:
    - {text: "{text}"}
  index: true
