format: 1
extends: glitch-sequence-plus
subtitle: TITLE
publishes: [mission, cards gear]
