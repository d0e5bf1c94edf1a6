name: Gear
plural: Gear
schema:
  description: An object with one of the three effects that the zine allows.
  required: [text, effect, use]
  properties:
    text: {type: string, description: What it looks like.}
    effect:
      type: string
      enum: ["+1 die", Target 1 lower, Allows a roll]
      description: What it does to a roll.
    use: {type: string, description: "When it applies, to follow the word 'when'."}
layout:
  summary: "{text}"
  sections:
    - {text: "**{effect}** when {use}."}
