"""Lay out the sheets of Glitch Haven."""
