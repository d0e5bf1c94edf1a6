format: 1
extends: glitch-haven-plus
subtitle: TITLE
publishes: [book, mission, cards enemy]
