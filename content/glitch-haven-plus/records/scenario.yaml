- name: Exploration
  area_counts: [4, 4, 5, 5, 5, 5, 6, 6, 7, 8]
- name: Siege
  area_counts: [4, 4, 5]
  text: They come after two defences are tried, with no rest between.
  ally: "{enemy} {comes|come} in behind."
- name: Chase
  area_counts: [5, 5, 6]
  text: Each leg passed (not skipped) cuts the lead by 1. Lead 0 or 1 gives Advantage on step 1.
- name: Escort
  area_counts: [4, 5, 5, 6]
  text: Each round, one enemy attacks the charge unless someone shields it (1 AP). 0 HP fails the mission.
- name: Investigation
  area_counts: [5, 5, 6]
  text: A failed check still finds its clue. Any two give the answer, which step 1 needs.
