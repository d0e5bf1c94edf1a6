schema:
  properties:
    attack: {type: string, x-ref: attack, description: "The attack it makes: melee, ranged or magic."}
    effect:
      type: object
      description: Its rule as `fight` plays it.
      required: [when, condition]
      additionalProperties: false
      properties:
        when: {enum: [hit, critical], description: What triggers it.}
        condition: {type: string, x-ref: condition, description: What it inflicts.}
