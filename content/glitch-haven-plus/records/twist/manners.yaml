- name: Mustn't Grumble
  gate: false
  text: "Wounds wait to be mentioned. Note all damage, but apply it only when the fight ends or its owner complains. Enemies give way at once if asked how they really are (PRE DR 8). {npc} has been 'fine, thanks' since March."

- name: No, My Fault
  gate: false
  text: "Harm goes to whoever apologises for it. Anyone may say sorry and take a friend's damage. Once a fight, a hard stare (PRE DR 8) gets a sorry out of an enemy. Far off, {voice} is apologising for everything, and screaming."

- name: Rain Stops Play
  gate: false
  text: "Once a fight, anyone may hold out a palm and look up (PRE DR 8). All troop off for tea, heal 1d4 and come back to any spot they like, enemies first. It is raining {litter}. The umpire has no front."

- name: Tempting Fate
  gate: false
  text: "Fate is listening, and is easily led. Once in each area, say 'at least there isn't…' and there is, for both sides. Touching wood takes it back. The last words of {authority} were 'Well, it can't get any bigger.'"

- name: Swear Jar
  gate: false
  text: "A jam jar follows at head height. An oath adds 1d4 to a blow and costs a possession; anything in the jar can be had back for a sincere '{catchphrase}' (PRE DR 8). At the bottom is a very small, rude man."

- name: Not While We're Eating
  gate: false
  text: "Nobody can attack, or be attacked, with their mouth full. A bite is 1 AP and lasts a round, and enemies will accept one. The party has six bites between them. After that there are {litter} (STR DR 8), and then {npc}."

- name: Don't Name It
  gate: false
  text: "Any enemy that is given a name (PRE DR 8, once a fight) acquires a past, and spends its next turn telling you. Killing it afterwards leaves you Hexed. {npc} had no name until this morning, and used to have more legs."

- name: Seat's Taken
  gate: false
  text: "A coat laid on anything reserves it. No enemy can enter that space, or use that door, until one plucks up the courage to ask (two rounds). Somebody has left {uniform} over the sun, and will be back in a minute."

- name: Many Happy Returns
  gate: false
  text: "It is the birthday of whoever last took damage. Start the song (1 AP, once a fight) and every enemy loses 1 AP joining in; {voice} does the harmony. Each birthday is a real one, so keep count."
