name: Fight budget
plural: Fight budgets
schema:
  description: A difficulty that `mission --difficulty` can ask for.
  required: [points, least_share, essence]
  properties:
    points:
      type: array
      description: The most that the hardest fight may be worth, for one to six characters.
      minItems: 6
      maxItems: 6
      items: {type: number, exclusiveMinimum: 0, description: Points for that many characters.}
    least_share: {type: number, minimum: 0, maximum: 1, description: The share of those points that it should reach.}
    xp_factors:
      description: What the features bought with XP add to `points`. Stats and gear are counted separately. Values between two items are interpolated.
      type: array
      items:
        type: object
        additionalProperties: false
        required: [xp, factors]
        properties:
          xp: {type: integer, minimum: 1, description: The XP of each character.}
          factors:
            type: array
            description: Multiply the points, for one to six characters.
            minItems: 6
            maxItems: 6
            items: {type: number, exclusiveMinimum: 0, description: The factor for that many characters.}
    clock_risk: {type: number, exclusiveMinimum: 0, maximum: 1, description: "The greatest chance that the clock fills, which sets its size. Default: the `mission-clock` ruling's size."}
    essence: {type: string, x-ref: essence, description: What the foe drops if no enemy lists an essence.}
layout:
  stats:
    - {name: Points, text: "{points}"}
