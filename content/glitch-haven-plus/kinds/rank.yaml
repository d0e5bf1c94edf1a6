schema:
  properties:
    attack: {type: integer, description: What an enemy of this rank adds to 2d6 to hit.}
    actions: {type: integer, minimum: 1, maximum: 10, description: Its actions each turn.}
    turn: {type: string, description: "Its attack roll and actions, as its enemies' stat blocks say them."}
    ordinary: {type: boolean, description: "The bestiary states its `turn` once, so only cards repeat it."}
    share: {type: string, description: "The XP on its enemies' cards, if it has no award of its own."}
layout:
  stats:
    - {name: To hit, text: "{attack:+}"}
    - {name: Actions, text: "{actions}"}
    - {name: XP, text: "{xp.xp}"}
