name: Shrine cost
plural: Shrine costs
schema:
  description: A line on the list of what building a shrine takes. The name is the whole line.
layout:
  label: Shrine cost
