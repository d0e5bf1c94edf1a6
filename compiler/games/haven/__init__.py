"""Implement the Game protocol for Glitch Haven."""
