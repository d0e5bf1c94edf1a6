format: 1
extends: glitch-haven
subtitle: TITLE
publishes: [book, cards enemy]
