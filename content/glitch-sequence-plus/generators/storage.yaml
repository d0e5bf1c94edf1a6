- name: Storage
  hidden: true
  fields:
    title: "{Self Storage|Unit 114|First Month Free}"
    local: "{Hollis|Amir|Clyde|Ned}"
    hook: >-
      People come back from U-Keep Self Storage calmer, tidier and a bit less there. Today one of
      you got a bill for Unit 114, which you never rented. It is overdue. At five, the contents take
      your place.
    antagonist: {record: antagonist, where: {id: the-spare}}
    opening:
      fields:
        name: The Office
        text: >-
          {local}, the manager, has stored everything but his customer service voice. The files are
          behind him. He is so sorry, but he can’t help you with that today.
        goal: see the file on 114
        body: Reach around him, very slowly (careful).
        mind: Find the question not in his script (precise).
        spirit: Get one real feeling out of him (intense).
        price: Store your temper, or your laugh.
        failure: The roller’s sense of direction is taken as a deposit.
    truth:
      choice:
        - fields:
            secret: >-
              Pick the PC who got the bill. They did rent the unit, stored the person they once
              meant to become, and then stored the memory. **The Spare** has spent ten years in the
              dark, practicing.
            lead: The same signature is on a small locker
            name: Locker 9
            text: >-
              The memory is in a cookie tin at the back of a locker one foot wide and sixty deep. It
              gets more embarrassing the farther in you go.
            goal: bring out the tin
            body: Wriggle in and don’t stop (intense).
            mind: Fish for it with taped-up rulers (careful).
            spirit: Name the feeling exactly (precise).
            price: Everyone at the table hears what is in it.
            failure: The roller relives being fourteen, for 1 damage.
            clue: >-
              Ask the player what dream they gave up, and why. They promised to come back for it.
            key: Apologize, and promise it one evening a week. Say which.
            ending: >-
              It steps into you like a foot into a shoe. You are suddenly good at something, and
              busy on Tuesdays.
        - fields:
            secret: >-
              The owner, Mrs. Quill, rents out the stored selves as cheap labor, and forges bills to
              get more. Pick the PC who got the bill. **The Spare** was made from that PC’s junk
              mail, and thinks it is the original.
            lead: A van leaves 114 nightly for the cannery
            name: The Night Shift
            text: >-
              The town’s stored tempers and wild youths are gutting salmon in rows. Mrs. Quill
              watches from a glass booth, with the order book.
            goal: get the book
            body: Ride the belt under the booth (precise).
            mind: Pose as a buyer (careful).
            spirit: Lead the tempers out on strike (intense).
            price: Leave your ambition here to work a season.
            failure: The roller is canned, briefly, for 1 damage.
            clue: >-
              The Spare is already sold. As soon as it has your life, it starts here on Monday.
            key: Show it the order, and offer it a name of its own and your couch.
            ending: >-
              It throws open every unit. The town is loud, rude and whole again. Your new cousin is
              looking for work.
    detour:
      choice:
        - fields:
            lead: The manager’s lock picks are in the back lot
            name: Boat and RV Parking
            text: >-
              The picks hang from the collar of a **Big Mean Dog**. He is all the meanness that a
              local poodle’s owner put in storage.
            guard: {record: antagonist, where: {id: big-mean-dog}}
            gear: {record: gear, where: {id: padlock-picks}}
            helps: Body
            body: Unclip it from a camper roof (precise).
            mind: Herd him into an empty unit (careful).
            spirit: Call him Mr. Snuffles, firmly (intense).
            price: Take him home. He is your meanness now.
            failure: He growls. If a second roll fails, he attacks once with Body.
        - fields:
            lead: Your old photos are in today’s auction lot
            name: The Auction Pile
            text: >-
              A shoebox sits on a heap of abandoned lives. A **Display Model** has dressed itself
              from the heap and is studying the photos, to have a past.
            guard: {record: antagonist, where: {id: display-model}}
            gear: {record: gear, where: {id: shoebox-of-photos}}
            helps: Spirit
            body: Start an avalanche, and grab (intense).
            mind: Outbid it (precise).
            spirit: Help it make up its own (careful).
            price: Give it your tenth summer.
            failure: It attacks once with Body, wearing your aunt’s coat.
    finale:
      fields:
        lead: Unit 114 is at the far end, and lit
        name: Unit 114
        text: >-
          It is a copy of your living room, but clean. **The Spare** has your face and better
          posture. It has already called your mother, and she was delighted.
        body: Wrestle it in and lock the door (intense).
        mind: Find the thing it has got wrong (precise).
        spirit: Make the case for the flawed one (careful).
    complication:
      choice:
        - >-
          The Spare has been to the billed PC’s job, and got them promoted. Ask each friend, in
          secret, which one they prefer. Any vote for it gives it a die on its first roll.
        - >-
          A door bursts, and someone’s stored midlife crisis gets out on a motorcycle. Catch it (a
          tick), or it joins the oldest PC, who can’t roll careful.
        - >-
          The billed PC starts to be filed: a label on the neck, a taste of cardboard. They lose a
          Body die, and no one outside the party notices them.
    victory: >-
      The door rolls down. It costs $89 a month to keep it there, and it sends a card on your
      birthday.
    defeat: >-
      It is better at being you, and everyone is happier. The unit is dry, and has a light that
      works on a timer.
    trick: {record: trick, where: {id: [spot-the-difference, lift-with-the-knees]}}
