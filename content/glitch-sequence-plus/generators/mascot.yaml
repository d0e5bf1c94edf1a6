- name: Mascot
  hidden: true
  fields:
    title: "{School Spirit|Go Ducks|Nobody in the Suit}"
    local: "{Dex|Mateo|Kip|Jun}"
    hook: >-
      Gooey the Geoduck has not missed a game all season, and the team is unbeaten. The boy who
      wears the suit just told you he quit in August. At halftime tonight, Gooey picks a volunteer.
    antagonist: {record: antagonist, where: {id: empty-mascot}}
    opening:
      fields:
        name: Locker Room
        text: >-
          {local}, the ex-mascot, shows you Gooey’s locker. It is warm, and it smells of low tide.
          The team is in front of it, chanting in one voice, not blinking.
        goal: search the locker
        body: Crawl along under the benches (careful).
        mind: Call a play that clears the room (precise).
        spirit: Start a louder chant (intense).
        price: Join the team. You will know all the cheers forever.
        failure: The roller is dogpiled for 1 damage and named Most Improved.
    truth:
      choice:
        - fields:
            secret: >-
              Coach Rasmussen promised the suit a student in return for a perfect season. He meant
              it as a figure of speech. The **Empty Mascot** has kept its half, and means to be
              filled.
            lead: A contract stub has Coach’s initials
            name: Coach’s Office
            text: >-
              Coach Rasmussen is watching game tape with the blinds down. In every frame, Gooey is a
              little nearer the camera. The contract is in his back pocket.
            goal: get the contract
            body: Lift it during a shoulder slap (precise).
            mind: Go through the tape with him (careful).
            spirit: Give him his own halftime speech (intense).
            price: Take the blame for tonight, whatever happens.
            failure: He assigns laps. The roller runs them, helplessly, for 1 damage.
            clue: The deal holds only while the season is perfect. One loss voids it.
            key: Run the ball into your own end zone, with the whole town watching.
            ending: >-
              The suit folds up with a sigh. The Ducks lose by two. You have saved a child, and
              nobody will serve you at the diner until spring.
        - fields:
            secret: >-
              Forty years of kids sweated their best nights into that foam, and it woke up. The
              **Empty Mascot** is not hungry, only cold. It misses Dot Okimoto, who sewed it and
              wore it first.
            lead: The name tape says “D. Okimoto, 1984”
            name: Okimoto Alterations
            text: >-
              Dot Okimoto has heard it at her window at night, squeaking. She has barred the shop
              with ironing boards and is armed with pins.
            goal: reach her
            body: Shoulder through the boards (intense).
            mind: Identify her stitch, admiringly (precise).
            spirit: Hum the old fight song (careful).
            price: Give her the coat you love, for patches.
            failure: Pins. The roller takes 1 damage and is neatly hemmed.
            clue: >-
              The suit only wants to be lined. She runs up a quilted insert, if someone donates a
              treasured shirt.
            key: Climb inside on purpose, fit the lining, and trust it to let you out.
            ending: >-
              Gooey is warm at last, and graduates with the class in June. It has been accepted at a
              state college.
    detour:
      choice:
        - fields:
            lead: The t-shirt cannon has been confiscated
            name: Vice Principal’s Closet
            text: >-
              Thirty years of slingshots, and the cannon on top. The **Night Guard** eats his supper
              here, facing the door, and knows all your parents.
            guard: {record: antagonist, where: {id: night-guard}}
            gear: {record: gear, where: {id: t-shirt-cannon}}
            helps: Body
            body: Come down through the ceiling tiles (careful).
            mind: Fake a property release slip (precise).
            spirit: Appeal to his inner sophomore (intense).
            price: Serve the detention you skipped, all six Saturdays.
            failure: He attacks once with Body, then calls your mother.
        - fields:
            lead: Gooey flinches at the old coach’s whistle
            name: Trophy Hall
            text: >-
              The whistle hangs in the trophy case. So does the **Ghost** of Coach Pruitt, who died
              disputing a call in 1979 and has not finished.
            guard: {record: antagonist, where: {id: ghost}}
            gear: {record: gear, where: {id: coachs-whistle}}
            helps: Mind
            body: Slip the glass off its track (precise).
            mind: Show him that he was right (careful).
            spirit: Scream at the ref alongside him (intense).
            price: Let him coach you, out loud, for a year.
            failure: He attacks once with Mind, and tells the roller to walk it off.
    finale:
      fields:
        lead: Wet prints lead to the field
        name: Halftime
        text: >-
          The band plays. At midfield the **Empty Mascot**, eight feet of foam clam, unzips itself.
          A freshman named Priya is walking toward it with her hand up.
        body: Flatten it before she gets there (intense).
        mind: Stop the show on a technicality (precise).
        spirit: Turn the crowd, one row at a time (careful).
    complication:
      choice:
        - >-
          The visiting team’s mascot, a beaver, is also empty. It offers to help: +1 die on one
          roll, if it can have a PC for an away game.
        - >-
          {local} feels responsible and runs off to volunteer. Chase him down (a tick), or he is
          inside the suit in scene 4 and the Body contest puts him in the hospital.
        - >-
          The marching band falls in behind the PCs and scores everything they do. Careful rolls
          lose a die, and intense rolls gain one.
    victory: >-
      The suit bursts into foam peanuts. Next fall, everything shipped from the school arrives
      cheering faintly.
    defeat: >-
      The zipper closes. The Ducks take State. Priya’s parents say she has never been so outgoing.
    trick: {record: trick, where: {id: [varsity-tackle, pep-talk]}}
