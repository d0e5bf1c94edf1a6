schema:
  properties:
    sign: {type: string, maxLength: 110, description: How the patron helps in a campaign's missions.}
