name: Antagonist
plural: Antagonists
schema:
  description: A character who opposes the players. It may bend the rules for making characters.
  properties:
    body:
      type: object
      description: The attribute for things such as jumping.
      required: [dice, intense, precise, careful]
      additionalProperties: false
      properties:
        dice: {type: integer, minimum: 1, description: The dice that Body rolls.}
        intense: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when intense.}
        precise: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when precise.}
        careful: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when careful.}
    mind:
      type: object
      description: The attribute for things such as research.
      required: [dice, intense, precise, careful]
      additionalProperties: false
      properties:
        dice: {type: integer, minimum: 1, description: The dice that Mind rolls.}
        intense: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when intense.}
        precise: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when precise.}
        careful: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when careful.}
    spirit:
      type: object
      description: The attribute for things such as sensing a watcher.
      required: [dice, intense, precise, careful]
      additionalProperties: false
      properties:
        dice: {type: integer, minimum: 1, description: The dice that Spirit rolls.}
        intense: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when intense.}
        precise: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when precise.}
        careful: {type: integer, minimum: 1, maximum: 6, description: Lowest hit when careful.}
    no_body: {type: string, description: "What to print for Body when there is none, such as N/A."}
    tricks:
      type: array
      description: Its special abilities.
      items:
        type: object
        required: [name, text]
        additionalProperties: false
        properties:
          name: {type: string, description: What the trick is called.}
          text: {type: string, description: Its rule.}
    weaknesses:
      type: array
      description: What can be used against it.
      items:
        type: object
        required: [name, text]
        additionalProperties: false
        properties:
          name: {type: string, description: What the weakness is called.}
          text: {type: string, description: Its rule.}
layout:
  summary: Dice (Intense, Precise, Careful)
  stats:
    - name: Body
      text: "{body.dice} (I{body.intense} P{body.precise} C{body.careful})"
    - name: Mind
      text: "{mind.dice} (I{mind.intense} P{mind.precise} C{mind.careful})"
    - name: Spirit
      text: "{spirit.dice} (I{spirit.intense} P{spirit.precise} C{spirit.careful})"
  sections:
    - {name: Body, text: "{no_body}"}
    - {each: tricks, name: "{name}", text: "{text}"}
    - {each: weaknesses, name: "Weakness ({name})", text: "{text}"}
