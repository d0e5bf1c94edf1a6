- id: haven-trouble
  name: Trouble at the Haven
  columns: [Trouble]
  rows:
    - The food will last [[1d4+1]] more days.
    - A door has appeared in the back wall. So far, nobody has knocked.
    - The stable ground has shrunk by a pace since last week.
    - Something has been testing the barricades, one nail at a time.
    - The morning head count keeps coming to one too many.
    - The taps run with static after dark.
    - A rival haven says that this patron was theirs first.
    - The generator has started to purr when people walk by.
    - A foraging party is [[1d3+1]] days late.
    - Every clock inside has begun counting down to the same hour.
    - A family is at the gate, and their shadows lag behind them.
    - The offerings at the shrine are being eaten, and not by the god.
