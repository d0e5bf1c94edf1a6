name: Class
plural: Classes
schema:
  description: A character class. Tag it `starter` to put it in the set for first-time players.
  required: [role, abilities, paths]
  properties:
    role: {type: string, description: "The class's job in the party, in one line."}
    abilities:
      type: array
      minItems: 1
      description: The abilities that a new character of this class chooses from.
      items:
        type: object
        required: [name, cost, text]
        additionalProperties: false
        properties:
          name: {type: string, description: What the ability is called.}
          cost: {type: integer, minimum: 0, description: The AP spent to use it.}
          text: {type: string, description: Its rule.}
    paths:
      type: array
      description: The upgrade paths whose features XP can unlock.
      items:
        type: object
        required: [name, text]
        additionalProperties: false
        properties:
          name: {type: string, description: What the path is called.}
          text: {type: string, description: "Its features, parted by semicolons."}
layout:
  summary: "{role}"
  sections:
    - {each: abilities, name: "{name}", note: "{cost} AP", text: "{text}"}
    - {each: paths, name: "{name}", text: "{text}", boxed: true}
  index: true
