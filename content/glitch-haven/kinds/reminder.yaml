name: Reminder
plural: Reminders
schema:
  description: A rule in a line or two. Table sheets print it by its id.
  required: [text]
  properties:
    text: {type: string, description: The rule.}
layout:
  sections:
    - {text: "{text}"}
