name: Enemy
plural: Enemies
schema:
  description: Something to fight. The bestiary prints it under its rank.
  required: [rank, hp, dr]
  properties:
    rank: {type: string, x-ref: rank, description: "One of starter, animal, mini-boss and boss."}
    hp: {type: integer, minimum: 1, description: The damage that it can take.}
    dr: {type: integer, minimum: 1, description: The total that an attack needs to hit it.}
    damage: {type: string, x-dice: true, description: "What its hit deals, such as 1d6 or 2 cold."}
    description: {type: string, description: "What the players see, in one line."}
    abilities:
      type: array
      description: Its special traits and abilities.
      items:
        type: object
        required: [name]
        additionalProperties: false
        properties:
          name: {type: string, description: What the ability is called.}
          also: {type: string, description: Another name that the game uses for it.}
          text: {type: string, description: "Its rule, if it has one."}
    loot:
      type: array
      description: What it leaves when beaten.
      items: {type: string, description: One item or essence.}
layout:
  label: "{rank} · {rank.xp.xp} XP"
  summary: "{description}"
  stats:
    - {name: HP, text: "{hp}"}
    - {name: DR, text: "{dr}"}
    - {name: Damage, text: "{damage}"}
  sections:
    - {each: abilities, name: "{name}", text: "{text}"}
    - {name: Loot, text: "{loot}"}
  track: hp
  card:
    color_by: rank
    colors: {starter: "#00678c", animal: "#22693c", mini-boss: "#54309c", boss: "#b8005f"}
    featured: [boss]
  index: true
