name: Map
plural: Maps
schema:
  description: A schematic map of a region.
  required: [map, section]
  properties:
    map: {$ref: "glitchpress:map"}
    text: {type: string, description: A caption. It prints under a replacing picture too.}
    section: {type: string, x-ref: heading, description: The section of the book that it ends.}
    replaced_by:
      type: string
      description: A picture to print instead of the drawing, if any pack holds this file.
layout:
  label: Map
  figure: map
  sections:
    - {text: "{text}"}
  attach: section
