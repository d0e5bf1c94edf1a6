- name: Video
  hidden: true
  fields:
    title: "{Be Kind, Rewind|Tracking|Late Fees}"
    local: "{Corey|Ravi|Dustin|Emmett}"
    hook: >-
      Each night Port Errata is taped over with 1994. The vape shop is a video store again. This
      morning it reached the maternity ward, and tonight it gets to everyone born since.
    antagonist: {record: antagonist, where: {id: tracking-error}}
    opening:
      fields:
        name: Video Barn
        text: >-
          {local}, who was a 50-year-old orthodontist on Monday, is 17 and behind the counter. He
          won’t show the rental log to anyone without a membership.
        goal: see the log
        body: Vault the counter during a freeze-frame (precise).
        mind: Beat him at movie trivia (intense).
        spirit: Remind him of his children (careful).
        price: Join. Your haircut is now from 1994, permanently.
        failure: The roller is badly dubbed until the next scene ends.
    truth:
      choice:
        - fields:
            secret: >-
              Gail Moreno has played her son’s last birthday tape every night since 1994, and has
              worn a hole in it. The **Tracking Error** came through, and is making everything match
              the picture.
            lead: Gail Moreno has had one VCR out for decades
            name: The Birthday Party
            text: >-
              In Gail’s den it is always the same four minutes: cake, song, boy laughing, static.
              She mouths the words. She has never let it run past the song.
            goal: let the tape run on
            body: Reach the button between loops (precise).
            mind: Learn the loop, and change one thing (careful).
            spirit: Sing a second verse (intense).
            price: Let her tape over a birthday of your own.
            failure: The roller is rewound through the screen door, for 1 damage.
            clue: >-
              There are ten more seconds. The boy takes the camera and says, “Mom, go outside.”
            key: Play the last ten seconds on the big screen, with Gail there to see.
            ending: >-
              The present comes back, a bit grainy. Gail goes outside. She mentions that somebody
              has built a great many things.
        - fields:
            secret: >-
              The Class of ’94 buried a camcorder in their time capsule, still recording, and wished
              that nothing would ever change. It ran out of tape last week. The **Tracking Error**
              is using the town instead.
            lead: The last blank tape went to the Class of ’94
            name: The Reunion
            text: >-
              The class is in the gym, young again, slow dancing on the spot where the capsule is
              buried. Their knees don’t hurt. They know why you have come.
            goal: get under the floor
            body: Start a mosh pit, and dig (intense).
            mind: Rig the raffle to clear the room (precise).
            spirit: Ask each what they would lose (careful).
            price: Take on all their bad knees for a week.
            failure: The roller is shut in a locker, for 1 damage.
            clue: >-
              The camcorder has a tab that stops all recording. The prom queen will snap it, if she
              gets one more dance.
            key: >-
              Let the prom queen finish her dance on camera, however close it gets. Then snap the
              tab.
            ending: >-
              Everyone is their own age, with a groan. The class goes home to kiss its children, and
              books a cruise.
    detour:
      choice:
        - fields:
            lead: The store’s remote was stolen by a customer
            name: Dale’s Basement
            text: >-
              Dale died in this recliner, and his **Ghost** has not given up the remote. He is
              flipping through channels that went off the air years ago.
            guard: {record: antagonist, where: {id: ghost}}
            gear: {record: gear, where: {id: universal-remote}}
            helps: Mind
            body: Ease it out of the cushions (careful).
            mind: Find him something worth watching (precise).
            spirit: Tell him how the series ended (intense).
            price: Watch all nine seasons with him, on Fridays.
            failure: He attacks once with Mind, and mutes the roller.
        - fields:
            lead: Magnets are banned, so the school’s is locked up
            name: The Science Room
            text: >-
              The big magnet is stuck to a filing cabinet. So is the **Night Guard**, by his belt,
              his keys and a plate in his head. He is still on duty.
            guard: {record: antagonist, where: {id: night-guard}}
            gear: {record: gear, where: {id: horseshoe-magnet}}
            helps: Body
            body: Brace both feet and heave (intense).
            mind: Rig a coil to cancel the field (precise).
            spirit: Get him to admit he needs help (careful).
            price: Lose every card and photo you are carrying.
            failure: He attacks once with Body, at very short range.
    finale:
      fields:
        lead: Tape is spilling out of the drive-in
        name: The Drive-In
        text: >-
          Miles of tape wind up Main Street into the projector. The **Tracking Error** steps off the
          screen: a tall band of static, wearing bits of actors.
        body: Climb the reel and wreck the heads (intense).
        mind: Fast-forward it to the present (precise).
        spirit: Show it one good thing about now (careful).
    complication:
      choice:
        - >-
          The youngest PC starts to flicker. They lose a die of their choice until scene 4 is won,
          and can walk through one wall.
        - >-
          A PC meets someone they have lost, alive in 1994 and asking them in for dinner. Staying is
          a tick, and is worth a die on one Spirit roll.
        - >-
          Ad break. Each player must pitch a product for ten seconds or take 1 damage. The best
          product is now real, and in their pocket.
    victory: >-
      The tape snaps and is spliced. It is the present again, except on Cedar Street, where rents
      are wonderful.
    defeat: >-
      It is 1994. Those of you who exist have a strong feeling about buying certain stocks, and miss
      somebody.
    trick: {record: trick, where: {id: [seen-this-one, stunt-double]}}
