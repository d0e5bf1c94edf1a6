# With no layout, short values print as stats and long ones as text.
name: Gear
plural: Gear
schema:
  required: [uses, text]
  properties:
    uses: {type: integer, minimum: 1, description: How often it works in one night.}
    text: {type: string, description: What it does.}
