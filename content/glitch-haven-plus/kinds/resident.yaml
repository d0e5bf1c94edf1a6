name: Resident
plural: Residents
schema:
  description: Someone who may live in a rolled haven. The name is their job.
  required: [wants]
  properties:
    enables: {type: string, x-ref: haven-function, description: What a haven with them can do.}
    wants:
      type: array
      minItems: 1
      description: What they might ask of the party.
      items: {type: string, description: One request.}
layout:
  label: "{enables}"
  sections:
    - {name: Wants, text: "{wants}"}
