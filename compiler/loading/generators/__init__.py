"""Load and validate the generators of packs."""
