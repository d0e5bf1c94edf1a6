- name: Ferry
  hidden: true
  fields:
    title: "{Now Arriving|The 11:40|Slight Delay}"
    local: "{Gus|Anselm|Teo|Walt}"
    hook: >-
      The 11:40 ferry has been arriving for three days. It is forty feet from the dock, under full
      power. Someone you love is at the rail, still waving. Tonight the tide turns, and takes it.
    antagonist: {record: antagonist, where: {id: the-purser}}
    opening:
      fields:
        name: The Dock
        text: >-
          {local} the dockhand has been about to catch the rope since Tuesday. It hangs in the air
          just out of reach, with a note from the crew tied to the end.
        goal: pull the rope in
        body: Take a running jump at it (intense).
        mind: Time a cast between the horn blasts (precise).
        spirit: "Coax {local} into finishing the catch (careful)."
        price: Take his place. Your arm stays raised all night.
        failure: The roller goes in the bay, and their phone stays there.
    truth:
      choice:
        - fields:
            secret: >-
              The count is off: 62 walked on, and 61 paid. **The Purser** will not dock until it
              balances. The extra is Lottie Voss, who drowned in 1961 and has finally caught a boat
              home.
            lead: The note says “one fare short, ask Voss”
            name: Voss Bait & Tackle
            text: >-
              Edna Voss, 80, keeps a child’s ticket in the till. She was supposed to be holding her
              sister’s hand that day. She is closing early and has a gaff.
            goal: get the ticket
            body: Get a foot in the door, and keep it there (intense).
            mind: Match the dates in her tide tables (precise).
            spirit: Let her tell it from the start (careful).
            price: Tell her the worst thing you ever let happen.
            failure: The gaff, for 1 damage. She apologizes.
            clue: It is Lottie’s return half. Edna will give it up if she can be on the dock.
            key: Hand Lottie her ticket, and let her be the one to show it.
            ending: >-
              The ferry docks. A wet little girl runs down the ramp to an old woman. By morning
              there is only one set of footprints, and Edna is smiling.
        - fields:
            secret: >-
              The route is canceled from Wednesday, so this is the last crossing. **The Purser** has
              worked it for 30 years and has nowhere else to be. As long as it never lands, it is
              still Tuesday.
            lead: The note says “see what’s in his locker”
            name: Crew Lockers
            text: >-
              The terminal is already half packed. The Purser’s locker leaks fog, and each time it
              opens it is a slightly earlier locker.
            goal: reach today’s
            body: Catch the door on the right swing (precise).
            mind: Count back through the calendars (careful).
            spirit: Bang on it and demand the present (intense).
            price: Shut a good year of your own inside.
            failure: The roller is nine years old until the next scene ends.
            clue: A layoff notice, and an unopened job offer from the kiddie boats at the park.
            key: Read him the offer aloud, and promise to ride on his first day.
            ending: >-
              Everyone lands, three days late for work. The park pond now has a timetable, a customs
              desk and a bar. Your fare is waived for life.
    detour:
      choice:
        - fields:
            lead: The spare boat hook is on the mudflat
            name: Low Tide
            text: >-
              The boat hook stands upright in 200 yards of sucking mud. **The Goose** has built her
              nest against it, largely from bicycle parts.
            guard: {record: antagonist, where: {id: the-goose}}
            gear: {record: gear, where: {id: boat-hook}}
            helps: Body
            body: Belly across on a boogie board (careful).
            mind: Build a better nest nearby (precise).
            spirit: Walk up and hold eye contact (intense).
            price: Agree to sit on the eggs every Thursday.
            failure: She attacks once with Spirit. It is the hiss that does it.
        - fields:
            lead: The crew obey whoever has the old hat
            name: Maritime Museum
            text: >-
              One room, open by appointment. The first captain’s hat is on a **Display Model** in
              oilskins, which has turned to face the harbor.
            guard: {record: antagonist, where: {id: display-model}}
            gear: {record: gear, where: {id: captains-hat}}
            helps: Spirit
            body: Swap the hat for a bucket (precise).
            mind: Read up, and relieve it of duty (careful).
            spirit: Pipe it ashore with full honors (intense).
            price: Pose in the case every weekend this summer.
            failure: It attacks once with Body, and is back in its case when you look.
    finale:
      fields:
        lead: The rope will bear your weight
        name: Car Deck
        text: >-
          Aboard, the same gull passes every nine seconds. **The Purser** stands between you and the
          ramp lever, clicking his punch. It makes holes in more than paper.
        body: Haul the boat in by its own rope (intense).
        mind: Prove that it has legally arrived (precise).
        spirit: Order the crew to their stations (careful).
    complication:
      choice:
        - >-
          The 12:20 appears behind the ferry, on time and not slowing. From now on, a loss in scene
          4 does 2 damage.
        - >-
          Your loved one phones, very slowly. They are about to jump and swim. Stay on the line (a
          tick), or they lose a year in the water.
        - >-
          The delay spreads. The PC who rolled last can’t quite arrive anywhere, and must be carried
          into each scene by a friend, who rolls one Body die fewer.
    victory: >-
      The ferry hits the dock with three days of saved-up speed. Everyone is fine. The dock is now
      downtown.
    defeat: >-
      The tide takes it out backward. On foggy nights you can see it, a little farther off. They are
      still waving.
    trick: {record: trick, where: {id: [sea-legs, dead-reckoning]}}
