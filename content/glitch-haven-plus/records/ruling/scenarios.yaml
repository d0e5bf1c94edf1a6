- id: mission-structures
  name: Five structures
  section: quick-mission-template
  text: >-
    Run a mission as an *exploration* of linked areas, a *siege* in waves, a *chase* along one
    route, an *escort* with two routes to choose from, or an *investigation* in which any two clues
    give the answer.
