"""Implement Glitch Sequence's rules: dice pools, contests and characters."""
