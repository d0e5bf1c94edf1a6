"""Lay out the sheets of Glitch Sequence."""
