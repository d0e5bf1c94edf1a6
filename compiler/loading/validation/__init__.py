"""Validate loaded content."""
