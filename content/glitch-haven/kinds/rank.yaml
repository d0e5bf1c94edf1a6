name: Rank
plural: Ranks
schema:
  description: A part of the bestiary.
  properties:
    xp: {type: string, x-ref: xp-award, description: The award for beating an enemy of this rank.}
layout:
  stats:
    - {name: XP, text: "{xp.xp}"}
