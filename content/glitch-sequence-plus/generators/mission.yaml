# Each premise is a hidden generator with the same fields. See docs/adventures.md.
- name: Adventure
  id: mission
  description: A pocket adventure in Port Errata, on one sheet that folds as the zine does.
  fold: mini
  fields:
    premise:
      deal: true
      choice:
        - {generator: daylight}
        - {generator: diner}
        - {generator: election}
        - {generator: ferry}
        - {generator: mascot}
        - {generator: neighbor}
        - {generator: overdue}
        - {generator: pumpkin}
        - {generator: radio}
        - {generator: roadwork}
        - {generator: storage}
        - {generator: video}
    difficulty:
      fields: {opening_hits: "2", middle_hits: "3", contest_wins: "3", clock_ticks: "6"}
  layout:
    title: "{premise.title}"
    label: A Port Errata adventure
    summary: "{premise.hook}"
    sections:
      - {heading: For the Writer, text: "{premise.truth.secret}"}
      - name: Running it
        text: >-
          In scenes 1–3, any PC may try a way; each way gets one try. A scene’s first failed roll
          costs its Fail. Pay to pass with no roll. 2 and 3 are optional. Attacks use the foe’s
          best approach, against the same attribute.
      - name: Clock
        text: >-
          ☐☐☐☐☐☐ Tick for each failed roll, payment or fight. At {difficulty.clock_ticks}, it is too
          late.
      - {name: "Complication (any time after 1)", text: "{premise.complication}", boxed: true}

      - {heading: "1. {premise.opening.name}", new_panel: true, text: "{premise.opening.text}"}
      - text: "**Needs {difficulty.opening_hits} hits** to {premise.opening.goal}."
      - {name: Body, text: "{premise.opening.body}"}
      - {name: Mind, text: "{premise.opening.mind}"}
      - {name: Spirit, text: "{premise.opening.spirit}"}
      - {name: Pay, text: "{premise.opening.price}"}
      - {name: Fail, text: "{premise.opening.failure}"}
      - name: Pass
        text: >-
          {premise.truth.lead} **(2)**. {premise.detour.lead} **(3)**. {premise.finale.lead}
          **(4)**.

      - {heading: "2. {premise.truth.name}", new_panel: true, text: "{premise.truth.text}"}
      - text: "**Needs {difficulty.middle_hits} hits** to {premise.truth.goal}."
      - {name: Body, text: "{premise.truth.body}"}
      - {name: Mind, text: "{premise.truth.mind}"}
      - {name: Spirit, text: "{premise.truth.spirit}"}
      - {name: Pay, text: "{premise.truth.price}"}
      - {name: Fail, text: "{premise.truth.failure}"}
      - name: Pass
        text: "{premise.truth.clue} Tell them the **key** (see 4). On to **3** or **4**."

      - {heading: "3. {premise.detour.name}", new_panel: true, text: "{premise.detour.text}"}
      - text: >-
          **Needs {difficulty.middle_hits} hits**, or a won fight, to get the
          **{premise.detour.gear}**.
      - {name: Body, text: "{premise.detour.body}"}
      - {name: Mind, text: "{premise.detour.mind}"}
      - {name: Spirit, text: "{premise.detour.spirit}"}
      - {name: Pay, text: "{premise.detour.price}"}
      - {name: Fail, text: "{premise.detour.failure}"}
      - name: Pass
        text: >-
          It is gear: {premise.detour.gear.effect:lower} when {premise.detour.gear.use}, as in
          the {premise.detour.helps} contest in 4. On to **2** or **4**.

      - {heading: "4. {premise.finale.name}", new_panel: true, text: "{premise.finale.text}"}
      - text: >-
          **Win all {difficulty.contest_wins} contests**, in any order. The foe rolls the same
          attribute and approach. A loss costs a tick and 1 damage. Anyone may try again.
      - {name: Body, text: "{premise.finale.body}"}
      - {name: Mind, text: "{premise.finale.mind}"}
      - {name: Spirit, text: "{premise.finale.spirit}"}
      - {name: "Key (from 2; wins one contest)", text: "{premise.truth.key}", boxed: true}

      - {field: premise.antagonist, name: "", new_panel: true}
      - {field: premise.detour.guard, name: ""}

      - {heading: Endings, new_panel: true}
      - {name: Won with the key, text: "{premise.truth.ending}"}
      - {name: Won without it, text: "{premise.victory}"}
      - {name: Too late, text: "{premise.defeat}"}
      - name: Winners get
        text: >-
          An attribute die each. One learns **{premise.trick}** ({premise.trick.hits:+} hit when
          {premise.trick.use}).
