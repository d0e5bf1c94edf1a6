schema:
  properties:
    first_xp: {type: integer, minimum: 1, description: The extra XP that a campaign gives for the first mission.}
