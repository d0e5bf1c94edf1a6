format: 1
title: Glitch Sequence
subtitle: A pocket TTRPG zine
authors: [AutMouse Labs]
language: en
rules: sequence
publishes: [zine, mission, characters, sheets, site]
theme:
  base: typewriter
licence: "CC BY 4.0: creativecommons.org/licenses/by/4.0"
credits: By AutMouse (AutMouse Labs). This edition is adapted, in new words.
credit_line: Adapted from Glitch Sequence by AutMouse Labs, CC BY 4.0
site:
  downloads:
    plus-mission: A Pocket Adventure
