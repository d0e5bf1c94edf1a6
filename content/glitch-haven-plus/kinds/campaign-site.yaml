name: Campaign site
plural: Campaign sites
schema:
  description: Where a location lies on the campaign map. Its id is the location's.
  required: [x, y]
  properties:
    x: {type: number, minimum: 0, maximum: 200, description: From the left edge of the map.}
    y: {type: number, minimum: 0, maximum: 300, description: From its top.}
