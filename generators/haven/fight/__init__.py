"""Simulate an encounter many times to estimate its cost to a party."""
