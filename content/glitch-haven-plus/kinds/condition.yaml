schema:
  properties:
    damage: {type: integer, minimum: 0, description: "What it deals each round, for `fight`."}
    ap_lost: {type: integer, minimum: 0, description: "What it costs the next turn, for `fight`."}
