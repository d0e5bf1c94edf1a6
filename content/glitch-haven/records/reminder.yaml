- name: Check
  text: Roll **2d6 + stat**. Meet or beat the DR.
- name: Criticals
  text: Double 6 succeeds, with something extra. Double 1 fails, and worse happens.
- name: Both
  text: They cancel out.
- name: Initiative
  text: "**1d6 + AGI**, highest first."
- name: Damage
  text: Weapon die + stat, less armor’s Defense.
- name: Crafting
  text: >-
    With tools, time and somewhere safe, roll **2d6 + INT** against the recipe’s DR. A failure
    spares the parts, unless it was risky.
- name: Blessings
  text: At rest, each player picks one blessing to use that day.
- name: Upgrades
  text: "**Every [[rule:xp-per-upgrade.value]] XP,** pick one:"
- name: Making a character
  text: >-
    Pick a class, [[rule:starting-abilities.value]] of its abilities and a trait. Share
    [[rule:stat-points.value]] points among your stats, none above
    [[rule:starting-stat-max.value:+]]. Take a basic weapon, basic armor, a minor healing item and a
    class tool.
