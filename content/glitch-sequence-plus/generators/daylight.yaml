- name: Daylight
  hidden: true
  fields:
    title: "{Daylight Savings|The Missing Hour|Fall Back}"
    local: "{Constance|Mei|Harriet|Lupe}"
    hook: >-
      The clocks went back last night, but the hour was not returned. It has been 1:59 a.m. ever
      since. The credit union, where the town’s daylight is saved, has a sign up: CLOSING FOR GOOD.
      No sunrise is scheduled.
    antagonist: {record: antagonist, where: {id: the-teller}}
    opening:
      fields:
        name: The Run on the Bank
        text: >-
          Half the town is outside in pajamas. {local}, the loan officer, is stuck in the revolving
          door with the audit, going around once a minute, in the same minute.
        goal: get the audit
        body: Step in and out on the beat (precise).
        mind: Read it a line per turn (careful).
        spirit: Shout the crowd into pushing back (intense).
        price: Give the door your next birthday.
        failure: The roller comes out a week older, with 1 damage and a cold.
    truth:
      choice:
        - fields:
            secret: >-
              **The Teller** has skimmed a minute here and there since 1966, and lent it all to Sam
              Ito, who was given a week to live and who once held a door for her. The vault is
              empty. He has no idea.
            lead: All the loans went to one Sam Ito
            name: Sam’s Garden
            text: >-
              It is a golden afternoon here, and nowhere else. Sam is 109 and staking tomatoes. He
              puts it down to luck and oatmeal, and he is hard to interrupt.
            goal: make him understand
            body: Tear a gap in the hedge, and the day (intense).
            mind: Show him the statements (precise).
            spirit: Ask if he is tired (careful).
            price: Give him a year, so he can think it over.
            failure: The roller dozes off in the sun, and burns for 1 damage.
            clue: >-
              He will close the account. He would like to meet her first, and he picks her a tomato.
            key: Bring Sam to her window, and give them five minutes of your own.
            ending: >-
              The sun comes up on two empty chairs and a tomato. It is the longest, finest day that
              anyone can remember.
        - fields:
            secret: >-
              The town is overdrawn. Everyone who said “just five more minutes” was borrowing, and
              the worst debtor is a snooze button on Birch Street. **The Teller** has frozen all
              accounts until someone gets up.
            lead: One bedroom on Birch Street owes eleven years
            name: Kevin’s Room
            text: >-
              Kevin has been about to start his life since college. The air is thick as syrup with
              borrowed mornings. His hand is already moving toward the button.
            goal: get him upright
            body: Tip the mattress (intense).
            mind: Reset the alarm to “now” (precise).
            spirit: Ask what he is dreading (careful).
            price: Co-sign. You are a morning person now.
            failure: The roller lies down for just a second, and loses a shoe to the bed.
            clue: >-
              He has one phone call to make, to his dad. He will do it if somebody else goes first.
            key: Each PC does one thing they have been putting off. Then Kevin dials.
            ending: >-
              She accepts it as a first payment. The sun rises at 2 a.m., to catch up. Kevin is seen
              jogging.
    detour:
      choice:
        - fields:
            lead: Three loose minutes are left at the bakery
            name: The Bakery
            text: >-
              Three minutes are running through an egg timer. The **Ghost** of the first baker is
              using them over and over, on a soufflé that has been nearly done since 1931.
            guard: {record: antagonist, where: {id: ghost}}
            gear: {record: gear, where: {id: egg-timer}}
            helps: Body
            body: Cross the floor without a tremor (careful).
            mind: Work out the true baking time (precise).
            spirit: Tell her that it is done (intense).
            price: Eat the soufflé, and all the years in it.
            failure: It falls. She attacks once with Mind.
        - fields:
            lead: The auditor dropped his calculator and ran
            name: The Clock Tower
            text: >-
              The calculator lies among the stopped gears. The **Night Guard** has been one minute
              from the end of his shift for ages, and is no longer reasonable.
            guard: {record: antagonist, where: {id: night-guard}}
            gear: {record: gear, where: {id: pocket-calculator}}
            helps: Mind
            body: Climb through the gears (precise).
            mind: Dazzle him with his overtime (intense).
            spirit: Let him talk about his weekend (careful).
            price: Cover the rest of his shift, whenever it comes.
            failure: He attacks once with Body, and logs it at 1:59.
    finale:
      fields:
        lead: The staff entrance is ajar
        name: The Vault
        text: >-
          One last sunrise glows on a shelf, and the great door is swinging shut. **The Teller** has
          a clock’s hands and a lovely manner. She puts out a sign: NEXT WINDOW PLEASE.
        body: Beat the door, and grab the sunrise (intense).
        mind: Find the error in her books (precise).
        spirit: Ask for an extension, and mean it (careful).
    complication:
      choice:
        - >-
          The Teller calls in a PC’s wasted time. Ask what they wasted it on. They take 1 damage,
          unless they use it in the next roll.
        - >-
          A man in an alley is selling loose minutes. They clear one tick. They came from {local},
          who is 90 when next seen.
        - >-
          Next Tuesday arrives early, looking for somewhere to happen. Talk it into waiting (a
          tick), or the next roll fails, having already done so.
    victory: >-
      You get the one sunrise, and the town has to reuse it. It is a nice one, with a cloud like a
      duck.
    defeat: It stays 1:59. Nobody ages or has to go to work. The bars are forever about to close.
    trick: {record: trick, where: {id: [nick-of-time, deja-vu]}}
