name: Path feature
plural: Path features
schema:
  description: The rule of one feature of an upgrade path. Its name is the feature as the path lists it.
  required: [class, path, text]
  properties:
    class: {type: string, x-ref: class, description: The class that has the path.}
    path: {type: string, description: The name of the path.}
    text: {type: string, description: Its rule.}
    effect:
      type: object
      description: The rule as `fight` plays it.
      required: [when]
      additionalProperties: false
      properties:
        when:
          enum: [always, hurt, first, hit, critical, once, turn]
          description: >-
            `always`, `hurt` (at half HP or less) and `first` (attack of a fight) take bonuses.
            `hit` and `critical` take a condition. `once` costs 1 AP, once a fight, and `turn` is
            free each turn; both heal, or attack for their damage and condition.
        attack_bonus: {type: integer, description: Added to rolls to hit.}
        damage_bonus: {type: integer, description: Added to the damage of a hit.}
        armor: {type: integer, description: "Added to armor, with `always`."}
        dr_bonus: {type: integer, description: "Added to the character's DR, with `always`."}
        heal_bonus: {type: integer, description: "Added to the healing given, with `always`."}
        damage: {type: string, x-dice: true, description: The damage of its own attack.}
        targets: {type: integer, minimum: 1, description: The most enemies that it attacks.}
        condition: {type: string, x-ref: condition, description: What a hit inflicts.}
        heal: {type: string, x-dice: true, description: The HP that the weakest ally regains.}
layout:
  label: "{class} · {path}"
  summary: "{text}"
