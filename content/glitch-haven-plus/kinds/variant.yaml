name: Enemy variant
plural: Enemy variants
schema:
  description: A change to any enemy's numbers, by which missions meet their budget.
  required: [use, rarity]
  properties:
    use: {enum: [stronger, weaker, weak-point], description: What missions use it for.}
    rarity: {type: number, minimum: 0, description: How hard missions try to do without it.}
    text: {type: string, maxLength: 45, description: "Why it is so. Default: the location's `elite`."}
    hp_share: {type: number, exclusiveMinimum: 0, description: Multiplies HP.}
    hp: {type: integer, minimum: 0, description: Added to HP.}
    attack: {type: integer, description: Added to its rolls to hit.}
    damage: {type: integer, minimum: 0, description: Added to its damage.}
    actions: {type: integer, minimum: 0, description: Added to its actions.}
    most_dr: {type: integer, minimum: 1, description: Lowers its DR to this.}
    most_actions: {type: integer, minimum: 1, description: Lowers its actions to this.}
layout:
  summary: "{text}"
  stats:
    - {name: HP, text: "{hp:+}"}
    - {name: Attack, text: "{attack:+}"}
    - {name: Damage, text: "{damage:+}"}
    - {name: Actions, text: "{actions:+}"}
