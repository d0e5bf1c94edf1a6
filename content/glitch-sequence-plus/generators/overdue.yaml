- name: Overdue
  hidden: true
  fields:
    title: "{Overdue|Final Notice|All Rights Reversed}"
    local: "{Marisol|Bev|Tamsin|Odile}"
    hook: >-
      The library is repossessing everything anyone ever learned from it. The dentist has lost
      dentistry. Your own notice came today: at closing time, it takes back *reading*.
    antagonist: {record: antagonist, where: {id: collections-officer}}
    opening:
      fields:
        name: Front Desk
        text: "{local}, the last librarian, has lost the alphabet after M. She hides the account book in the returns bin, which has begun to chew."
        goal: see the book
        body: Pry the bin’s jaws apart (intense).
        mind: Feed it in call number order (precise).
        spirit: Talk her through her shame (careful).
        price: Feed it a skill, such as driving.
        failure: It eats the roller’s left shoe and middle name.
    truth:
      choice:
        - fields:
            secret: Mayor Dunphy borrowed *Leadership for Beginners* in 1987. The fine now exceeds the value of the town, so the **Collections Officer** has come up from the basement to foreclose.
            lead: One huge fine is billed to the mayor
            name: The Mayor’s Den
            text: Mayor Dunphy sits on his safe, sweating. He has never owned a book, he says. The safe is ticking like a taxi meter.
            goal: open it
            body: Slide him off, inch by inch (careful).
            mind: Deduce the combination (precise).
            spirit: Shame him into it (intense).
            price: Sign for the loan. You owe $900.
            failure: He calls the sheriff, who takes one PC’s gear or phone.
            clue: The book, never read past page 9. Returned, it stops the fine, but he will lose all he learned.
            key: Put the mayor’s book in the Officer’s hands, and say who had it.
            ending: Everything comes back by morning. The mayor forgets nine pages of leadership and is much improved.
        - fields:
            secret: Old Mr. Abara shelved here for 41 years and was let go by email. The library thinks he is a missing item. Its **Collections Officer** is searching every head in town for him.
            lead: Item 1, “Abara,” was last seen at bingo
            name: Bingo Night
            text: Mr. Abara plays twelve cards at the Elks Lodge and will not discuss that building. He has sorted the other players by surname.
            goal: get a hearing
            body: Daub his cards for him (precise).
            mind: Argue Dewey until he bites (intense).
            spirit: Ask about his last day (careful).
            price: Promise him your Sundays for a year.
            failure: A false bingo. The Elks throw the roller out for 1 damage.
            clue: Nobody said goodbye. He will come along, if someone swears he can leave again.
            key: Walk Mr. Abara in, and check him out on your own card.
            ending: The library gives it all back, and throws him a party. He is due every three weeks. You must keep renewing him.
    detour:
      choice:
        - fields:
            lead: The renewal stamp is in the bookmobile
            name: The Bookmobile
            text: It sits on blocks behind the cannery. The **Crow Syndicate** runs it now, and uses the date stamp to crack mussels.
            guard: {record: antagonist, where: {id: crow-syndicate}}
            gear: {record: gear, where: {id: date-stamp}}
            helps: Mind
            body: Reach down through the roof vent (careful).
            mind: Negotiate a lease (precise).
            spirit: Out-scream the chairman (intense).
            price: Hand over your house keys, for good.
            failure: They attack once with Mind. They know things about you.
        - fields:
            lead: Only the story hour owl may talk in here
            name: Children’s Corner
            text: The shelves are knee high and go on for miles. A **Feral Vacuum** circles the story rug, with the felt owl stuck in its nozzle.
            guard: {record: antagonist, where: {id: feral-vacuum}}
            gear: {record: gear, where: {id: story-hour-puppet}}
            helps: Spirit
            body: Ride it until it tires (intense).
            mind: Lay a trail of glitter (precise).
            spirit: Read it a bedtime story (careful).
            price: Let it have your happiest school day.
            failure: It attacks once with Body, and keeps a sleeve.
    finale:
      fields:
        lead: The notices come from the basement
        name: Closed Stacks
        text: Jars line the basement, each with a skill fluttering inside. The **Collections Officer**, nine feet of gray cardigan, is labeling an empty one READING.
        body: Topple the shelves and free the jars (intense).
        mind: Renew the whole town, in writing (precise).
        spirit: Tell it a story it has no copy of (careful).
    complication:
      choice:
        - "The library repossesses *stairs*. Until scene 4 is won, a PC who misses a Body roll also falls for 1 damage."
        - "{local} runs up. She has lost her daughter’s name. Stop and help her find it (a tick), or she is gone by the end."
        - The Officer offers one PC a clean account, for a friend’s library card. If they agree, they gain a Mind die and the friend loses one.
    victory: The jars burst and everyone gets somebody’s skills. The mail carrier is now your dentist.
    defeat: Every sign in town turns to squiggles. Something is posted on your door. It looks urgent.
    trick: {record: trick, where: {id: [library-voice, fine-print]}}
