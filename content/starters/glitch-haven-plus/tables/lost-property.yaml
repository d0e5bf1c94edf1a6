- name: Lost Property
  rows:
    - {text: "[[2d6]] left gloves", weight: 2}
    - A bus pass with tomorrow's date and your face
    - "A box with no label: [[table:loot]]"
