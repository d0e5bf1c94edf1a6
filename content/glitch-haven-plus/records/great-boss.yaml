- name: Overseer.exe
  aliases: [Overseer]
  enemy: overseer-exe
  doing: "**Overseer.exe** hangs overhead, logging it all for {authority}."
  weak_point: "{npc} has seen it blink: it must count any {litter} flung in its eye (AGI DR 8)."
- name: Forgotten Shopper
  aliases: [Shopper]
  enemy: forgotten-shopper
  doing: "**The Forgotten Shopper** looms behind, cramming its bags with {litter}."
  weak_point: "{npc} knows that it has never been served. Ask 'Can I help you?' (PRE DR 8)."
- name: Echo of the Admin
  aliases: [Admin]
  enemy: echo-of-the-admin
  doing: "**The Echo of the Admin** is selecting the scenery, piece by piece, to delete."
  weak_point: "{npc} overheard its password: '{catchphrase}', backwards (INT DR 8)."
