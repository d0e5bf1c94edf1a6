name: Haven event
plural: Haven events
schema:
  description: What happens at home between two missions. Its text may use {haven}, {resident} and {patron}.
  required: [text]
  properties:
    text: {type: string, description: What to read aloud.}
    needs: {type: string, x-ref: haven-function, description: It happens only in a haven with this function.}
    unless: {type: string, x-ref: haven-function, description: It never happens in a haven with this function.}
    gives: {type: string, description: An item added to the inventory.}
    spoils: {type: boolean, description: The oldest spare component is lost.}
    corruption: {type: integer, description: Added to Corruption.}
layout:
  summary: "{text}"
