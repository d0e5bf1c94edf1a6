- name: Staff Only
  text: "For anyone not wearing {uniform}, the way into {goal} opens on a broom cupboard. The only spare is in {container}; it can be thrown back out for the next person. A home-made one needs PRE DR 8, or {voice} reviews it, unkindly."

- name: The Inspection
  text: "Footsteps with no owner follow the party: {authority}, on a last round. Nobody can touch {target} while watched. The steps go off to deal with any mess, so strew {litter} elsewhere, or confess to something (PRE DR 8) and be led away."

- name: Only in the Picture
  text: "Anyone entering {goal} finds it bare and dusty. The real one shows only in {screen}. Climb through (AGI DR 8, or arrive Glitched), or tear it loose (STR DR 8) and carry it there: whatever it faces is real again."

- name: Running on You
  text: "Time in {goal} moves only while {machine} is running; until then all within is fixed and hard as glass. Someone must stay to work it, or jam it on with {litter} (INT DR 8). Stopping it mid-fight freezes friend and foe alike."

- name: Say It Back
  text: "Whenever {voice} says '{catchphrase}', everyone is put back where they stood a minute ago. It always does so as a hand nears {target}. Say it first, in the same tone (PRE DR 8), and it is {foe} that {is|are} sent back to area 1."

- name: By Order
  text: "A sign in every area reads {notice}, and it is now a law of physics: whoever flouts it weighs too much to enter {goal}. To be forgiven they must {ritual}. Amending a sign (INT DR 10) changes the law for {foe} too."
