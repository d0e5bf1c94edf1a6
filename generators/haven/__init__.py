"""Implement the rules of Glitch Haven: checks, fights, characters and missions."""
