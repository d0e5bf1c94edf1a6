name: Starting gear
plural: Starting gear
schema:
  description: A line on the list of what every new character owns. The name is the whole line.
  properties:
    choose_from:
      type: string
      enum: [weapon, armor]
      description: The kind of record whose basic group the player picks this from.
layout:
  label: Starting gear
