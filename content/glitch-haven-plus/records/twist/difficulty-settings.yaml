- name: Probably the Wind
  gate: false
  text: "Enemies forget whatever has been out of sight for a round, even with an axe in them. Hide (AGI DR 8) and they say '{catchphrase}' and stroll back to their places. So does anyone whom the party leaves alone too long."

- name: Story Mode
  gate: false
  text: "After any failure, {voice} offers to make things easier. Accept, and your next check is 2 DR lower, but you wear mittens on a string and enemies say 'bless'. Whoever accepts three times has to be carried home."

- name: Glowing Weak Spot
  gate: false
  text: "Everyone has an orange, pulsing patch somewhere. Find an enemy's (INT DR 8, 1 AP) and hits on it do 2 more damage. Enemies do the same to anyone who has not stuck {litter} over theirs. The moon has one."

- name: Studio Audience
  gate: false
  text: "Unseen people are watching. The first to get a laugh in each area, or to enter with '{catchphrase}', has Advantage while the applause lasts: one roll. They go 'ooh' near an ambush. One laugh is your own, older."

- name: Previously
  gate: false
  text: "Each character may call one flashback, in which they came here last week and hid, loosened or bribed something (INT DR 8). It is so. At the back of every flashback stands {authority}, a little nearer each time."

- name: Change Ends
  gate: false
  text: "A whistle blows after the second round of each fight, and every character swaps places with an enemy of their choice, mid-swing. Stand somewhere dreadful beforehand. There are orange quarters, cut by {authority}, who is dead."
