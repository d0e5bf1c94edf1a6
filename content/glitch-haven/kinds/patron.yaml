name: Patron
plural: Patrons
schema:
  description: A god whose shrine can stand in a Safe Haven.
  required: [domain, text]
  properties:
    domain: {type: string, description: "What the god rules over, such as Light / Fire."}
    text: {type: string, description: The bonus that the haven gains.}
layout:
  label: Patron God
  summary: "{domain}"
  sections:
    - {name: Haven bonus, text: "{text}"}
  index: true
