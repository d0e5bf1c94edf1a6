- name: Still Loading
  text: "{goal} is untouchable grey boxes, under a bar stuck at 99% and a handy tip: {notice}. The rest has jammed in {machine}; thump it (STR DR 6). Things also load when unwatched, so the party can walk in with eyes shut and lose the first round. One box is breathing."

- name: Expect Delays
  text: "Whatever the party does in {goal} lands a round late, because {machine} is hogging the connection. Either throttle it (STR DR 8) or declare each action a round ahead and hope. Cries of pain come from {voice} slightly early."

- name: Maximum Occupancy
  text: "The world holds only so many things, and {machine} keeps turning out {litter}. To make room, {target} has been reduced to a dotted outline. Halting production (INT DR 8) frees enough space. So does naming an area to delete for good. Wednesdays have already gone."
  types: [rescue, recover, discover]

- name: Subsidence
  text: "{goal} has clipped through the ground and hangs far below in a white void. Jog into any corner until you slip through too (AGI DR 8), or spend a tick of the clock on the long ladder inside {container}. Something in {uniform} is holding the town up."

- name: Poor Visibility
  text: "Past ten paces all is fog and stops existing, and {goal} is eleven paces from anywhere. One character can stay halfway, staring, to keep the path real. Otherwise stride out on nothing, describing it firmly (WIL DR 8). Out there, {voice} murmurs '{catchphrase}'."

- name: Also Available in Green
  text: "To save memory, {target} and {foe} look just like {authority}, in assorted colours that swap each round. Half of all actions get the wrong one. Watch who blinks (INT DR 8), or give up surprise and call '{catchphrase}': only enemies say it back."

- name: Sorry We Missed You
  text: "Hands pass through {target} and find a delivery card: the solid part has been left in {container}, signed for by {authority}. Do the job there by feel (AGI DR 8) while a friend shouts directions from {goal}, or wait in for redelivery, ticking the clock twice."

- name: Last Saved Tuesday
  text: "Whatever is done in {goal} is undone a minute later, when it reloads. {machine} holds the save: {authority}, humming, on the last good day. Someone can wait by it and save as the job is done (INT DR 8). Wiping it also works, and wipes {npc}."
