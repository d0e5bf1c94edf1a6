name: XP award
plural: XP awards
schema:
  description: A deed that earns experience.
  required: [xp]
  properties:
    xp: {type: integer, minimum: 0, description: The XP that it earns.}
layout:
  stats:
    - {name: XP, text: "{xp}"}
