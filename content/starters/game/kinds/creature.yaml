name: Creature
plural: Creatures
# What a creature may hold. `glitchpress check` holds every record to it.
schema:
  required: [temper, grit]
  properties:
    temper: {enum: [Friendly, Wary, Hungry], description: How it greets a courier.}
    grit: {type: integer, minimum: 1, description: The successes that it takes to get past it.}
    delay: {type: string, x-dice: true, description: "The hours that a miss costs, such as 1 or 1d3."}
    looks: {type: string, description: "What the couriers see, in one line."}
    wants: {type: string, description: Give it this and it lets you by.}
    moves:
      type: array
      description: What it does when a roll goes badly.
      items:
        type: object
        required: [name, text]
        additionalProperties: false
        properties:
          name: {type: string, description: What the move is called.}
          text: {type: string, description: What happens.}
# What a creature shows, in the book, in the zine and on its card.
layout:
  label: "{temper}"
  summary: "{looks}"
  stats:
    - {name: Grit, text: "{grit}"}
    - {name: Delay, text: "{delay}"}
  sections:
    - {each: moves, name: "{name}", text: "{text}"}
    - {name: Wants, text: "{wants}", boxed: true}
  track: grit
  index: true
