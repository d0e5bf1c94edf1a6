- name: Pumpkin
  hidden: true
  fields:
    title: "{Best in Show|The Weigh-Off|Blue Ribbon}"
    local: "{Arlo|Hank|Sunil|Otis}"
    hook: >-
      The biggest pumpkin at the county fair weighs 2,300 pounds and has a pulse. Its grower has not
      been seen since Sunday. At four o’clock, by tradition, the winner is cut open with a chainsaw.
    antagonist: {record: antagonist, where: {id: blue-ribbon}}
    opening:
      fields:
        name: The Vet’s Tent
        text: >-
          {local}, the fair’s vet, took an ultrasound of the pumpkin, and has been lying down ever
          since. A vine has come under the canvas and is dragging the printout away.
        goal: save the printout
        body: Win the tug of war (intense).
        mind: Decoy it with plant food (precise).
        spirit: "Get {local} to describe it (careful)."
        price: Let it take a cutting of you.
        failure: The vine lashes for 1 damage, and learns the roller’s scent.
    truth:
      choice:
        - fields:
            secret: >-
              Opal Tuttle came second for 19 years. This year she fed the vine her time, her savings
              and at last herself. She is inside **Blue Ribbon**, alive, and won’t come out until
              she has beaten her sister.
            lead: The scan shows a woman, holding a second-place ribbon
            name: The Pie Pavilion
            text: >-
              Opal’s sister Pearl has won 19 times, and is signing seed packets behind a wall of
              admirers. Her handbag clanks. She keeps it very close.
            goal: get the truth
            body: Tip the handbag over (precise).
            mind: Compare 19 years of weights (careful).
            spirit: Tell her where Opal is (intense).
            price: Enter the pie-eating contest as her stooge.
            failure: The admirers turn ugly. A hot pie, for 1 damage.
            clue: >-
              Lead shot. Pearl cheated every year. She will confess if somebody stands beside her.
            key: Stand with Pearl at the microphone, and take the booing with her.
            ending: >-
              Opal climbs out, orange and vindicated, to 19 ribbons. The sisters are not speaking,
              but in a warmer way.
        - fields:
            secret: >-
              **Blue Ribbon** is an egg. Something in the hills lays one in a pumpkin patch each
              century, as a cuckoo does. Opal Tuttle, who grew it, has gone to stall the mother. If
              it is cut, the mother comes down.
            lead: The scan shows antlers, and Opal’s truck is up the hill
            name: The Logging Road
            text: >-
              Opal Tuttle is in a clearing, reading a seed catalog aloud to a hill. The hill has one
              eye open. Opal’s voice is nearly gone.
            goal: take over from her
            body: Edge close enough to pass her water (careful).
            mind: Pick up at the very same word (precise).
            spirit: Sing to the hill (intense).
            price: Promise to babysit.
            failure: The hill shifts. A tree lands on the truck, and the roller takes 1 damage.
            clue: >-
              It is an egg, and due today. It will hatch gently if it hears its mother’s call, which
              Opal teaches you.
            key: Make the call over the loudspeakers. The players must really make it.
            ending: >-
              Something mossy and wet-legged wobbles off to the hills. Every garden in town does
              absurdly well for a hundred years.
    detour:
      choice:
        - fields:
            lead: Those vines need the antique loppers
            name: The Heritage Barn
            text: >-
              The loppers hang over the poultry pens. **The Goose**, disqualified this morning for
              what she did to a judge, is loose beneath them.
            guard: {record: antagonist, where: {id: the-goose}}
            gear: {record: gear, where: {id: antique-loppers}}
            helps: Body
            body: Swing across on the hay hoist (precise).
            mind: File an appeal on her behalf (careful).
            spirit: Honk first (intense).
            price: Carry her in the parade, as champion.
            failure: She attacks once with Spirit, in front of children.
        - fields:
            lead: Only a judge can stop the cutting
            name: The Ring Toss
            text: >-
              The head judge lost his rosette here, along with his watch. The **Thug** who runs the
              stall has hung it among the bears. The rings are too small.
            guard: {record: antagonist, where: {id: thug}}
            gear: {record: gear, where: {id: judges-rosette}}
            helps: Mind
            body: Land one anyway (precise).
            mind: Work out the rig, and mention it (careful).
            spirit: Draw a crowd and make a scene (intense).
            price: Play until your wallet is empty.
            failure: He attacks once with Body, using a large bear.
    finale:
      fields:
        lead: The vine leads to the main ring
        name: The Weigh-Off
        text: >-
          **Blue Ribbon** sits on the scale, thudding. Its vines are under the bleachers, around 300
          ankles. The Harvest Queen is pulling the cord of the chainsaw.
        body: Hack the vines off the bleachers (intense).
        mind: Disqualify it as not a vegetable (precise).
        spirit: Lay a hand on it and calm it (careful).
    complication:
      choice:
        - >-
          The zucchini rise in sympathy. Each PC finds one in a pocket, then two. Stop to dump them
          (a tick), or Body rolls lose a die.
        - >-
          A vine stops the Ferris wheel, with {local}’s son at the top. Climb for him (a tick), or
          he drops onto the pumpkin as scene 4 begins.
        - >-
          The PC who rolled last begins to sprout. They gain a Spirit die outdoors, but take root:
          uprooting them costs 1 damage, once.
    victory: >-
      The chainsaw stops. The pumpkin is trucked off to the state fair, still beating. Opal Tuttle,
      who grew it, never comes home.
    defeat: >-
      The saw goes in. By morning the fairground is a field of vines, with 300 small pumpkins in
      familiar hats.
    trick: {record: trick, where: {id: [green-thumb, carnys-eye]}}
