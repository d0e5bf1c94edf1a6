format: 1
extends: glitch-sequence
subtitle: TITLE
publishes: [zine, cards antagonist]
