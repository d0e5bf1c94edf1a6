name: Reminder
plural: Reminders
schema:
  description: >-
    A rule in one line, for the foot of a character's slip and for the reference. One tagged
    `caption` prints only where a sheet asks for it by its id.
  required: [text]
  properties:
    text: {type: string, description: The rule.}
layout:
  sections:
    - {text: "{text}"}
