"""Build decks, lay out card faces and impose them on pages."""
