- name: Burning
  aliases: [Burn]
  text: Until cured, you take 1 damage as each round ends.
- name: Stunned
  aliases: [Stun]
  text: You have 1 AP less next turn.
- name: Glitched
  text: Reroll every 6 that you roll. The new result stands.
- name: Frozen
  text: For 1 round, you can’t move.
- name: Hexed
  text: Your next magic roll has Disadvantage.
- name: Bleeding
  aliases: [Bleed]
  text: Until treated, you take 1 damage as each round ends.
- name: Slowed
  aliases: [Slow]
  text: For 1 round, you move half as far.
