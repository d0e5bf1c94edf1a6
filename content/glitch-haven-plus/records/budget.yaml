# Points grow faster than the party at first, because a lone character has no healer.
- name: Easy
  points: [2, 4.5, 6.5, 8.5, 11, 13]
  least_share: 0.7
  xp_factors:
    - {xp: 15, factors: [1.2, 1.11, 1.09, 1.23, 1.38, 1.19]}
    - {xp: 30, factors: [1.42, 1.3, 1.29, 1.32, 1.4, 1.34]}
  clock_risk: 0.1
  essence: yellow
- name: Standard
  points: [3, 6.5, 10, 12.5, 16, 19]
  least_share: 0.8
  xp_factors:
    - {xp: 15, factors: [1.22, 1.1, 1.18, 1.13, 1.14, 1.12]}
    - {xp: 30, factors: [1.34, 1.23, 1.31, 1.22, 1.18, 1.23]}
  clock_risk: 0.18
  essence: yellow
- name: Hard
  points: [4, 9, 13, 16, 20.5, 24.5]
  least_share: 0.85
  xp_factors:
    - {xp: 15, factors: [1.18, 1.13, 1.15, 1.07, 1.12, 1.05]}
    - {xp: 30, factors: [1.32, 1.29, 1.26, 1.2, 1.18, 1.05]}
  clock_risk: 0.25
  essence: yellow
- name: Deadly
  points: [5, 11.5, 16, 20, 25, 30.5]
  least_share: 0.87
  xp_factors:
    - {xp: 15, factors: [1.11, 1.13, 1.1, 1.01, 1.02, 0.98]}
    - {xp: 30, factors: [1.24, 1.25, 1.16, 1.05, 1.04, 1.14]}
  clock_risk: 0.33
  essence: blue
