name: Attack type
plural: Attack types
schema:
  description: A way of attacking.
  required: [stats, roll]
  properties:
    stats:
      type: array
      minItems: 1
      description: The stats that can be added to the roll. The attacker uses one.
      items: {type: string, x-ref: stat, description: "A stat's id, such as str."}
    roll: {type: string, description: "The roll as printed, such as 2d6 + STR."}
layout:
  stats:
    - {name: Roll, text: "{roll}"}
