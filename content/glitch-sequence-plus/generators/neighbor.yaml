- name: Neighbor
  hidden: true
  fields:
    title: "{Number Thirteen|Curb Appeal|Good Fences}"
    local: "{Lorna|Pilar|Joyce|Nadine}"
    hook: >-
      Alder Court has always had twelve houses. Today it has thirteen, and yours is four feet
      narrower. The new man seems so nice. His housewarming is at six, and everybody is going.
    antagonist: {record: antagonist, where: {id: the-good-neighbor}}
    opening:
      fields:
        name: What’s Left of No. 12
        text: >-
          {local}’s house is down to eleven inches wide. She is inside, sideways, with binoculars
          and a log of all the new man’s movements.
        goal: get her and the log out
        body: Grease her and pull (intense).
        mind: Take the door off by its pins (precise).
        spirit: Convince her it is worth leaving (careful).
        price: Give her your bedroom, indefinitely.
        failure: The house slims again. The roller takes 1 damage.
    truth:
      choice:
        - fields:
            secret: >-
              No. 13 is an animal, and **the Good Neighbor** is its lure. It grows by borrowing: a
              ladder, a cup of sugar, a yard. It can keep only what nobody is rude enough to ask for
              back.
            lead: He hauls borrowed things to the gully
            name: The Gully
            text: >-
              Behind No. 13 lies a damp heap of ladders and casserole dishes, licked clean. A cat
              flap in the back wall is breathing. Something in the heap is yours.
            goal: dig out your own
            body: Tunnel in between breaths (careful).
            mind: Sort the heap by street address (precise).
            spirit: Get angry enough to feel it (intense).
            price: Lend the house your shadow while you look.
            failure: The flap sneezes a rake at the roller, for 1 damage.
            clue: >-
              As you say “that’s mine,” a yard of your house snaps back. It has no answer to bad
              manners.
            key: In front of everyone, list what he borrowed and ask for it back. No “sorry.”
            ending: >-
              The street takes up the cry. No. 13 shrinks to a birdhouse. Nobody on Alder Court ever
              lends anything again, and they are closer for it.
        - fields:
            secret: >-
              The Homeowners’ Association wrote 400 pages on the ideal resident, and the bylaws grew
              one. **The Good Neighbor** is absorbing every home that is in violation, which is all
              of them.
            lead: The HOA president visits him, in tears
            name: The HOA Meeting
            text: >-
              President Carol Stroud is chairing a meeting of empty chairs in her garage. The bylaws
              lie on the table, adding pages. You are not on the agenda.
            goal: get the floor
            body: Snatch the gavel on the upswing (precise).
            mind: Raise nine points of order (intense).
            spirit: Tell her the hedges look lovely (careful).
            price: Accept the post of treasurer.
            failure: The roller is cited for posture, and can’t slouch or sneak tonight.
            clue: >-
              Rule 1 says each house needs a permit. Carol never issued his, but to say so ends her
              presidency.
            key: Have Carol serve him with a violation. Somebody must second it.
            ending: >-
              He thanks you, and tows himself away. The bylaws are cut to one page. Carol paints her
              door orange and weeps with joy.
    detour:
      choice:
        - fields:
            lead: Guests must bring a dish, and the church has one
            name: Church Kitchen
            text: >-
              One casserole is left from the funeral lunch. The pastor’s **Big Mean Dog**, Deacon,
              lies in front of the oven with his chin on the mitts.
            guard: {record: antagonist, where: {id: big-mean-dog}}
            gear: {record: gear, where: {id: seven-bean-casserole}}
            helps: Spirit
            body: Hook it out over his head (precise).
            mind: Work out what he wants instead (careful).
            spirit: Say “leave it” and mean it (intense).
            price: Sign up for every potluck until you die.
            failure: He growls. If a second roll fails, he attacks once with Body.
        - fields:
            lead: He scared off a surveyor, who dropped her tape
            name: The Front Lawn
            text: >-
              The tape lies in the middle of No. 13’s perfect grass. Around it stand forty **Lawn
              Flamingos**. A moment ago there were thirty.
            guard: {record: antagonist, where: {id: lawn-flamingos}}
            gear: {record: gear, where: {id: surveyors-tape}}
            helps: Mind
            body: Sprint it behind a trash can lid (intense).
            mind: Cover every angle with car mirrors (precise).
            spirit: Walk in backward, feeling their stare (careful).
            price: Take one home. It will stand by your bed.
            failure: They attack once with Body, at ankle height.
    finale:
      fields:
        lead: His door is never locked
        name: The Housewarming
        text: >-
          You know every room, since they used to be yours. The guests are sinking into the sofa.
          **The Good Neighbor** offers you a drink. His heels are joined to the carpet.
        body: Drag the guests out by the ankles (intense).
        mind: Mark the true lot line through his den (precise).
        spirit: Out-nice him until he cracks (careful).
    complication:
      choice:
        - >-
          The Good Neighbor drops by with a pie for each PC. Eating it heals all damage and counts
          as accepting his help. Refusing takes ages (a tick).
        - >-
          A PC’s bathroom vanishes into No. 13, with a relative in it. Go in after them (a tick), or
          they come out at the end very polite, and stay that way.
        - >-
          A realtor offers triple for a PC’s home, cash, right now. If they sign, they are rich, and
          their Spirit rolls lose a die tonight.
    victory: >-
      No. 13 pulls up its foundations and wades off toward the next town. Your rooms come back,
      though not in order.
    defeat: >-
      Alder Court has one house. You have a nice spot in it, near the thermostat, and you can’t
      think why you would leave.
    trick: {record: trick, where: {id: [fence-hopper, curtain-twitcher]}}
