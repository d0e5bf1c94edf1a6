- name: Unskippable
  text: "Entering {goal} starts a cutscene: black bars close in, {authority} reminisces, and the party wakes outside, having somehow lost. Crawl in behind the lower bar (AGI DR 8), or leave someone at {screen} holding down SKIP. It feels like an eyelid."

- name: Prove You Are Human
  text: "{goal} admits only humans, and has its doubts. Each character must face nine blurred squares in {screen} and pick those with {litter} (INT DR 6). One shows their own bed. Whoever fails or refuses is equipment, and gets in only if carried. {npc} has failed twice."

- name: Known Issues
  text: "Patch notes crawl across {screen}: 'Fixed a bug where visitors could reach {target}.' Hands now slide off. INT DR 10 undoes the patch. Not yet fixed: it ignores anyone walking backwards in {uniform} ({npc} has spares). Coming soon: 'Removed {npc}.'"

- name: Somebody Else's Go
  text: "In {goal} the party is played, badly, by something behind {screen}. One character can stay there and steer the rest by finger (AGI DR 6). Or it quits, if promised someone's body for one night. It is already practising the voice: '{catchphrase}'."

- name: Free Trial
  text: "{goal} is not included in the party's plan. {machine} sells access for 500 gems, and might believe that {litter} are gems (PRE DR 8). There is also a free trial, which then takes 1 HP every dawn until cancelled in person by {authority}."

- name: Mandatory Induction
  text: "{goal} is greyed out until the tutorial is done. {voice} teaches everyone to walk, to crouch, to take 1d4 damage and to {ritual}. To get out of it, claim to have done it at another branch (PRE DR 8). The last lesson is breathing, which stays manual."

- name: Is There Anything Else
  text: "A dialogue menu blocks {goal} until somebody says 'Goodbye'. Mouths now offer only 'Yes', '{catchphrase}' and 'Tell me about {authority}'. Exhaust every branch, ticking the clock, or force the word out early (WIL DR 8). It brings a tooth with it."

- name: Inventory Full
  text: "Reach for {target} and {voice} says 'You cannot carry any more.' Every pocket, boot and cheek is packed with {litter}, which grow back. Stacking them in 99s (INT DR 6) frees a slot. So does dropping something for good: a weapon, a language, a sister."
  types: [rescue, recover]

- name: Marked as Resolved
  text: "The mission has been closed as complete, and credits pour up out of the ground round {goal}, thick as a hedge. Ride a long name over the top (AGI DR 8), or reopen the case by fetching {npc} to complain to {voice}. The party is listed under 'In memory of'."
