name: Outcome
plural: Outcomes
schema:
  description: A way that a check can turn out.
  required: [when]
  properties:
    when: {type: string, description: What the dice must show.}
    text: {type: string, description: What it means for whoever rolled.}
layout:
  summary: "{when}"
  sections:
    - {text: "{text}"}
  index: true
