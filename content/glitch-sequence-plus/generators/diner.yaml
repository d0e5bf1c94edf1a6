- name: Diner
  hidden: true
  fields:
    title: "{Bottomless|Free Refills|Open All Night}"
    local: "{Flo|Yolanda|Dee|Noreen}"
    hook: >-
      Nobody who took a free refill at the Blue Heron Diner has slept since. That was nine days ago.
      Now their dreams are getting out and going to work for them, and one is driving the school bus
      at seven.
    antagonist: {record: antagonist, where: {id: the-regular}}
    opening:
      fields:
        name: The Counter
        text: >-
          {local} has been pouring from the same pot for 216 hours, and can’t set it down. A
          customer’s dream of being naked in church is working the grill.
        goal: stop her and talk
        body: Swap the pot for a ketchup bottle (precise).
        mind: Spring a split check on her (intense).
        spirit: Tell her that her shift is over (careful).
        price: Drink a cup. You won’t sleep for a month.
        failure: Scalding coffee, for 1 damage. It crawls back to the pot.
    truth:
      choice:
        - fields:
            secret: >-
              Hal Brandt ordered a bottomless cup the night his wife went into surgery. While he is
              still on that cup, the hospital can’t call. He is **the Regular** now, and his waiting
              has got into the water.
            lead: A nurse keeps phoning for the man in Booth 6
            name: County Hospital
            text: >-
              The night ward is full of escaped dreams, mostly of exams. Room 12 is at the end of a
              corridor that gets longer when you hurry.
            goal: reach Room 12
            body: Walk as slowly as you can bear (careful).
            mind: Pass the exam (it is on Peru) (precise).
            spirit: Insist that this is not your dream (intense).
            price: Sit the exam again, every night this year.
            failure: The roller’s teeth fall out. They are back by morning.
            clue: June Brandt is fine, and furious. She has needed a ride home for eight days.
            key: Get Hal to pick up the phone, without telling him what the news is.
            ending: >-
              He listens, says “yes, dear,” and leaves a $400 tip. The town sleeps until Thursday.
              June sends you a ham.
        - fields:
            secret: >-
              Something huge sleeps under the diner, and the town is its dream. It began to stir, so
              **the Regular** is keeping everyone awake, to save all the sleep for it. He is right,
              but there is a better way.
            lead: The coffee line runs down to the cellar
            name: Under the Diner
            text: >-
              Below the syrup drums, the floor is warm and has eyelashes. A new ice machine thumps
              away on top of it. The lid is twitching.
            goal: cross without waking it
            body: Tiptoe along the crease (careful).
            mind: Step in time with the snores (precise).
            spirit: Think very boring thoughts, hard (intense).
            price: Give it your best dream, the flying one.
            failure: It half wakes. Elm Street never existed; nor did the roller’s bike.
            clue: The ice machine is what disturbs it. It was installed nine days ago.
            key: Show him the ice machine’s plug, and take his watch for one night.
            ending: >-
              The floor sighs and settles. Everybody sleeps. Drinks at the Blue Heron are warm now,
              and you alone know why nobody must complain.
    detour:
      choice:
        - fields:
            lead: The only decaf pot was thrown out back
            name: The Dumpster
            text: >-
              The orange-handled pot gleams on top. The **Crow Syndicate** has been eating the
              grounds for nine days and can now see through time a little.
            guard: {record: antagonist, where: {id: crow-syndicate}}
            gear: {record: gear, where: {id: orange-handled-pot}}
            helps: Body
            body: Grab it, and outrun the prophecy (intense).
            mind: Do what they least expect (precise).
            spirit: Ask nicely how you got it (careful).
            price: Let them tell you how you die.
            failure: They attack once with Mind, shortly before the roller tries it.
        - fields:
            lead: One guest at the motel still sleeps like a baby
            name: The Sandman Motel
            text: >-
              His secret is the pillow in Room 4. A **Feral Vacuum** has had the hallway since
              housekeeping left, and honors no DO NOT DISTURB sign.
            guard: {record: antagonist, where: {id: feral-vacuum}}
            gear: {record: gear, where: {id: motel-pillow}}
            helps: Spirit
            body: Cross on the luggage cart (precise).
            mind: Lead it to the end of its cord (careful).
            spirit: Roar back at it (intense).
            price: Stay and be the guest’s pillow for an hour. He drools.
            failure: It attacks once with Body, and wakes the only rested man in town.
    finale:
      fields:
        lead: It all began in Booth 6
        name: Booth 6
        text: >-
          The booth is forty feet back and getting farther. **The Regular** vibrates in it, slightly
          out of focus. You can see stars at the bottom of his cup.
        body: Switch his cup between sips (precise).
        mind: Bury him in the itemized check (intense).
        spirit: Talk him gently down to sleep (careful).
    complication:
      choice:
        - >-
          A PC’s own recurring nightmare turns up, shy and eager to help. Ask what it is. It adds a
          die to one roll, then moves in.
        - >-
          The school bus goes by early, driven by a dream of falling. Stop it (a tick), or it lands
          on scene 4 and everyone takes 1 damage.
        - >-
          The PC with the most Mind starts nodding off. They lose a Mind die until they nap (a tick)
          or drink the coffee.
    victory: >-
      The Regular drops off, and so does everyone, wherever they stand. A few dreams keep their
      jobs. One is quite good at the bank.
    defeat: >-
      The dreams get the houses, too. You are something they have at night, now and then, after
      cheese.
    trick: {record: trick, where: {id: [night-owl, counter-talk]}}
