name: Character
plural: Characters
schema:
  description: A new player character, who must keep to the rules for making characters.
  required: [body, mind, spirit, tricks]
  properties:
    pronouns: {type: string, description: "The character's pronouns, such as She/They."}
    body:
      type: object
      description: The attribute for things such as jumping.
      required: [dice, intense, precise, careful]
      additionalProperties: false
      properties:
        dice: {type: integer, minimum: 1, description: The dice that Body rolls.}
        intense: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when intense.}
        precise: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when precise.}
        careful: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when careful.}
    mind:
      type: object
      description: The attribute for things such as research.
      required: [dice, intense, precise, careful]
      additionalProperties: false
      properties:
        dice: {type: integer, minimum: 1, description: The dice that Mind rolls.}
        intense: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when intense.}
        precise: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when precise.}
        careful: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when careful.}
    spirit:
      type: object
      description: The attribute for things such as sensing a watcher.
      required: [dice, intense, precise, careful]
      additionalProperties: false
      properties:
        dice: {type: integer, minimum: 1, description: The dice that Spirit rolls.}
        intense: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when intense.}
        precise: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when precise.}
        careful: {type: integer, minimum: 3, maximum: 5, description: Lowest hit when careful.}
    tricks:
      type: array
      description: The one trick that the character starts with.
      minItems: 1
      maxItems: 1
      items:
        type: object
        required: [name, text]
        additionalProperties: false
        properties:
          name: {type: string, description: What the trick is called.}
          text: {type: string, description: Its rule.}
checks:
  - sum: [body.dice, mind.dice, spirit.dice]
    equals: 9
    why: A player character splits 9 points among Body, Mind and Spirit.
  - distinct: [body.intense, body.precise, body.careful]
    why: Body needs one best (3), one okay (4) and one bad (5) approach.
  - distinct: [mind.intense, mind.precise, mind.careful]
    why: Mind needs one best (3), one okay (4) and one bad (5) approach.
  - distinct: [spirit.intense, spirit.precise, spirit.careful]
    why: Spirit needs one best (3), one okay (4) and one bad (5) approach.
layout:
  label: "{pronouns}"
  summary: Dice (Intense, Precise, Careful)
  stats:
    - name: Body
      text: "{body.dice} (I{body.intense} P{body.precise} C{body.careful})"
    - name: Mind
      text: "{mind.dice} (I{mind.intense} P{mind.precise} C{mind.careful})"
    - name: Spirit
      text: "{spirit.dice} (I{spirit.intense} P{spirit.precise} C{spirit.careful})"
  sections:
    - {each: tricks, name: "{name}", text: "{text}"}
