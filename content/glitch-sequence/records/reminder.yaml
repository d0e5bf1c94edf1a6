- name: Roll
  text: Take the attribute’s dice. Each that meets your approach’s number is a hit.
- name: 6-again
  text: Every 6 is a hit and earns another die.
- name: Contest
  text: Most hits wins; a tie changes nothing. An attack deals its hits minus the defender’s.
- name: Hurt
  text: Cross off that many dice; you pick the attribute. Any at 0 puts you out of action.
- name: Gear
  text: It adds a die, lowers a target, or allows a roll.
- name: Making a character
  tags: [caption]
  text: >-
    Split [[rule:points.value]] dice. In each row, give one approach a [[rule:best-target.value]],
    one a [[rule:okay-target.value]] and one a [[rule:bad-target.value]].
- name: Tricks
  tags: [caption]
  text: >-
    A trick adds its hits only if the dice gave at least one. These are this edition’s suggestions,
    not the zine’s.
