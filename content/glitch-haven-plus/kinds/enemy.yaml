schema:
  properties:
    habitats:
      type: array
      description: The sorts of location that it may wander into. Without this key, any; with [], none.
      items: {type: string, description: "A word that locations list, such as shop or green."}
    salvage:
      type: string
      description: A crafting component that it leaves, if it has no `loot`. Only its card prints it.
    fewest: {type: integer, minimum: 1, description: Missions avoid smaller groups than this.}
    abilities:
      items:
        properties:
          effect:
            type: object
            description: The rule as `fight` plays it. Without one, `fight` lists it as left out.
            required: [when]
            dependentRequired: {stat: [dr], dr: [stat]}
            additionalProperties: false
            properties:
              when:
                type: string
                enum: [always, allied, hurt, first, hit, critical, action, once, death]
                description: >-
                  Bonuses apply always, while allied with its own kind, while hurt to half HP, or
                  to its first attack. The rest happens on its hit or critical, as an action each
                  turn or once a fight, or at its death.
              area: {type: boolean, description: "It reaches everyone nearby, not one target."}
              stat: {type: string, x-ref: stat, description: The stat that resists it.}
              dr: {type: integer, minimum: 1, description: The DR of the roll to resist.}
              damage: {type: string, x-dice: true, description: What it deals.}
              condition: {type: string, x-ref: condition, description: What it inflicts.}
              heal: {type: string, x-dice: true, description: The HP that the enemy regains.}
              summons: {type: string, x-ref: enemy, description: An enemy that joins the fight.}
              attack_bonus: {type: integer, description: Added to its rolls to hit.}
              damage_bonus: {type: integer, description: Added to the damage of its hits.}
              advantage: {type: boolean, description: Its rolls to hit have Advantage.}
              ignores:
                type: string
                enum: [any, magic, ranged, melee]
                description: The first hit of this type on it does nothing.
layout:
  sections:
    - {name: Attack, text: "{rank.turn}", cards_only_if: "{rank.ordinary}"}
    - {each: abilities, name: "{name}", text: "{text}"}
    - {name: Loot, text: "{loot}"}
    - {name: Loot, text: "{salvage}", cards_only: true}
    - {name: XP, text: "{rank.share}", cards_only: true}
