schema:
  properties:
    craft_dr: {type: integer, minimum: 1, description: The DR of crafting with it and no recipe.}
    weapon_xp: {type: integer, minimum: 1, description: The XP at which `--xp` gives a weapon of this tier.}
    armor_xp: {type: integer, minimum: 1, description: The XP at which `--xp` gives armor of this tier.}
