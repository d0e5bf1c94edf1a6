name: Location
plural: Locations
# The length limits are what keeps a mission on one page. docs/writing-missions.md explains each field.
schema:
  required: [signs, habitats, areas, hazards, mutations, natives, outsiders, elite, finds, lock, props, quirks]
  properties:
    signs:
      description: What this place is called, with its street. One is drawn.
      type: array
      minItems: 2
      items: {type: string, maxLength: 48}
    haven: {type: boolean, description: "The party's own haven, which is besieged when Corruption is high."}
    habitats:
      description: Enemies that share one of these words may wander in.
      type: array
      minItems: 1
      items: {type: string}
    areas:
      description: Its rooms and yards. A mission draws four to eight.
      type: array
      minItems: 7
      maxItems: 8
      items:
        type: object
        additionalProperties: false
        required: [id, name, zone, size, furniture, text]
        properties:
          id: {type: string, pattern: "^[a-z0-9-]+$", description: "Lower-case letters, digits and hyphens."}
          name: {type: string, maxLength: 20, description: Its name in the key.}
          zone: {enum: [entrance, front, back], description: Exactly one area is the entrance.}
          size: {enum: [small, medium, large, long], description: Its shape on the map.}
          outdoors: {type: boolean, description: "Drawn with a fence or hedge, not walls."}
          level: {enum: [-1, 0, 1], description: "Its floor: -1 is below ground and 1 is upstairs. Default: 0."}
          always: {type: boolean, description: "On every map, because it defines the location."}
          windowless: {type: boolean, description: Drawn with no windows.}
          furniture:
            description: What the map draws in it, most important first.
            type: array
            maxItems: 3
            items: {type: string}
          beside: {type: array, items: {type: string}, description: Areas that it would like a door to.}
          text: {type: string, maxLength: 130, description: "A sentence to read aloud, then something to do."}
    hazards:
      description: One is drawn.
      type: array
      minItems: 2
      items:
        type: object
        additionalProperties: false
        required: [name, area, text]
        properties:
          name: {type: string, maxLength: 24, description: "As it stands mid-sentence, with no article."}
          area: {type: string, description: Where it usually is.}
          text: {type: string, maxLength: 200, description: "The warning sign, the check, what failure costs, and how to end it."}
    mutations:
      description: Results of the game's mutation table, as this place would have them. One is drawn.
      type: array
      minItems: 2
      items:
        type: object
        additionalProperties: false
        required: [name, text]
        properties:
          name: {type: string, maxLength: 20, description: "Which result it is, in lower case: looping exits."}
          text: {type: string, maxLength: 135, description: "What happens, in any area, and its rule."}
    natives:
      description: The enemies that belong here.
      type: array
      minItems: 3
      items:
        type: object
        additionalProperties: false
        required: [enemy, doing, avoid]
        properties:
          enemy: {type: string, x-ref: enemy, description: The enemy's id.}
          area: {type: string, description: Where it would rather be.}
          doing: {type: string, maxLength: 85, description: "What {enemy} is doing here."}
          avoid: {type: string, maxLength: 70, description: How to get by without a fight.}
    outsiders:
      description: Why a creature from elsewhere is here. It must suit any creature.
      type: array
      minItems: 2
      items:
        type: object
        additionalProperties: false
        required: [doing, avoid]
        properties:
          doing: {type: string, maxLength: 85, description: "What brought {enemy} here."}
          avoid: {type: string, maxLength: 70, description: How to get by without a fight.}
    elite: {type: string, maxLength: 45, description: What has made the elites here so strong.}
    feud: {type: string, maxLength: 130, description: "Why {rivals} and {foe} are at odds, and a check that exploits it."}
    finds:
      description: Crafting components, each in a different area.
      type: array
      minItems: 3
      items:
        type: object
        additionalProperties: false
        required: [part, recipe, area, text]
        properties:
          part: {type: string, description: One of the recipe's components.}
          recipe: {type: string, description: The id of a crafted weapon or armor.}
          area: {type: string, description: Where it lies.}
          text: {type: string, maxLength: 50, description: "What follows 'Search:'."}
    lock:
      description: What shuts the goal, in the missions that lock it.
      type: object
      additionalProperties: false
      required: [door, key]
      properties:
        door: {type: string, maxLength: 85, description: "The lock, its key's area as {key}, and a check that beats it."}
        key: {type: string, maxLength: 65, description: "The key where it lies, in any area."}
    props:
      description: What twists take hold of.
      type: object
      additionalProperties: false
      required: [machine, container, screen, voice, catchphrase, notice, litter, uniform, authority, ritual]
      properties:
        machine: &fixed
          description: One thing that stands in an area, with its article.
          type: object
          additionalProperties: false
          required: [name, area]
          properties:
            name: {type: string, maxLength: 26, description: Singular and starting with 'the'.}
            area: {type: string, description: Where it stands.}
        container: *fixed
        screen: *fixed
        voice: {type: string, maxLength: 26, description: "Something heard in every area: the tannoy."}
        catchphrase: {type: string, maxLength: 36, description: "What it says, with no quotes or full stop."}
        notice: {type: string, maxLength: 32, description: "An order on a sign, in capitals."}
        litter: {type: string, maxLength: 20, description: "Small things found everywhere, plural: receipts."}
        uniform: {type: string, maxLength: 22, description: "What marks out those who belong: a hairnet."}
        authority: {type: string, maxLength: 24, description: "Who was in charge: the duty manager."}
        ritual: {type: string, maxLength: 36, description: "What visitors do, with no comma, to follow 'must': pay for something."}
    quirks:
      description: How somebody stuck here behaves. One is drawn for the NPC.
      type: array
      minItems: 3
      items: {type: string, maxLength: 55}
    situations:
      description: What has gone wrong here, as explorations. The other scenarios are `situation` records.
      type: array
      items:
        type: object
        additionalProperties: false
        required: [title, type, goal, foe, target, hook, objective, how, scene, npc, clock, reward]
        properties:
          title: {type: string, maxLength: 28, description: The mission's title.}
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
layout:
  summary: "{signs}"
  sections:
    - {each: situations, name: "{title}", note: "{type}"}
