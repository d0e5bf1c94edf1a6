- name: Election
  hidden: true
  fields:
    title: "{Dark Horse|The People’s Choice|Trash Talk}"
    local: "{Imogen|Rosa|Thea|Maxine}"
    hook: >-
      Rex Rummage leads the race for mayor by forty points. He is three raccoons in an overcoat.
      Only you can see it, and anyone who says so on the record is found in a trash can. The polls
      close at eight.
    antagonist: {record: antagonist, where: {id: the-candidate}}
    opening:
      fields:
        name: The Gazette
        text: >-
          {local}, the only reporter, is in the recycling bin with the lid bungeed shut. She has the
          story. Campaign volunteers are wheeling her to the curb.
        goal: get her out
        body: Race the garbage truck (intense).
        mind: Point out that it isn’t paper week (precise).
        spirit: Win over a doubting volunteer (careful).
        price: Endorse him, on camera.
        failure: The roller is recycled too, and smells of it all night.
    truth:
      choice:
        - fields:
            secret: >-
              The overcoat belonged to Boss Tierney, mayor for 44 years, and it still wants office.
              It makes anything inside it look electable. The raccoons in **the Candidate** only
              climbed in to get warm.
            lead: The coat has a ticket from Lum’s Cleaners
            name: Lum’s Cleaners
            text: >-
              Mrs. Lum kept that coat chained up for decades. Now the other clothes have gone over
              to it. The rack is running at full speed, sleeves out, shaking hands.
            goal: reach her ledger
            body: Dive between two tuxedos (precise).
            mind: Follow the ticket numbers (careful).
            spirit: Heckle the suits into silence (intense).
            price: Leave your own clothes, and wear what she gives you.
            failure: A firm handshake, for 1 damage.
            clue: >-
              Her ledger says that the coat wears the wearer. It is DRY CLEAN ONLY, underlined in
              blood.
            key: Douse him with the victory cooler, and catch three falling raccoons.
            ending: >-
              The coat shrinks to fit a doll, and is elected to nothing. The raccoons leave a washed
              grape on your step each night for life.
        - fields:
            secret: >-
              The council voted to pave the marsh, and no human came to the hearing. The raccoons
              did. They became **the Candidate** to save their home, but the top one has discovered
              donors.
            lead: There used to be a fourth raccoon
            name: The Marsh
            text: >-
              The campaign’s founder lives in a culvert among the survey stakes, purged for her
              principles. She trusts nothing with thumbs that big.
            goal: win her trust
            body: Pull up every stake (intense).
            mind: Read her pawprint manifesto (precise).
            spirit: Sit in the mud and wash an apple (careful).
            price: Deed your yard to the raccoons.
            failure: She bites, for 1 damage and a course of shots.
            clue: >-
              The top raccoon has sold the marsh to a parking firm. The lower two have not been
              told.
            key: Read the deal aloud to his belt buckle, and vow to fight for the marsh yourself.
            ending: >-
              The legs walk out on the head. The marsh is saved by a write-in vote, and one of you
              is now mayor.
    detour:
      choice:
        - fields:
            lead: His staff have banned chicken from all events
            name: The Supermarket
            text: >-
              One rotisserie chicken is left in town. A campaign **Thug** in a straw boater is
              guarding it until the polls close. He has had no lunch.
            guard: {record: antagonist, where: {id: thug}}
            gear: {record: gear, where: {id: rotisserie-chicken}}
            helps: Body
            body: Ram the display with a cart (intense).
            mind: Have him paged to Aisle 9 (precise).
            spirit: Ask if they are even paying him (careful).
            price: Put his sign in your yard, and his sticker on your face.
            failure: He attacks once with Body, using a lawn sign.
        - fields:
            lead: Her press pass was carried off by crows
            name: The Water Tower
            text: >-
              The **Crow Syndicate** does his opposition research up here. The pass is filed with
              the other shiny things, next to a folder on each of you.
            guard: {record: antagonist, where: {id: crow-syndicate}}
            gear: {record: gear, where: {id: press-pass}}
            helps: Mind
            body: Climb up on the blind side (careful).
            mind: Offer a better scandal (precise).
            spirit: Publish your own folder first (intense).
            price: Give them dirt on a friend.
            failure: They attack once with Mind, by reading the roller’s folder aloud.
    finale:
      fields:
        lead: He speaks at the Grange Hall at seven
        name: The Last Debate
        text: >-
          **The Candidate** sways at the lectern, eating a crayfish with his stomach. The crowd
          finds this relatable. The moderator asks for questions from the floor.
        body: Lure the middle one out of the coat (precise).
        mind: Hammer him on the details (intense).
        spirit: Tell the town what it deserves (careful).
    complication:
      choice:
        - >-
          An attack ad airs about the PC who rolled last. It is all true. Their next Spirit roll
          loses a die, unless they own up in public.
        - >-
          The other candidate begs to help. He is a heron in a poncho. He adds a die to one roll,
          and will want the fish hatchery.
        - >-
          {local} is offered the job of press secretary, with dental. Talk her out of it (a tick),
          or the Candidate knows your plan and wins the first tie in scene 4.
    victory: He withdraws to spend time with his family, under your porch. The coat is not found.
    defeat: >-
      He wins. Lids are outlawed and business hours move to night. Infuriatingly, the potholes get
      fixed.
    trick: {record: trick, where: {id: [dumpster-diver, baby-kisser]}}
