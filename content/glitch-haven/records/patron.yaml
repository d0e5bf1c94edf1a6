- name: Brigid
  domain: Healing / Crafting
  text: Crafting is quicker, and the shrine grants one revive a day.
- name: Epona
  domain: Travel / Mounts
  text: Journeys are quicker, and fast travel unlocks sooner.
- name: Cernunnos
  domain: Wild / Nature
  text: Creatures you can tame turn up near the haven.
- name: Belenus
  domain: Light / Fire
  text: Weapons you forge deal +1 fire damage.
- name: Taranis
  domain: Storms / War
  text: As a fight opens, allies hold a charge token for lightning damage.
- name: Sucellus
  domain: Strength / Earth
  text: Resources yield more, and you can carry more.
- name: Nodens
  domain: Dreams / Sea
  text: Side quests open in the dream realm, and your XP is guarded from loss.
- name: Andraste
  domain: War / Vengeance
  text: Dungeon bosses take extra damage.
- name: Rhiannon
  domain: Spirit / Sovereignty
  text: The haven withstands corruption, and its NPCs get work done sooner.
- name: Arawn
  domain: Death / Shadow
  text: Ghosts patrol as scouts, and NPCs who fall may be brought back.
- name: Woden
  domain: Wisdom / Fate
  text: Rare spells open to you, and you have a crit bonus against elites.
- name: Thunor
  domain: Thunder / Protection
  text: The haven’s defenses strike with lightning.
- name: Tiw
  domain: Justice / Law
  text: Morale conflicts among NPCs are settled more easily.
- name: Frige
  domain: Hearth / Love
  text: Loyalty grows, and more food can be stored.
- name: Eostre
  domain: Fertility / Rebirth
  text: Resource nodes come back sooner.
- name: Sulis Minerva
  domain: Water / Wisdom
  text: You gain healing pools, and shrine upgrades are more potent.
- name: Maponus Apollo
  domain: Art / Youth
  text: You gain mental resistance, and buffs from music.
- name: Coventina
  domain: Springs / Dreams
  text: Water essence collects by itself.
- name: Belatucadros
  domain: Battle / Shine
  text: Once in each dungeon, take Champion Form.
- name: Camulus Mars
  domain: Conquest / Order
  text: Defenses are fortified, and NPCs train more quickly.
