- id: event
  name: Glitch Events
  die: d6
  columns: [Event]
  rows:
    1: Time skips, and everybody makes their last movement again.
    2: A mutation gives one enemy +2 HP.
    3: Some random object comes alive, and it is hostile.
    4: Gravity falters. For 1 round, attacks at range have Disadvantage.
    5: For a moment a god appears, with a warning or a bargain.
    6: Reality steadies. Every player may end one condition.

- id: mutation
  name: Location Mutations
  die: d6
  columns: [Mutation]
  rows:
    1: Every way out leads back into the same room.
    2: The furniture comes alive and attacks.
    3: For one round, gravity pulls sideways.
    4: Something ordinary turns into a shrine fragment.
    5: One of the players’ abilities is copied by an enemy.
    6: The place holds steady for a moment, and hidden loot shows.
