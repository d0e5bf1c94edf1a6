- name: Collections Officer
  body: {dice: 3, intense: 5, precise: 3, careful: 4}
  mind: {dice: 4, intense: 4, precise: 3, careful: 5}
  spirit: {dice: 3, intense: 4, precise: 5, careful: 3}
  tricks:
    - {name: Shush, text: "+1 hit against anyone who shouts."}
  weaknesses:
    - {name: Alphabetizing, text: "It loses a die while anything near it is out of order."}

- name: The Purser
  body: {dice: 3, intense: 4, precise: 5, careful: 3}
  mind: {dice: 4, intense: 5, precise: 3, careful: 4}
  spirit: {dice: 3, intense: 3, precise: 4, careful: 5}
  tricks:
    - {name: "Tickets, Please", text: "+1 hit against anyone who has lied to him."}
  weaknesses:
    - {name: Dry Land, text: "He loses a die while soil touches his shoes."}

- name: Empty Mascot
  body: {dice: 4, intense: 3, precise: 4, careful: 5}
  mind: {dice: 2, intense: 4, precise: 5, careful: 3}
  spirit: {dice: 4, intense: 3, precise: 5, careful: 4}
  tricks:
    - {name: Home Crowd, text: "+1 hit while the crowd is cheering it."}
  weaknesses:
    - {name: Booing, text: "It loses a die for a roll if a child boos it."}

- name: The Good Neighbor
  body: {dice: 3, intense: 5, precise: 4, careful: 3}
  mind: {dice: 3, intense: 4, precise: 3, careful: 5}
  spirit: {dice: 4, intense: 4, precise: 5, careful: 3}
  tricks:
    - {name: Just Checking In, text: "+1 hit against anyone who has accepted his help."}
  weaknesses:
    - {name: Crabgrass, text: "He loses a die while he can see a weed."}

- name: Night Host
  body: {dice: 2, intense: 5, precise: 3, careful: 4}
  mind: {dice: 4, intense: 3, precise: 5, careful: 4}
  spirit: {dice: 4, intense: 4, precise: 3, careful: 5}
  tricks:
    - {name: Dead Air, text: "+1 hit against anyone whose full name she has said."}
  weaknesses:
    - {name: Feedback, text: "She loses a die near a radio tuned to her show."}

- name: The Regular
  body: {dice: 3, intense: 4, precise: 5, careful: 3}
  mind: {dice: 4, intense: 5, precise: 4, careful: 3}
  spirit: {dice: 3, intense: 3, precise: 4, careful: 5}
  tricks:
    - {name: Jitters, text: "+1 hit against anyone who has had coffee tonight."}
  weaknesses:
    - {name: Yawns, text: "He loses a die for a roll if a player really yawns."}

- name: Tracking Error
  body: {dice: 4, intense: 3, precise: 5, careful: 4}
  mind: {dice: 3, intense: 4, precise: 3, careful: 5}
  spirit: {dice: 3, intense: 5, precise: 4, careful: 3}
  tricks:
    - {name: Rerun, text: "+1 hit against any move it has seen before."}
  weaknesses:
    - {name: Spoilers, text: "It loses a die for a roll when told how a film ends."}

- name: The Candidate
  body: {dice: 3, intense: 4, precise: 3, careful: 5}
  mind: {dice: 3, intense: 5, precise: 3, careful: 4}
  spirit: {dice: 4, intense: 3, precise: 4, careful: 5}
  tricks:
    - {name: Six Hands, text: "+1 hit when it grabs, pockets or shakes on something."}
  weaknesses:
    - {name: Running Water, text: "It loses a die while it has something to wash."}

- name: The Spare
  body: {dice: 3, intense: 4, precise: 3, careful: 5}
  mind: {dice: 4, intense: 4, precise: 5, careful: 3}
  spirit: {dice: 3, intense: 5, precise: 3, careful: 4}
  tricks:
    - {name: Knows You, text: "+1 hit against a PC who uses their own trick."}
  weaknesses:
    - {name: New Habits, text: "It loses a die when a PC acts out of character."}

- name: The Flagger
  body: {dice: 4, intense: 4, precise: 5, careful: 3}
  mind: {dice: 3, intense: 5, precise: 4, careful: 3}
  spirit: {dice: 3, intense: 3, precise: 5, careful: 4}
  tricks:
    - {name: Stop Sign, text: "+1 hit against anyone who runs at it."}
  weaknesses:
    - {name: Break Time, text: "It loses a die while holding food or drink."}

- name: Blue Ribbon
  body: {dice: 5, intense: 3, precise: 5, careful: 4}
  mind: {dice: 2, intense: 5, precise: 4, careful: 3}
  spirit: {dice: 3, intense: 4, precise: 5, careful: 3}
  tricks:
    - {name: Runners, text: "+1 hit against anyone standing on bare soil."}
  weaknesses:
    - {name: Pie, text: "It loses a die while it can smell nutmeg."}

- name: The Teller
  body: {dice: 2, intense: 4, precise: 5, careful: 3}
  mind: {dice: 5, intense: 4, precise: 3, careful: 5}
  spirit: {dice: 3, intense: 5, precise: 3, careful: 4}
  tricks:
    - {name: Please Hold, text: "+1 hit against anyone who mentions the time."}
  weaknesses:
    - {name: Small Change, text: "She loses a die while there are coins to count."}

- name: Lawn Flamingos
  body: {dice: 3, intense: 4, precise: 3, careful: 5}
  mind: {dice: 2, intense: 5, precise: 4, careful: 3}
  spirit: {dice: 2, intense: 3, precise: 5, careful: 4}
  tricks:
    - {name: Unwatched, text: "+1 hit when nobody is looking right at them."}
  weaknesses:
    - {name: Stakes, text: "They cannot cross pavement."}

- name: Crow Syndicate
  body: {dice: 2, intense: 5, precise: 3, careful: 4}
  mind: {dice: 4, intense: 4, precise: 3, careful: 5}
  spirit: {dice: 3, intense: 3, precise: 5, careful: 4}
  tricks:
    - {name: Grudge, text: "+1 hit against anyone they have met before."}
  weaknesses:
    - {name: Peanuts, text: "A bribe buys one minute of looking away."}

- name: Display Model
  body: {dice: 4, intense: 4, precise: 5, careful: 3}
  mind: {dice: 2, intense: 5, precise: 3, careful: 4}
  spirit: {dice: 2, intense: 5, precise: 4, careful: 3}
  tricks:
    - {name: Hold the Pose, text: "+1 hit when it attacks from a standstill."}
  weaknesses:
    - {name: Loose Joints, text: "A blow of 2 damage takes an arm off."}

- name: Feral Vacuum
  body: {dice: 4, intense: 3, precise: 4, careful: 5}
  mind: {dice: 2, intense: 4, precise: 5, careful: 3}
  spirit: {dice: 1, intense: 3, precise: 5, careful: 4}
  tricks:
    - {name: Cord Whip, text: "+1 hit when it trips someone."}
  weaknesses:
    - {name: Stairs, text: "It can only sit at the bottom and howl."}

- name: Night Guard
  body: {dice: 3, intense: 3, precise: 5, careful: 4}
  mind: {dice: 3, intense: 4, precise: 5, careful: 3}
  spirit: {dice: 3, intense: 5, precise: 3, careful: 4}
  tricks:
    - {name: Big Flashlight, text: "+1 hit when he searches in the dark."}
  weaknesses:
    - {name: Hourly Wage, text: "He will not chase anyone off the property."}

- name: The Goose
  body: {dice: 3, intense: 3, precise: 5, careful: 4}
  mind: {dice: 1, intense: 4, precise: 3, careful: 5}
  spirit: {dice: 5, intense: 3, precise: 4, careful: 5}
  tricks:
    - {name: No Fear, text: "+1 hit against anyone who backs away."}
  weaknesses:
    - {name: Umbrellas, text: "It takes an open one for a larger goose."}
