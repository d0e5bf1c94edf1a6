"""Run a Glitch Haven campaign: its state, its story and the rules for spending rewards."""
