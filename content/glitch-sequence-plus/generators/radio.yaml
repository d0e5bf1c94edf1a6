- name: Radio
  hidden: true
  fields:
    title: "{Dead Air|Long-Time Listener|Tomorrow’s Obituaries}"
    local: "{Ozzie|Farid|Lyle|Benny}"
    hook: >-
      The harbor radio station closed years ago, but at midnight it reads out tomorrow’s obituaries.
      It has been right six times. Last night it read yours, all of you, and said “peacefully, at
      sunrise.”
    antagonist: {record: antagonist, where: {id: night-host}}
    opening:
      fields:
        name: The Ham Shack
        text: >-
          {local} has taped every broadcast. He was third on last night’s list, so he has wrapped
          himself and his shed in mattresses. Something is murmuring under the music.
        goal: make out the murmur
        body: Climb up and steady the antenna (careful).
        mind: Run the tape at half speed (precise).
        spirit: "Get {local} to say what he heard (intense)."
        price: Listen bare-eared. You will never enjoy music again.
        failure: "The shed falls in, for 1 damage. {local} says he told you so."
    truth:
      choice:
        - fields:
            secret: >-
              Vera Lux died at the microphone in 1998, and nobody called in to notice. As the
              **Night Host** she found that obituaries get listeners. Whatever she reads comes true,
              and she has stopped asking why.
            lead: The murmur is a phone number, the old request line
            name: The Last Pay Phone
            text: >-
              The request line rings in a booth on the bluff. Decades of callers are still on hold
              inside it, packed like warm fog, all clearing their throats.
            goal: get to the front
            body: Wedge yourself into the booth (intense).
            mind: Tap out the operator’s code (precise).
            spirit: Take down everyone’s request (careful).
            price: Give up your song. It never was your song.
            failure: The roller’s voice is put on hold until the next scene ends.
            clue: They are all fans. The switchboard broke that night; she never knew they rang.
            key: Patch the callers through, then read Vera her own obituary, kindly.
            ending: >-
              She takes requests until dawn and signs off. The six dead wake up in the morning,
              annoyed about their belongings.
        - fields:
            secret: >-
              Business was slow at Pell’s Funeral Home, so Mr. Pell bought airtime on a dead
              station. The **Night Host** is a professional. She reads whatever copy the sponsor
              sends, and it comes true.
            lead: The murmur is a jingle for Pell’s Funeral Home
            name: Pell’s Showroom
            text: >-
              Mr. Pell has a new boat, and a casket in each of your sizes. He follows you about with
              a tape measure. His typewriter is in the back.
            goal: see his copy
            body: Slip out through a display casket (precise).
            mind: Haggle until he needs his files (intense).
            spirit: Grieve at him until he breaks (careful).
            price: Prepay. It takes all your savings.
            failure: A lid slams on the roller, for 1 damage. It is very comfortable.
            clue: >-
              The Host must read any correction on his letterhead. It needs some name in place of
              yours; it need not be a person’s.
            key: Hand her the correction. The players choose what dies at sunrise.
            ending: >-
              You live. Whatever you named is gone by breakfast, and is missed more than you
              expected. Pell leaves town by boat.
    detour:
      choice:
        - fields:
            lead: Only bolt cutters will kill that transmitter
            name: The Impound Lot
            text: >-
              The cutters hang in the tow yard office. A **Thug** named Little Ron lives there. He
              heard his own name last night and has nothing to lose.
            guard: {record: antagonist, where: {id: thug}}
            gear: {record: gear, where: {id: bolt-cutters}}
            helps: Body
            body: Go over the fence by the dead bus (careful).
            mind: Show him it was a different Ron (precise).
            spirit: Swear that you will save him too (intense).
            price: Sign your car over to him.
            failure: He attacks once with Body, sobbing.
        - fields:
            lead: The station’s bleep button went to the thrift store
            name: Thrift Store, After Hours
            text: >-
              The button is in the window, in the hand of a **Display Model** in a wedding dress. It
              has been using it. The whole shop is silent.
            guard: {record: antagonist, where: {id: display-model}}
            gear: {record: gear, where: {id: bleep-button}}
            helps: Spirit
            body: Unscrew the hand at the wrist (precise).
            mind: Work out its signs, and bargain (careful).
            spirit: Swear until the button overheats (intense).
            price: Leave it your favorite word.
            failure: It attacks once with Body. The roller’s scream is bleeped.
    finale:
      fields:
        lead: The signal comes from the old mast
        name: Studio B
        text: >-
          The ON AIR sign is lit. The **Night Host** is a column of cigarette smoke with a beautiful
          voice, and cables for hair. She slides you a guest microphone.
        body: Cut her cables, live ones last (careful).
        mind: Catch her in an error of fact (precise).
        spirit: Take over her show (intense).
    complication:
      choice:
        - >-
          The Host reads an update: {local}, “in ten minutes, by piano.” Go back for him (a tick),
          or hear it land.
        - >-
          Word gets out. Mourners follow the PCs with flowers and awkward confessions. Each player
          hears one; the next careful roll loses a die.
        - >-
          The Host reads the traffic, and that comes true as well. Whoever drives to the next scene
          takes 1 damage. Walking is a tick.
    victory: >-
      The mast falls and you see the sunrise. Legally you are still dead, which is bad for credit
      and good for jury duty.
    defeat: It is very peaceful. You get up afterward, as ghosts, and the station is hiring.
    trick: {record: trick, where: {id: [radio-voice, good-ear]}}
