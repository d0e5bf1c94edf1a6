schema:
  properties:
    lineup:
      type: integer
      minimum: 1
      description: Its place in the party that `fight` uses. Four players are places 1 to 4.
    build:
      type: object
      description: What `character` gives this class. Without it, any legal choice may come up.
      required: [job, stats, weapons, armor, tools]
      additionalProperties: false
      properties:
        job: {type: string, description: "A word for its role. A rolled party mixes them."}
        stats:
          type: array
          minItems: 1
          description: Its main stat, then the stats that suit it next.
          items: {type: string, x-ref: stat, description: A stat's id.}
        weapons:
          type: array
          minItems: 1
          description: The basic weapons that suit it, the most usual first.
          items: {type: string, x-ref: weapon, description: A weapon's id.}
        armor:
          type: array
          minItems: 1
          description: The basic armor that suits it, the most usual first.
          items: {type: string, x-ref: armor, description: An armor's id.}
        tools:
          type: array
          minItems: 1
          description: Tools or focuses to start with one of.
          items: {type: string, description: One tool.}
    abilities:
      items:
        properties:
          effect:
            type: object
            description: The rule as `fight` plays it. It is an attack, unless it heals.
            additionalProperties: false
            properties:
              heal: {type: string, x-dice: true, description: The HP that an ally regains.}
              second_target: {type: boolean, description: It also attacks a well-placed enemy.}
              chains: {type: boolean, description: A critical success also hits a second enemy.}
              damage_bonus: {type: integer, description: Added to the damage of a hit.}
              exposure: {type: integer, description: What enemies then add to hit its user.}
              condition: {type: string, x-ref: condition, description: What a hit inflicts.}
