# New gear joins the cards.
- name: Lucky Bus Transfer
  text: Valid until a time that keeps moving.
  effect: "+1 die"
  use: you talk your way aboard something
