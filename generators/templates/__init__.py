"""Evaluate the generators that packs declare as data."""
