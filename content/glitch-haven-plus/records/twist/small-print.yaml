- name: Did You Mean
  gate: false
  text: "Reality is being corrected as it goes. Once in each area a player may change one letter of a thing (INT DR 8): a bolt to a boat, a claw to a clam. On a failure the GM picks. {npc} has a wavy red line underneath."

- name: Second One Free
  gate: false
  text: "Once a fight, each character may shout '{catchphrase}' and have an action happen twice. The enemy then gets the same offer. Everything else comes in pairs too, and the spare {npc} keeps to the shadows."

- name: No-Claims Bonus
  gate: false
  text: "Each round that a character goes unhurt adds 1 to their damage, up to 3; one scratch and it is gone. A loss can be blamed on a third party (PRE DR 8). Something in {uniform} is photographing everybody's existing dents."

- name: Nothing to Pay Today
  gate: false
  text: "Any failed roll can be passed on credit, once each. The GM keeps the dice, and may swap them for a later roll by the same player. Debts left at the end are collected by {authority}, who knows where you sleep."

- name: Keep Your Receipt
  gate: false
  text: "Every wound comes with a slip of paper. Hand it back to whoever dealt it (AGI DR 8, 1 AP) and they must take the damage back, if it is unused and has not been bandaged. {npc} holds one for being born."

- name: A Word from Our Sponsor
  gate: false
  text: "The day is brought to you by {litter}. Work a warm mention of them into an action and it has Advantage, once in each area. Whoever does it three times cannot stop smiling, and has small print along the gums."

- name: Serving Suggestion
  gate: false
  text: "Things work as they look, not as they are. A drawn door opens, a finger gun does 1d4 and anybody in {uniform} has the powers of {authority}. Each fake needs INT DR 8 and works once. Try not to look dead."
