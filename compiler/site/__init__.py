"""Render a library as a static website, with the same HTML and theme as its book."""
