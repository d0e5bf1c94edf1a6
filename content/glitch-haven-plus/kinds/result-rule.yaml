name: Result rule
plural: Result rules
schema:
  description: >-
    What a slip adds to a result of the game's tables. Its name is that result, word for word.
  properties:
    text: {type: string, description: How the result is played.}
    components:
      type: array
      description: The recipe components that a loot object can stand in for.
      items: {type: string, description: One component.}
layout:
  sections:
    - {text: "{text}"}
    - {name: Stands in for, text: "{components}"}
