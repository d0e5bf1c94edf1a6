- name: Worshipper
  enables: build-shrine
  wants:
    - Needs real candles; the god can tell the difference.
    - Dreams of a second shrine, buried under a car park.
    - Has had no answer for a week, and has told nobody.
- name: Crafter
  enables: craft-basic-gear
  wants:
    - Would trade anything for a working vice.
    - Left an apprentice behind at the hardware store.
    - Is building something under a sheet, and needs Blue Essence.
- name: Storekeeper
  enables: store-supplies
  wants:
    - Counts one more tin every morning, and is afraid to open it.
    - Needs timber for the back barricade before the week is out.
    - Knows who is stealing sugar, and wants it handled kindly.
- name: Cook
  wants:
    - Promised a child a birthday cake, and has no eggs.
    - Wants to know whether Flame Toad is edible.
- name: Medic
  wants:
    - Is down to the last strip of antibiotics.
    - Hides a patient whose left hand has started to flicker.
- name: Lookout
  wants:
    - Sees a torch signalling from the multi-storey each night.
    - Needs new glasses, and has been guessing.
- name: Radio operator
  wants:
    - Needs an aerial carried to the top of something tall.
    - Keeps picking up their own voice, asking for help.
- name: Gardener
  wants:
    - Needs seeds that have never been near the glitch.
    - Thinks that the runner beans are pointing at something.
