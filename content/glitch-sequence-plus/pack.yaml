format: 1
extends: glitch-sequence
publishes: [mission, cards antagonist, cards gear, characters]
mark:
  sign: †
  note: Added by this edition.
credits: |
  The adventures, the town of Port Errata and its antagonists, tricks and gear were written for
  this edition by the glitchpress project. They have not been played at a table, and AutMouse Labs
  has not reviewed them.
site:
  downloads:
    mission: A Pocket Adventure
