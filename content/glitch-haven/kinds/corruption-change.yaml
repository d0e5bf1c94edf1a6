name: Corruption change
plural: Corruption changes
schema:
  description: An event that moves the Corruption Meter. Its name says what happens.
  required: [direction]
  properties:
    direction: {type: string, enum: [raises, lowers], description: What it does to the meter.}
layout:
  label: "{direction} Corruption"
