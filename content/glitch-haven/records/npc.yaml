- name: Lead Engineer
  adventure: tower-9
  text: Unlocks the crafting bench, and with it +1 gear.
- name: Worshipper
  adventure: tower-9
  text: Makes it possible to activate the shrine.
- name: QA Tester
  adventure: tower-9
  text: Gives Advantage on one later check to navigate a dungeon.
