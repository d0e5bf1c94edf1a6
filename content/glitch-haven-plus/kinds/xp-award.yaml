schema:
  properties:
    brief: {type: string, description: "The deed in a word or two, for a mission's page."}
