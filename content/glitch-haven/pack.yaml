format: 1
title: Glitch Haven
subtitle: Corebook Alpha 1.0
authors: [AMPJD Games]
language: en
rules: haven
publishes: [book]
cover: {front: art/cover.svg, back: art/back-cover.svg}
theme:
  base: glitch
blurb: |
  **The world has a bug, and you live in it.**

  The office is a dungeon. The printer is its boss. The trolleys hunt in the frozen aisle. Find one
  cafe that holds still, bar the door, wake a god, and go back out with whatever you can tape to a
  street sign.

  A light 2d6 game of survival and salvage, with fifteen classes, thirty-three enemies, twenty
  patron gods, an adventure and the start of a campaign.
licence: |
  Glitch Haven belongs to AMPJD Games, who have stated no licence for it. To distribute or sell
  this book, or anything else made from the game, you need its authors’ permission.
credits: |
  Glitch Haven RPG was created by AMPJD Games. This edition follows their Corebook Alpha 1.0,
  prepared for review on May 22, 2026.

  The edition is restated: the rules, names and numbers are the authors’, and the sentences are new.
  The illustrations were drawn for it by the glitchpress project.
gaps:
  - record: "ruling:player-dr"
    why: Abilities add to a character's DR, but no rule gives a character a DR.
  - record: "ruling:enemy-attacks"
    why: No rule says what an enemy rolls to attack, how often it acts or when.
  - record: "ruling:zero-hp"
    why: No rule says what happens at 0 HP, or how rest restores HP.
  - field: enemy.damage
    why: The bestiary says that every enemy has damage, and one without it cannot hurt anyone.
  - field: enemy.abilities.text
    why: An ability that is only a name leaves the GM to make up its rule mid-fight.
  - record: "ruling:missing-enemies"
    why: Mouse Minions, Cable Crawlers and firewall spirits join fights but have no stats.
  - record: "ruling:tower-9-dead-end"
    why: Tower 9's boss is immune to non-crafted weapons, yet crafting is a reward for beating it.
