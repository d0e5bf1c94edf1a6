- name: Glitched Fang Blade
  text: A crafted melee weapon, 1d8. A critical leaves the target Glitched.
  damage: 1d8
  attack: melee
  effect: {when: critical, condition: glitched}
- name: Spindle Fang
  text: A crafted melee weapon, 1d6. Once a fight, reroll a miss.
  damage: 1d6
  attack: melee
- name: Signal Staff
  text: A crafted focus, 1d8 shock. It carries your voice to any speaker in sight.
  damage: 1d8 shock
  attack: magic
- name: Shrine Data Key
  text: Stands in for the essence when you build or upgrade a shrine, once.
- name: Eye of the Observer
  text: Once a day, look into the next room through any lens or screen in it.
- name: Bag of Holding Brands
  text: Fills one inventory slot and holds three. Things come out with a new logo.
- name: Admin Ring
  text: Once a session, cancel a Glitch Event or choose its result.
- name: Paper Core
  text: Prints one working copy of a small item. The copy crumples at dawn.
- name: Memory Core
  text: Ask it one question about a glitched place. It answers truly, then wipes itself.
- name: Shrine activation key
  text: Wakes one half-formed shrine with no check.
- name: Rusted kitchen knife
  text: A basic melee weapon, 1d4. A critical leaves the target Bleeding.
  damage: 1d4
  attack: melee
  effect: {when: critical, condition: bleeding}
