schema:
  properties:
    cost:
      type: object
      description: What `campaign build` requires. A function with no cost works from the start.
      additionalProperties: false
      properties:
        materials: {type: string, description: The item that it uses up.}
        essence:
          type: array
          description: It also uses up one of these items.
          items: {type: string, description: "An essence, or an item that stands in for one."}
        job: {type: string, x-ref: resident, description: The resident that it needs.}
        residents: {type: integer, minimum: 1, description: How many residents it needs.}
        after: {type: string, x-ref: haven-function, description: The function that it improves.}
        dr: {type: integer, description: The DR of its WIL or PRE check.}
    corruption: {type: integer, description: Added to Corruption when it is built.}
    priority: {type: integer, description: "Missions supply its cost, lowest priority first."}
