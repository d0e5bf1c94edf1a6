# The starting character that an enemy's points are computed against.
- {id: budget-party-armor, name: Armor assumed by fight budgets, value: 1}
- {id: budget-party-damage, name: Damage per hit assumed by fight budgets, value: 5}
