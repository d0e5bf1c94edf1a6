schema:
  properties:
    sites:
      type: array
      description: Particular havens of this sort, for `sheet haven --seed`.
      items:
        type: object
        required: [name, text]
        additionalProperties: false
        properties:
          name: {type: string, description: What the survivors call it.}
          text: {type: string, description: What makes it feel like home.}
