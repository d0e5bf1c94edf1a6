- name: Shared Account
  gate: false
  text: "Everyone here is on one login, so any healing also heals the nearest enemy, and any condition is shared with it. {voice} asks who is still watching. Claiming to be {authority} (PRE DR 8) logs one character out."

- name: Previous Occupant
  gate: false
  text: "Each area keeps the last thing done in it, and does it again when next entered: a shout, a shove, a sword stroke. The party can lay traps this way. So far, most rooms have somebody dropping {litter} and saying 'Oh no.'"

- name: Dress Code
  gate: false
  text: "Enemies can see only {uniform}, and attack whoever or whatever wears it. There is one in {container}, still warm. It can be thrown over anything (AGI DR 8). After three rounds it starts to fit."

- name: Your Call Matters
  gate: false
  text: "Whoever rolls a double is put on hold: grey, unhurtable and faintly musical until a friend says '{catchphrase}' (1 AP). It works on enemies too, and they have no friends. Those on hold hear breathing."

- name: Five-Second Rule
  gate: false
  text: "Nothing has really fallen until it has lain for a round. Whoever drops to 0 HP is fine, on 1d4 HP, if picked up and blown on (1 AP, once each). They come up with {litter} stuck to them, and something's toothmarks."

- name: Lightweight Materials
  gate: false
  text: "Weight has been left out, to save time. Anything not screwed down can be thrown (STR DR 6) for 1d6, and every hit sends its victim 3 spaces, limbs flapping. Overhead, {authority} has been falling upwards since May."

- name: Red Means Bang
  gate: false
  text: "Anything red explodes when struck: 1d6 to all beside it. Each area has one such thing, and the players say what. A sign, {notice}, is a worrying shade of orange. Nobody has yet thought about blood."

- name: Cut and Paste
  gate: false
  text: "Draw a dotted line round anything smaller than a door (INT DR 8) and it vanishes until you point somewhere else. There is room for one thing at a time. The first go pushes out what was there: {uniform}, and a foot."

- name: Solid Speech
  gate: false
  text: "Talk comes out in white bubbles, as hard as bath enamel. A long remark makes a bridge or a shield; a sharp one (PRE DR 8) can be thrown for 1d6. Drifts of '{catchphrase}' lie about, and one small 'help'."

- name: Power Saving
  gate: false
  text: "Whatever keeps still for a round goes dim and is ignored until it moves. Enemies with nothing to chase switch off, and are Stunned on waking. {voice} puts the battery at 4%, and does not say whose."

- name: Thin Walls
  gate: false
  text: "The walls are painted on, and were only done from one side. Anyone can step through one (WIL DR 8) and watch unseen from behind. Enemies have not been told. Back there are {litter}, and the marks of a camp bed."
