- name: Replacement Service
  text: "{voice} regrets that the way into {goal} is shut for engineering works. A replacement service leaves from {container}, calling at everyone's childhood home, lights on (WIL DR 8 to stay aboard). The signed diversion takes a minute and ages walkers by ten years."

- name: Your Place in the Queue
  text: "There is a queue for {goal}: 412 sets of empty clothes. Pushing in means facing the tut (WIL DR 10, or take 1d4). Or borrow {uniform} from one and beckon over all who only want to {ritual} (PRE DR 6). Off they rustle. The last few are dressed as the party."

- name: Risk Assessment
  text: "Nothing can happen in {goal} unless it is on the form pinned outside, under {notice}. The players list five actions before entering, and only those work. Anything else must be passed off as an accident (PRE DR 8). {authority} has already filled in the injuries."

- name: Closing Time
  text: "In {goal} it is always a minute past closing, and all who enter find themselves outside with their coats on. Convince {voice} that the clocks went back (PRE DR 10), or leave one character to {ritual}, very slowly, in area 1: nothing can shut until they finish."

- name: Clerical Error
  text: "{target} has been filed under {litter}, and is now 4,000 of them, loose in {goal}. A correction works, if written on the back of a sign ({notice}) and countersigned by {foe}; a dent will do. Sweeping the lot back into shape is AGI DR 8, and a few are never found."
  types: [rescue, recover, discover]
