# The last mission of each story arc. The campaign adds its great boss at the goal.
- name: Closing Balance
  location: office
  scripted: true
  scenario: exploration
  type: clear
  goal: servers
  foe: monitor-fiend
  target: the ledger
  summary: "Overseer.exe has one line left to count, and it is the haven. The count holds only while the ledger adds up."
  hook: "This morning there was a yellow sticker on every resident. {friend}'s has been ticked, and {friend.he} has been about to sit down for three hours. The numbers on the rest count down, street by street, to an office with one light on."
  objective: "Spoil the count before Overseer.exe signs it off."
  how: "Bring down the eye, then open the ledger among {foe} (INT DR 8)."
  choice:
    - "Carry a one: it can never finish, and nobody can count sheep again."
    - "Enter yourselves twice: it balances, and there are two of each of you."
  scene: "A ledger the size of a door lies open across the racks, at the last page. {enemy} {reads|read} your names out, in stock order."
  npc:
    role: auditor's temp
    area: open-plan
    wants: "the timesheet signed. It is for eleven thousand hours."
    knows: "that a sticker swapped on to something else makes that thing you, for a round."
  clock:
    - "One character's left foot is ticked off. They are Slowed in the next fight."
    - "Heartbeats are being numbered. Each comes a little after it is called."
    - "The total is underlined twice. It is very quiet, and correct."
  failure: "{friend} is carried home, and finishes sitting down in the spring."
  reward: "{friend} sits down. The haven has a roll of yellow stickers, which keep milk fresh for ever."

- name: One Last Thing
  location: supermarket
  scripted: true
  scenario: exploration
  type: recover
  goal: bay
  foe: hover-trolley
  target: the top of the list
  summary: "The Forgotten Shopper has bagged half of Dartford, and is ready to leave. It still has not found the one small thing that it came for."
  hook: "The haven's front step is gone, and {friend} was standing on it. There is a receipt. Over the supermarket, bags are stacked as high as weather, and a voice is telling customers that the world will close in ten minutes."
  objective: "Find what the Forgotten Shopper came for, before it goes home."
  how: "Bring it to a halt, then get past {foe} and read the dents in its list (INT DR 8)."
  then: "It says 'candle, 6'. Ask whose birthday it was (WIL DR 8), and stay for the answer."
  scene: "Streets, steeples and {friend} press against the sides of ten thousand bags. {enemy} {strains|strain} under the load, nose to the gate."
  npc:
    role: bakery assistant
    area: bakery
    wants: "somebody to collect a cake. It was ordered for the day of the Glitch."
    knows: "the name on the icing. Saying it gives Advantage on one check in {goal}."
  clock:
    - "The lights go off aisle by aisle. Please take your purchases to the till."
    - "One character is picked up, squeezed and put back. They are Stunned."
    - "The gate rolls up. The bags go over the horizon, knocking together."
  failure: "{friend} falls out of a split bag near Swanley, and walks home."
  reward: "{friend}, and the step, with a refund. The haven keeps one bag, which really is for life."

- name: Restart Required
  location: council-offices
  scripted: true
  scenario: exploration
  type: clear
  goal: archive
  foe: printer-golem
  target: the backup
  summary: "Tonight the Echo of the Admin restores Dartford from 1961. It does not want to, but nobody has ever closed the ticket."
  hook: "A box has appeared over the town, with a countdown and one button. {friend} has gone black and white, and keeps asking what a microwave is. A cable as thick as a tree runs down the High Street, into the council's basement."
  objective: "Cancel the restore, and close the Admin's ticket."
  how: "Lock the Echo out, then reach the tape past {foe} and stop it (AGI DR 8)."
  then: "The ticket needs a reason. Say why Dartford is better broken than gone (PRE DR 8)."
  scene: "One reel of tape fills the room, with all of 1961 wound on it. You can hear a milk float. {enemy} {prints|print} the list of people to be overwritten."
  npc:
    role: help desk trainee
    area: registry
    wants: "to be told that it was not {npc.his} fault. {npc.he} only unplugged one thing."
    knows: "that the Echo must stop for a round if anyone asks whether it has tried restarting."
  clock:
    - "The party's zips become buttons. Anything with a battery is now a pipe."
    - "The youngest character has not been born, and has Disadvantage until reminded."
    - "There is a small chime, and a smell of coal."
  failure: "{friend} stays black and white, and thinks in shillings."
  reward: "{friend} comes back in colour. The haven has an account with full permissions, and dare not use it."
