"""Hold the bundled packs, themes and printer specifications. Data only."""
