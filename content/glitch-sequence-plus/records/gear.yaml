- name: Date Stamp
  text: Set to a day that has not happened yet.
  effect: "+1 die"
  use: you forge or amend paperwork

- name: Story Hour Puppet
  text: A felt owl. It moves its beak slightly before you speak.
  effect: "Target 1 lower"
  use: you hold an audience

- name: Boat Hook
  text: Nine feet of ash wood, always wet.
  effect: "+1 die"
  use: you hook, haul or fend off something

- name: Captain’s Hat
  text: Too big for everyone, in exactly the same way.
  effect: "Target 1 lower"
  use: you give an order

- name: T-Shirt Cannon
  text: Loaded with a size XXL that says GO DUCKS.
  effect: "+1 die"
  use: you knock something over from afar

- name: Coach’s Whistle
  text: People who hear it start running laps.
  effect: "Target 1 lower"
  use: you call a halt or call a foul

- name: Seven-Bean Casserole
  text: Still hot. It has been hot since Easter.
  effect: "+1 die"
  use: you play the gracious guest or host

- name: Surveyor’s Tape
  text: It gives the length that a thing ought to be.
  effect: "Target 1 lower"
  use: you prove where a boundary lies

- name: Bolt Cutters
  text: Labeled NOT STOLEN in nail polish.
  effect: "+1 die"
  use: you cut a cable, chain or lock

- name: Bleep Button
  text: A red button on a frayed cord. It works on anyone.
  effect: "Target 1 lower"
  use: you interrupt or talk over someone

- name: Orange-Handled Pot
  text: Decaf. Restless things lean away from it.
  effect: "+1 die"
  use: you slip someone a dose or a drink

- name: Motel Pillow
  text: Cool on both sides.
  effect: "Target 1 lower"
  use: you soothe someone or lull them to sleep

- name: Universal Remote
  text: It has one more button every time you count.
  effect: "+1 die"
  use: you override a machine

- name: Horseshoe Magnet
  text: School issue. Compasses follow it down the street.
  effect: "Target 1 lower"
  use: you wipe, jam or wreck a recording

- name: Rotisserie Chicken
  text: Reduced for quick sale. Irresistible within fifty feet.
  effect: "+1 die"
  use: you lure or distract an animal

- name: Press Pass
  text: From a paper that closed in 2009. Nobody checks.
  effect: "Target 1 lower"
  use: you put a hard question to someone

- name: Shoebox of Photos
  text: Everyone is in it somewhere, blinking.
  effect: "+1 die"
  use: you remind someone who they are

- name: Padlock Picks
  text: On a ring with a rubber trout.
  effect: "Target 1 lower"
  use: you work a lock in a hurry

- name: Hi-Vis Vest
  text: Its wearer is obviously meant to be here.
  effect: "+1 die"
  use: you direct a crowd or a crew

- name: Gas Station Map
  text: From 1974. It has never been refolded correctly.
  effect: "Target 1 lower"
  use: you find or argue a route

- name: Antique Loppers
  text: The handles are worn to fit somebody else’s hands.
  effect: "+1 die"
  use: you cut through anything that grows

- name: Judge’s Rosette
  text: Purple satin. Livestock stand up straighter near it.
  effect: "Target 1 lower"
  use: you appraise something or pass judgment

- name: Egg Timer
  text: Its three minutes belong to whoever holds it.
  effect: "+1 die"
  use: you race a closing door or a countdown

- name: Pocket Calculator
  text: Solar powered. It works best at night.
  effect: "Target 1 lower"
  use: you check somebody’s figures

- name: Disposable Camera
  text: Eleven shots left, as there always are.
  effect: "Allows a roll"
  use: you try to record something invisible

- name: Tin Can Phone
  text: The string runs into the ground.
  effect: "Allows a roll"
  use: you question the dead

- name: Yellow Waders
  text: Whoever wears them forgets to need air.
  effect: "Allows a roll"
  use: you search the bottom of deep water

- name: Stub of Blue Chalk
  text: Taken from a pool hall that nobody can find again.
  effect: "Allows a roll"
  use: you try to open a door you have drawn
