- {id: none, name: No essence, short: None, text: "Basic, improvised gear"}
- id: yellow
  name: Yellow Essence
  aliases: [Basic Essence]
  short: Yellow
  text: A minor special effect, or +1 gear
- id: blue
  name: Blue Essence
  aliases: [Shrine Essence]
  short: Blue
  text: A major special effect, or +2 gear
- {id: divine, name: Divine Essence, short: Divine, text: Shrine-tier or story-tier gear}
