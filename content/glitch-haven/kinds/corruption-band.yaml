name: Corruption band
plural: Corruption bands
schema:
  description: A stretch of the Corruption Meter. Its name is the stretch as printed, such as 3–5.
  required: [low, high, text]
  properties:
    low: {type: integer, minimum: 0, description: The lowest Corruption in this band.}
    high: {type: integer, minimum: 0, description: The highest Corruption in this band.}
    text: {type: string, description: The state of the world while the meter is here.}
layout:
  sections:
    - {text: "{text}"}
