- name: Cold Chain Crisis
  situation: cold-chain-crisis
  found: [Preserved food, Broken plastic parts, Rusted kitchen knife]
- name: Nuts and Bolts
  situation: nuts-and-bolts
  found: [bolts, wiring, Barricade timber]
  grants: [craft-basic-gear, build-shrine]
