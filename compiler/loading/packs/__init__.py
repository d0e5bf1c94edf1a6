"""Load pack directories."""
