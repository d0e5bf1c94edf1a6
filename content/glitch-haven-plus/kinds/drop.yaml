name: Named drop
plural: Named drops
schema:
  description: An item that the game names as loot or a reward. Its name matches the loot line.
  required: [text]
  properties:
    text: {type: string, description: Its rule.}
    damage: {type: string, x-dice: true, description: "A weapon's damage before the stat. A campaign can then equip it."}
    attack: {type: string, x-ref: attack, description: "A weapon's attack: melee, ranged or magic."}
    effect:
      type: object
      description: A weapon's rule as `fight` plays it.
      required: [when, condition]
      additionalProperties: false
      properties:
        when: {enum: [hit, critical], description: What triggers it.}
        condition: {type: string, x-ref: condition, description: What it inflicts.}
layout:
  label: Named drop
  sections:
    - {text: "{text}"}
  index: true
