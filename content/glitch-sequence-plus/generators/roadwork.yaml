- name: Roadwork
  hidden: true
  fields:
    title: "{Detour|Expect Delays|Local Traffic Only}"
    local: "{Wanda|Inez|Shirl|Kiko}"
    hook: >-
      Every road out of Port Errata is a detour that leads back in. Each lap, the town is one street
      smaller. The cones reached your block this morning, and the sign says PAVING AT DUSK.
    antagonist: {record: antagonist, where: {id: the-flagger}}
    opening:
      fields:
        name: The Traffic Jam
        text: >-
          {local}, a delivery driver, has gone around 212 times and mapped it all on parcels. She
          won’t stop, as she would lose her place in line.
        goal: get into her van
        body: Run alongside and jump (intense).
        mind: Predict her next lap (precise).
        spirit: Wave her down like a customer (careful).
        price: Sign for a parcel. It is addressed to you, and damp.
        failure: The roller does a lap on the hood, for 1 damage.
    truth:
      choice:
        - fields:
            secret: >-
              A clerk’s coffee ring on a state map was read as a roundabout, two miles wide, exactly
              where the town is. **The Flagger** comes with any approved plan, and builds what is
              drawn.
            lead: The trucks all check in at a site trailer
            name: The Site Trailer
            text: >-
              Inside, it is the state capital. The plan is at Window 4, behind a clerk named Doug,
              who knows what he did and has put his mug over it.
            goal: see under the mug
            body: Jog his elbow (precise).
            mind: Cite forms until he folds (intense).
            spirit: Tell him everyone spills (careful).
            price: Take a number. It will be called at your wedding or funeral.
            failure: The roller is stapled, for 1 damage.
            clue: >-
              The plan can be amended only in the same coffee. Doug gives you the last cold inch.
            key: "Redraw the plan in coffee. The roundabout has to go somewhere: choose."
            ending: >-
              The streets come back overnight. The roundabout is where you put it, and those people
              would like a word.
        - fields:
            secret: >-
              Port Errata is a fake town, put on a 1950s map to catch copiers. People moved in
              anyway. The publisher has finally noticed, and **the Flagger** is here to make the
              correction.
            lead: "One house has no cones: the old mapmaker’s"
            name: The Mapmaker’s Porch
            text: >-
              Miss Ferris, 97, made the town up one lunch hour and named the streets after her cats.
              She thinks you are imaginary, and not her best work.
            goal: prove you are real
            body: Do something she would never draw (intense).
            mind: Find a mistake in her town (precise).
            spirit: Tell her about your life here (careful).
            price: Let her erase a scar, and its story.
            failure: She rubs out the roller’s eyebrows.
            clue: >-
              A place is real once its maker gets mail there. In seventy years, nobody has written
              to her.
            key: >-
              Write her a letter (the players dictate it), and have the Flagger wave the mail
              through.
            ending: >-
              The town is on every map, in ink. Miss Ferris adds a small park with your names on it.
              It was always there.
    detour:
      choice:
        - fields:
            lead: The crew obey anyone in a vest
            name: The Cone Nursery
            text: >-
              A spare vest hangs in a field where young cones are grown. **Lawn Flamingos**,
              displaced from paved yards, have gone wild among them.
            guard: {record: antagonist, where: {id: lawn-flamingos}}
            gear: {record: gear, where: {id: hi-vis-vest}}
            helps: Spirit
            body: Creep in wearing a cone (careful).
            mind: Lay a path of paving slabs (precise).
            spirit: Stare down the whole flock (intense).
            price: Promise them your lawn.
            failure: They attack once with Body, and the cones start crying.
        - fields:
            lead: An old map shows a road that they missed
            name: The Dead Gas Station
            text: >-
              The map is in the rack. The **Ghost** of the attendant won’t part with it until he has
              given you directions, by landmarks that burned down.
            guard: {record: antagonist, where: {id: ghost}}
            gear: {record: gear, where: {id: gas-station-map}}
            helps: Mind
            body: Slide it out while he points (precise).
            mind: Repeat the directions back (careful).
            spirit: Refuse, for once, to nod along (intense).
            price: Follow his directions someday, all the way.
            failure: He attacks once with Mind, and checks the roller’s oil.
    finale:
      fields:
        lead: Every lap passes the same flagger
        name: End Road Work
        text: >-
          Beyond the last cone there is only smooth, warm blacktop. The paver is coming. **The
          Flagger** has a reflective stripe for a face, and both sides of its sign say STOP.
        body: Thread a car through and block the paver (precise).
        mind: Argue it onto another route (careful).
        spirit: Turn the whole crew around (intense).
    complication:
      choice:
        - >-
          A PC’s home is coned off with a pet inside. Fetch it (a tick), or it turns up at the end,
          flat, cheerful and painted with a yellow line.
        - >-
          The party meets itself, one lap ahead and limping. They give one tip (+1 die on any roll)
          and take the PCs’ car.
        - >-
          Lanes merge. Two PCs share one body until scene 4 is won. They roll the better dice and
          both take any damage.
    victory: >-
      The crew moves on. Half the streets come back, with new names, and all of them are one-way.
    defeat: >-
      It is a lovely stretch of road. Drivers sometimes slow down there, and feel that they used to
      know somebody.
    trick: {record: trick, where: {id: [parallel-parker, homing-instinct]}}
