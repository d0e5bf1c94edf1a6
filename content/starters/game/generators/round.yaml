# Try: glitchpress generate round --count 4 -o rounds.pdf
# Fields are rolled in order, and {braces} read an earlier one.
- name: Round
  description: One night's delivery, with the weather and who is on the path.
  fields:
    name: "The {Dusk|Midnight|Dew|Last} Post"
    legs: "[[1d3+2]]"
    hours: "[[{legs}+3]]"
    delivery: {table: delivery}
    weather: {table: weather}
    obstacle: {record: creature, label: On the path}
