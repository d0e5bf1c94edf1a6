name: Starter quest
plural: Starter quests
schema:
  description: A fixed mission that opens `campaign new --startup`, in order.
  required: [situation, found]
  properties:
    situation: {type: string, x-ref: situation, description: Its scripted situation.}
    found:
      type: array
      description: The items that winning it gives.
      items: {type: string, description: One item.}
    grants:
      type: array
      description: The haven functions that winning it builds at no cost.
      items: {type: string, x-ref: haven-function, description: A function's id.}
