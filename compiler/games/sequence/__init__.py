"""Implement the Game protocol for Glitch Sequence."""
