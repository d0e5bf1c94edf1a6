# Missing damage follows HP: 1d4 up to 9, 1d6 up to 13, then 1d8.
# An `effect` repeats its rule's numbers for `fight`; a test checks that they match.

- fill: plastic-rat
  aliases: [Mouse Minion]
  description: Carrier bags and bottle caps, scurrying on cable-tie legs.
  abilities:
    - name: Swarm instincts
      text: +1 to hit while another of its kind stands.
      effect: {when: allied, attack_bonus: 1}

- fill: glitch-rat
  description: A rat drawn twice, a little out of line with itself.
  abilities:
    - name: Next to another rat
      effect: {when: allied, damage_bonus: 1}

- fill: hover-trolley
  description: It floats an inch off the floor and still pulls to the left.
  abilities:
    - name: Bash and knockback
      text: "On a hit, pass STR DR 8 or be shunted 2 spaces."

- fill: fridge-wight
  description: Something gaunt and frosted, lit from within when its chest swings open.
  abilities:
    - name: Can inflict Slowed
      text: "On a hit, pass STR DR 8 or frost leaves you Slowed."
      effect: {when: hit, stat: str, dr: 8, condition: slowed}

- fill: nail-crawler
  aliases: [Cable Crawler]
  description: A centipede of bent nails that ticks as it walks.
  abilities:
    - name: Crawls over walls
      text: Walls and ceilings count as floor, so it drops in from above.

- fill: drill-wasp
  description: A cordless drill on wings. You hear it through two walls.
  abilities:
    - name: Flying
      text: It crosses any obstacle. Melee reaches it only after it attacks.
    - name: Shock crits
      effect: {when: critical, condition: stunned}

- fill: monitor-fiend
  aliases: [Firewall Spirit]
  description: A cracked screen stalking on its cables, showing your face.
  abilities:
    - name: Cable Whip
      text: Its attacks lash out to 2 spaces.
    - name: Prefers casters
      text: It goes for whoever last used magic.

- fill: printer-golem
  description: Four office printers in a stack, all of them reporting an error.
  abilities:
    - name: Paper jam grapple
      text: "On a hit, pass STR DR 8 or be Frozen in its rollers."
      effect: {when: hit, stat: str, dr: 8, condition: frozen}

- fill: rustclaw-squirrel
  damage: 1d4
  abilities:
    - name: Leap Slash
      text: Its first attack springs 3 spaces and deals +2 damage.
      effect: {when: first, damage_bonus: 2}
    - name: Wall Scramble
      text: After attacking, it skitters 2 spaces up any wall.

- fill: magpie-collector
  damage: 1d4
  abilities:
    - name: Glass Shot
      text: Attacks at range. A critical leaves you Bleeding.
      effect: {when: critical, condition: bleeding}
    - name: Item Thief
      text: "As an action, it snatches an item unless you pass AGI DR 8."

- fill: trash-rat-titan
  damage: 1d6
  abilities:
    - name: Tail Slam
      text: "On a hit, pass STR DR 8 or be swept back 1 space."
    - name: Disease Cloud
      text: "Once a fight, all nearby pass STR DR 8 or retch, Stunned."
      effect: {when: once, area: true, stat: str, dr: 8, condition: stunned}

- fill: hound-of-the-siren-pipe
  damage: 1d6
  abilities:
    - name: Sonic Bark
      text: "Once a fight, all nearby pass WIL DR 8 or are Stunned."
      effect: {when: once, area: true, stat: wil, dr: 8, condition: stunned}
    - name: Tracking Snout
      text: Hiding from it or slipping away has Disadvantage.

- fill: mirror-pigeon
  damage: 1d4
  abilities:
    - name: Reflect Magic
      text: The first spell to hit it glances off, harmless.
      effect: {when: always, ignores: magic}
    - name: Sky Scatter
      text: When hurt, it bursts into reflections and lands 3 spaces away.

- fill: wirehawk
  damage: 1d6
  abilities:
    - name: Cable Snare
      text: "On a hit, pass AGI DR 8 or be tangled, Frozen."
      effect: {when: hit, stat: agi, dr: 8, condition: frozen}
    - name: Zap Dive
      text: Its first attack dives 6 spaces for +2 damage.
      effect: {when: first, damage_bonus: 2}

- fill: alleycat-specter
  damage: 1d4
  abilities:
    - name: Shadow Step
      text: It moves between shadows, so its first attack has Advantage.
      effect: {when: first, advantage: true}
    - name: Distracting Meow
      text: "Once a fight, all nearby pass WIL DR 8 or are Hexed."
      effect: {when: once, area: true, stat: wil, dr: 8, condition: hexed}

- fill: steelback-fox
  damage: 1d6
  abilities:
    - name: Steel Charge
      text: Its first attack hits like a car, for +2 damage.
      effect: {when: first, damage_bonus: 2}
    - name: Shrapnel Spray
      text: "At 0 HP, all nearby pass AGI DR 8 or take 1d4."
      effect: {when: death, area: true, stat: agi, dr: 8, damage: 1d4}

- fill: glitch-elk
  damage: 1d8
  abilities:
    - name: Static Surge
      text: "Once a fight, all nearby pass WIL DR 9 or are Glitched."
      effect: {when: once, area: true, stat: wil, dr: 9, condition: glitched}
    - name: Ram
      text: "On a hit, pass STR DR 9 or be tossed 2 spaces."

- fill: garden-golem
  damage: 1d6
  abilities:
    - name: Hose Blast
      text: Attacks at range. A hit washes you back 1 space.
    - name: Plant Growth
      text: "Once a fight, all nearby pass AGI DR 8 or wade brambles, Slowed."
      effect: {when: once, area: true, stat: agi, dr: 8, condition: slowed}

- fill: plastic-wasp-swarm
  damage: 1d6
  abilities:
    - name: Swarm Bite
      text: It gets in everywhere, so it has +1 to hit.
      effect: {when: always, attack_bonus: 1}
    - name: Nest Rebuild
      text: "Once a fight, it clicks its fallen back together and regains 1d6 HP."
      effect: {when: once, heal: 1d6}

- fill: flame-toad
  damage: 1d6
  abilities:
    - name: Fire Spit
      text: "At range. On a hit, pass AGI DR 8 or start Burning."
      effect: {when: hit, stat: agi, dr: 8, condition: burning}
    - name: Self-Ignite
      text: At half HP or less it blazes, for +2 damage.
      effect: {when: hurt, damage_bonus: 2}

- fill: broken-drone-falcon
  damage: 1d4
  abilities:
    - name: Lock-On Screech
      text: A rising tone, and then its first attack has Advantage.
      effect: {when: first, advantage: true}
    - name: Kamikaze
      text: "At 0 HP, its killer passes AGI DR 8 or takes 1d6."
      effect: {when: death, stat: agi, dr: 8, damage: 1d6}

- fill: drain-serpent
  damage: 1d6
  abilities:
    - name: Drain Lash
      text: It strikes from any drain or pipe, dragging you 1 space closer.
    - name: Acid Spray
      text: "Once a fight, all nearby pass AGI DR 8 or take 1d6."
      effect: {when: once, area: true, stat: agi, dr: 8, damage: 1d6}

- fill: echo-bat
  damage: 1d4
  abilities:
    - name: Echo Burst
      text: "Once a fight, all nearby pass WIL DR 8 or reel blind, Stunned."
      effect: {when: once, area: true, stat: wil, dr: 8, condition: stunned}
    - name: Sound Cloak
      text: The first ranged attack to hit it strikes only an echo.
      effect: {when: always, ignores: ranged}

- fill: bone-crow
  damage: 1d6
  abilities:
    - name: Bone Peck
      text: "On a hit, pass STR DR 8 or start Bleeding."
      effect: {when: hit, stat: str, dr: 8, condition: bleeding}
    - name: Carrion Cry
      text: "At 0 HP, all nearby pass WIL DR 8 or are Hexed."
      effect: {when: death, area: true, stat: wil, dr: 8, condition: hexed}

- fill: neon-rabbit
  damage: 1d4
  abilities:
    - name: Trail Decoy
      text: The first attack to hit it pops an afterimage instead.
      effect: {when: always, ignores: any}
    - name: Blink Hop
      text: It moves by blinking 4 spaces, even through walls.

- fill: photocopier-spider
  description: A copier stilting about on cables and paper trays, its lid ajar and glaring.
  abilities:
    - name: Flash Burst
      effect: {when: action, area: true, stat: wil, dr: 9, condition: stunned}
    - name: Paper Web
      effect: {when: once, stat: agi, dr: 10, condition: frozen}

- fill: null-fang
  description: A wolf-shaped hole in the picture. Only the teeth have loaded.
  abilities:
    - name: Phase Charge
      text: It runs through walls, so its first attack has Advantage.
      effect: {when: first, advantage: true}
    - name: Data Howl
      text: "Once a fight, all nearby pass WIL DR 9 or are Glitched."
      effect: {when: once, area: true, stat: wil, dr: 9, condition: glitched}

- fill: loop-widow
  description: A spider of tangled tape, spinning the same ten seconds over and over.
  abilities:
    - name: Memory Loop
      text: "Once a fight, all nearby pass WIL DR 10 or repeat themselves, Stunned."
      effect: {when: once, area: true, stat: wil, dr: 10, condition: stunned}
    - name: Net Glitch
      text: "On a hit, pass AGI DR 9 or be webbed in static, Glitched."
      effect: {when: hit, stat: agi, dr: 9, condition: glitched}

- fill: signal-revenant
  description: A figure of aerials and snow, speaking in other people’s last calls.
  abilities:
    - name: Signal Drain
      text: "Once a fight, it drinks every nearby battery and regains 1d6 HP."
      effect: {when: once, heal: 1d6}
    - name: Ping Jump
      text: It moves by vanishing into one device and stepping out of another.

- fill: server-mind-cluster
  description: Racks of servers knotted into one brain, with every fan screaming.
  abilities:
    - name: Glitch Pulse
      effect: {when: action, area: true, stat: wil, dr: 10, condition: glitched}
    - name: Summons firewall spirits
      text: "Once a fight, a spirit flares up, with Monitor Fiend stats."
      effect: {when: once, summons: monitor-fiend}

- fill: overseer-exe
  description: One vast eye made of security cameras. It has your attendance record.
  abilities:
    - name: EMP Pulse
      text: "Once a fight, all nearby pass INT DR 10 or are Stunned."
      effect: {when: once, area: true, stat: int, dr: 10, condition: stunned}
    - name: Replicate Minion
      text: "As an action, it pastes a new Monitor Fiend into the room."
      effect: {when: action, summons: monitor-fiend}
    - name: Firewall Cloak
      text: The first attack to hit it is denied access.
      effect: {when: always, ignores: any}

- fill: forgotten-shopper
  description: A giant of coats and bulging bags, still looking for the way out.
  abilities:
    - name: Discount Rage
      text: At half HP or less, everything must go, for +2 damage.
      effect: {when: hurt, damage_bonus: 2}
    - name: Aisle Crash
      text: "Once a fight, all nearby pass AGI DR 10 or take 2d6."
      effect: {when: once, area: true, stat: agi, dr: 10, damage: 2d6}

- fill: echo-of-the-admin
  description: A lanyard, a cursor and the outline of whoever once ran the world.
  abilities:
    - name: Force Reboot
      text: "As an action, one target passes WIL DR 12 or restarts, Stunned."
      effect: {when: action, stat: wil, dr: 12, condition: stunned}
    - name: Stack Overflow
      text: "Once a fight, all nearby pass INT DR 10 or take 1d8."
      effect: {when: once, area: true, stat: int, dr: 10, damage: 1d8}
    - name: System Rewrite
      text: "Once a fight, it undoes its wounds and regains 2d6 HP."
      effect: {when: once, heal: 2d6}
