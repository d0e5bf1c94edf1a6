name: Floor plan
plural: Floor plans
schema:
  description: A keyed plan of one floor of an adventure.
  required: [plan, section]
  properties:
    plan: {$ref: "glitchpress:plan"}
    section: {type: string, x-ref: heading, description: The section of the book that it ends.}
    text: {type: string, description: What holds for the whole floor.}
    key:
      type: array
      description: What is in each room, in the order of their numbers.
      items:
        type: object
        required: [name, text]
        additionalProperties: false
        properties:
          name: {type: string, description: The room's number and name.}
          text: {type: string, description: What the party finds there.}
layout:
  label: Floor plan
  figure: plan
  summary: "{text}"
  sections:
    - {each: key, name: "{name}", text: "{text}"}
  attach: section
