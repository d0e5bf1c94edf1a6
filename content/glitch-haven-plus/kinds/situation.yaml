name: Situation
plural: Situations
# The length limits keep a mission on one page. docs/writing-missions.md explains each field.
schema:
  description: One story at one location, for any scenario.
  required: [location, scenario, type, goal, foe, target, summary, hook, objective, how, scene, npc, clock, failure, reward]
  properties:
    name: {type: string, maxLength: 28}
    location: {type: string, x-ref: location, description: Where it happens.}
    scripted: {type: boolean, description: Dealt only when a campaign requests it.}
    scenario: {enum: [exploration, siege, chase, escort, investigation], description: The structure of the session.}
    type: {enum: [rescue, recover, clear, discover], description: The kind of objective.}
    goal: {type: string, description: The area where it is settled.}
    foe: {type: string, x-ref: enemy, description: The enemy that is there.}
    locked: {type: boolean, description: Always or never locks the goal. By default it varies.}
    target: {type: string, maxLength: 26, description: "What the party is trying to reach: the insulin."}
    hook: {type: string, maxLength: 250, description: Read aloud. Why they must go now.}
    objective: {type: string, maxLength: 85, description: One order to the party.}
    how: {type: string, maxLength: 185, description: "Two or more ways to do it, with checks."}
    scene: {type: string, maxLength: 175, description: "The goal area's text, with {enemy} in it."}
    npc:
      type: object
      description: Somebody met on the way.
      additionalProperties: false
      required: [role, area, wants, knows]
      properties:
        role: {type: string, maxLength: 20, description: In lower case.}
        area: {type: string, description: Where they are.}
        wants: {type: string, maxLength: 80, description: "What follows 'Wants'."}
        knows: {type: string, maxLength: 125, description: "What follows 'Knows': true and useful."}
    clock:
      description: What happens at 2, 4 and 6 ticks. The last is failure.
      type: array
      minItems: 3
      maxItems: 3
      items: {type: string, maxLength: 90}
    reward: {type: string, maxLength: 110, description: "What the haven gains, and a last shiver."}
    summary: {type: string, maxLength: 170, description: Two sentences for the GM on what is really going on.}
    then: {type: string, maxLength: 120, description: "The climax's second step, with a check."}
    choice:
      description: The two endings between which the party must choose, each with its cost.
      type: array
      minItems: 2
      maxItems: 2
      items: {type: string, maxLength: 75}
    failure: {type: string, maxLength: 90, description: What failure costs in later sessions.}
    document:
      description: Something written that the party finds. It prints as a handout.
      type: object
      additionalProperties: false
      required: [title, area, text]
      properties:
        title: {type: string, maxLength: 30, description: "What it is, with an article: a delivery note."}
        area: {type: string, description: Where it is found.}
        text: {type: string, maxLength: 400, description: Its exact words. Line breaks are kept.}
    defences:
      description: Siege. What the party can prepare.
      type: array
      minItems: 3
      maxItems: 3
      items:
        type: object
        additionalProperties: false
        required: [area, text]
        properties:
          area: {type: string, description: Where it is.}
          text: {type: string, maxLength: 90, description: "The work, its check and its effect."}
    waves:
      description: Siege. The two waves before the foe arrives.
      type: array
      minItems: 2
      maxItems: 2
      items:
        type: object
        additionalProperties: false
        required: [area, text]
        properties:
          area: {type: string, description: Where it is.}
          text: {type: string, maxLength: 120, description: "The first has {enemy}; the second has a check and no enemy."}
    legs:
      description: Chase. What the quarry leaves in the way, in any order.
      type: array
      minItems: 3
      maxItems: 3
      items:
        type: object
        additionalProperties: false
        required: [area, text]
        properties:
          area: {type: string, description: Where it is.}
          text: {type: string, maxLength: 110, description: "The obstacle, and two ways past it."}
    charge:
      description: Escort. The person or thing that is escorted, which is also the `target`.
      type: object
      additionalProperties: false
      required: [hp, text]
      properties:
        hp: {type: integer, minimum: 1, maximum: 15, description: Its HP.}
        text: {type: string, maxLength: 130, description: "How it is a burden, and how it can help."}
    stops:
      description: Escort. Where the charge makes trouble, in any order.
      type: array
      minItems: 2
      maxItems: 2
      items:
        type: object
        additionalProperties: false
        required: [area, text]
        properties:
          area: {type: string, description: Where it is.}
          text: {type: string, maxLength: 120, description: "The trouble, its check, and the harm to the charge."}
    clues:
      description: Investigation. Any two give the answer.
      type: array
      minItems: 3
      maxItems: 3
      items:
        type: object
        additionalProperties: false
        required: [area, text, shows]
        properties:
          area: {type: string, description: Where it is.}
          text: {type: string, maxLength: 90, description: "What is found, and its check."}
          shows: {type: string, maxLength: 60, description: What it proves.}
    answer: {type: string, maxLength: 110, description: Investigation. What two clues reveal.}
layout:
  stats:
    - {name: Location, text: "{location}"}
    - {name: Scenario, text: "{scenario}"}
    - {name: Objective, text: "{type}"}
