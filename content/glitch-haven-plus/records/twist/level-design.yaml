- name: Right of Way
  text: "An invisible wall rings {goal}, with {notice} breathed on it from the inside. Climbing over is STR DR 10. But no wall may obstruct a public footpath: lay an unbroken one in {litter} from area 1, and walk it together, grumbling. Enemies may use it too."

- name: Knee High
  text: "A knee-high sign, {notice}, bars the way into {goal}. Nobody can step over it, as that was never animated. People can still be thrown (STR DR 8), or knocked across by any blow that does damage. A skeleton in {uniform} is jogging against it."

- name: Accompanied at All Times
  text: "Nobody may touch {target} without an escort, and it has to be {npc}. {npc.he} has 4 HP, strolls towards danger and stops mid-fight to {ritual}. Guard {npc.him} all the way, or carry {npc.him} (STR DR 8), rigid, arms out, repeating '{catchphrase}'."

- name: Shift Cover
  text: "{target} cannot be touched while guarded. If beaten or lured off, {foe} {respawns|respawn} in {container} and {is|are} back in a round, wearing {uniform}. Someone can hold {it|them} in (STR DR 8), or climb in first, be issued as the new guard and turn a blind eye."

- name: Personal Best
  text: "A pale replay of {authority} races the party from area 1, and {goal} opens only for the winning side. Outrun it (AGI DR 10), or leave someone on the course to {ritual}: it always stops to supervise. {screen} lists past losers, and their next of kin."

- name: Lucky Dip
  text: "The way into {goal} is now a rare drop. Feed {container} a possession and roll 1d6: 1-4 pays {litter}, 5-6 a warm, folded doorway that opens anywhere. The impatient can reach in to the shoulder and arm-wrestle whatever does the prizes (STR DR 10)."

- name: Spectators Only
  text: "Only the dead may enter {goal}. Anyone dropped to 0 HP elsewhere wakes inside, half healed. The rest need a funeral: lie still (WIL DR 8) while somebody scatters {litter} and gives the reading, which is {notice}. Pulses are handed back afterwards, in no order."

- name: After You
  text: "At the way into {goal} the party meets itself coming out, and both sides keep stepping the same way. A feint is AGI DR 10. Or leave someone to {ritual}, and the doubles all go over to help. They are one short, and will say only '{catchphrase}'."
