"""Convert a Word file to Markdown."""
