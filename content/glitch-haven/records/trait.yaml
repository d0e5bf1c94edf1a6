- name: Fast Learner
  category: Mental
  text: Completing your first major encounter of a campaign earns +1 XP.
- name: Streetwise
  category: Social
  text: Your urban investigation checks have Advantage.
- name: Light Sleeper
  category: Physical
  text: If danger nears while you rest, you are awake at once.
- name: Echo-Touched
  category: Weird
  text: Once a day, when you fail a roll to do with sound, memory or echoes, roll it again.
- name: Glitch Scar
  category: Weird
  text: Once a session, shrug off the effect of one Glitch Event.
- name: Silver Tongue
  category: Social
  text: When you negotiate, your PRE checks get +1.
- name: Technophile
  category: Mental
  text: With tech, hacking or machines, your INT checks get +1.
- name: Thick-Blooded
  category: Physical
  text: Against poison, disease or blood-based effects, you have Advantage.
- name: Mark of Sulis
  category: Weird
  text: You can sense where shrines or sacred water lie nearby.
