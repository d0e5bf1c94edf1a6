name: Callback
plural: Callbacks
schema:
  description: A line that brings the last mission into the next. It may use {resident} and {site}.
  required: [after, text]
  properties:
    after: {enum: [won, failed, rescue], description: "The last outcome. After `rescue`, {resident} is who was rescued."}
    text: {type: string, maxLength: 125, description: The line.}
layout:
  summary: "{text}"
