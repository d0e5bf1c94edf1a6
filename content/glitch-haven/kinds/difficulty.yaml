name: Difficulty
plural: Difficulties
schema:
  description: A step on the ladder of Difficulty Ratings.
  required: [dr]
  properties:
    dr: {type: integer, minimum: 1, description: The total that a roll must reach.}
layout:
  stats:
    - {name: DR, text: "{dr}"}
