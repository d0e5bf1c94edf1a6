# A table with a die needs a row for every result.
- name: Weather
  die: 2d6
  columns: [Sky, Effect]
  rows:
    2-4: [Downpour, Add a leg to the route]
    5-9: [Still and starry, None]
    10-12: [Full moon, Add 1 to every Quick roll]

# A plain list needs no die. A weight makes a row likelier, and dice in [[ ]] are rolled.
- name: Parcel
  rows:
    - {text: "[[2d6]] poppy seeds", weight: 3}
    - {text: a long-overdue apology, weight: 2}
    - an egg that has begun to tick

# A row can roll on other tables.
- name: Delivery
  die: d6
  rows:
    1-2: "Take [[table:parcel]] to the wren in the watering can."
    3-4: "The woodlice under the third pot await [[table:parcel]]."
    5-6: "Bring [[table:parcel]] to the gnome. Do not wake him."
