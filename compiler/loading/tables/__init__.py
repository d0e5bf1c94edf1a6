"""Detect and validate roll tables."""
