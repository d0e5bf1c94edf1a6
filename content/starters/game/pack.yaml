format: 1
title: TITLE
subtitle: A small game about getting the post through
authors: [Your Name]
language: en
blurb: |
  The garden is forty paces long, and you are an inch tall. You have one parcel, one night and a
  very good hat. **The post goes through.**
credits: Begun from the glitchpress starter game, which is yours to change, keep or sell.
publishes: [book, zine, cards creature, cards gear]
theme:
  base: neutral
  colors:
    field: "#24412f"
    accent: "#b5432a"
    second: "#dfae45"
