name: Great boss
plural: Great bosses
schema:
  description: A boss too strong to meet by chance. It joins a mission only with `--boss`.
  required: [enemy, doing, weak_point]
  properties:
    enemy: {type: string, x-ref: enemy, description: The boss's id.}
    doing: {type: string, maxLength: 85, description: What it is doing at the goal of any location.}
    weak_point: {type: string, maxLength: 115, description: "How to expose it, and who or what tells the party."}
layout:
  sections:
    - {name: Weak point, text: "{weak_point}"}
