- name: Plastic Rat
  rank: starter
  hp: 4
  dr: 6
  damage: "1"
  abilities:
    - name: Swarm instincts

- name: Glitch Rat
  rank: starter
  hp: 3
  dr: 6
  damage: 1d4
  abilities:
    - name: Next to another rat
      text: It deals +1 damage.

- name: Hover Trolley
  rank: starter
  hp: 8
  dr: 8
  damage: 1d3
  abilities:
    - name: Bash and knockback

- name: Fridge Wight
  rank: starter
  hp: 10
  dr: 9
  damage: 2 cold
  abilities:
    - name: Can inflict Slowed

- name: Nail Crawler
  rank: starter
  hp: 6
  dr: 7
  damage: 2 pierce
  abilities:
    - name: Crawls over walls

- name: Drill Wasp
  rank: starter
  hp: 9
  dr: 8
  damage: 1d4 shock
  abilities:
    - name: Flying
    - name: Shock crits
      text: The target is Stunned.

- name: Monitor Fiend
  rank: starter
  hp: 4
  dr: 8
  damage: "1"
  abilities:
    - name: Cable Whip
    - name: Prefers casters

- name: Printer Golem
  rank: starter
  hp: 8
  dr: 8
  damage: 1d6
  abilities:
    - name: Paper jam grapple

- name: Rustclaw Squirrel
  rank: animal
  hp: 7
  dr: 7
  description: A warped squirrel, all nails and rusted forks.
  abilities:
    - name: Leap Slash
    - name: Wall Scramble

- name: Magpie Collector
  rank: animal
  hp: 9
  dr: 8
  description: It fires slivers of glass and keeps whatever shines.
  abilities:
    - name: Glass Shot
    - name: Item Thief

- name: Trash Rat Titan
  rank: animal
  hp: 11
  dr: 9
  description: Cans and rubbish have grown into this enormous rodent.
  abilities:
    - name: Tail Slam
    - name: Disease Cloud

- name: Hound of the Siren Pipe
  plural: Hounds of the Siren Pipe
  rank: animal
  hp: 12
  dr: 10
  description: Part stray dog, part pipe siren.
  abilities:
    - name: Sonic Bark
    - name: Tracking Snout

- name: Mirror Pigeon
  rank: animal
  hp: 6
  dr: 8
  description: A mirrored bird that holds on to the last spell cast.
  abilities:
    - name: Reflect Magic
    - name: Sky Scatter

- name: Wirehawk
  rank: animal
  hp: 10
  dr: 9
  description: A bird wound in cable. It tangles and shocks its prey.
  abilities:
    - name: Cable Snare
    - name: Zap Dive

- name: Alleycat Specter
  rank: animal
  hp: 8
  dr: 9
  description: Half cat, half ghost, blinking from shadow to shadow.
  abilities:
    - name: Shadow Step
    - name: Distracting Meow

- name: Steelback Fox
  plural: Steelback Foxes
  rank: animal
  hp: 12
  dr: 10
  description: A fox welded to barbed wire and bits of car.
  abilities:
    - name: Steel Charge
    - name: Shrapnel Spray

- name: Glitch Elk
  plural: Glitch Elk
  rank: animal
  hp: 16
  dr: 12
  description: Its antlers hiss with static and flash like traffic lights.
  abilities:
    - name: Static Surge
    - name: Ram

- name: Garden Golem
  rank: animal
  hp: 13
  dr: 9
  description: A garden ornament crossed with a hose, up and walking.
  abilities:
    - name: Hose Blast
    - name: Plant Growth

- name: Plastic Wasp Swarm
  rank: animal
  hp: 10
  dr: 11
  description: Wasps of toy plastic, thinking with one mind.
  abilities:
    - name: Swarm Bite
    - name: Nest Rebuild

- name: Flame Toad
  rank: animal
  hp: 10
  dr: 8
  description: Part toad, part lighter flame and struck match.
  abilities:
    - name: Fire Spit
    - name: Self-Ignite

- name: Broken Drone Falcon
  rank: animal
  hp: 9
  dr: 9
  description: Half bird, half drone, and able to lock on.
  abilities:
    - name: Lock-On Screech
    - name: Kamikaze

- name: Drain Serpent
  rank: animal
  hp: 12
  dr: 10
  description: A snake of the sewers, spliced with broken pipe.
  abilities:
    - name: Drain Lash
    - name: Acid Spray

- name: Echo Bat
  rank: animal
  hp: 8
  dr: 9
  description: Sound has bent this bat out of shape. Its sonar blinds.
  abilities:
    - name: Echo Burst
    - name: Sound Cloak

- name: Bone Crow
  rank: animal
  hp: 10
  dr: 9
  description: Rebar and graveyard bones, knitted into a bird.
  abilities:
    - name: Bone Peck
    - name: Carrion Cry

- name: Neon Rabbit
  rank: animal
  hp: 7
  dr: 7
  description: A rabbit off a shop sign. The trails it leaves are lies.
  abilities:
    - name: Trail Decoy
    - name: Blink Hop

- name: Photocopier Spider
  rank: mini-boss
  hp: 12
  dr: 9
  damage: 1d6
  abilities:
    - name: Flash Burst
      also: AoE flash
      text: Every player nearby must pass WIL DR 9 or be Stunned.
    - name: Paper Web
      also: paper-web snare
      text: Pass AGI DR 10 or be Frozen for 1 round.
  loot: [Ink Essence]

- name: Null Fang
  rank: mini-boss
  hp: 18
  dr: 10
  damage: 2d6
  abilities:
    - name: Phase Charge
    - name: Data Howl
  loot: [Yellow Essence, Glitched Fang Blade]

- name: Loop Widow
  rank: mini-boss
  hp: 22
  dr: 11
  damage: 2d4 glitch
  abilities:
    - name: Memory Loop
    - name: Net Glitch
  loot: [Yellow Essence, Spindle Fang]

- name: Signal Revenant
  rank: mini-boss
  hp: 26
  dr: 12
  damage: 1d10 shock
  abilities:
    - name: Signal Drain
    - name: Ping Jump
  loot: [Yellow Essence, Signal Staff]

- name: Server Mind Cluster
  aliases: [Server Cluster]
  rank: boss
  hp: 18
  dr: 10
  damage: 1d8 shock
  abilities:
    - name: Firewall
      text: Pass INT DR 10 to get to the core safely.
    - name: Glitch Pulse
      text: Every character within 3 spaces must pass WIL DR 10 or be Glitched.
    - name: Summons firewall spirits
  loot: [Tech Essence, Shrine Data Key]

- name: Overseer.exe
  plural: Overseer.exe
  aliases: [Overseer]
  rank: boss
  hp: 40
  dr: 14
  damage: 2d8
  abilities:
    - name: EMP Pulse
    - name: Replicate Minion
    - name: Firewall Cloak
  loot: [Blue Essence, Eye of the Observer]

- name: Forgotten Shopper
  rank: boss
  hp: 50
  dr: 13
  damage: 2d10
  abilities:
    - name: Discount Rage
    - name: Aisle Crash
  loot: [Blue Essence, Bag of Holding Brands]

- name: Echo of the Admin
  plural: Echoes of the Admin
  rank: boss
  hp: 45
  dr: 15
  damage: 1d12 glitch magic
  abilities:
    - name: Force Reboot
    - name: Stack Overflow
    - name: System Rewrite
  loot: [Blue Essence, Admin Ring]
