- fill: starter
  attack: 0
  actions: 1
  ordinary: true
  turn: "2d6, [[rank:starter.actions]] action a turn"
  share: "[[xp-award:major-encounter.xp]] per major encounter"
- fill: animal
  attack: 0
  actions: 1
  ordinary: true
  turn: "2d6, [[rank:animal.actions]] action a turn"
  share: "[[xp-award:major-encounter.xp]] per major encounter"
- fill: mini-boss
  attack: 1
  actions: 2
  turn: "2d6[[rank:mini-boss.attack:+]], [[rank:mini-boss.actions]] actions a turn"
- fill: boss
  attack: 2
  actions: 3
  turn: "2d6[[rank:boss.attack:+]], [[rank:boss.actions]] actions a turn"
