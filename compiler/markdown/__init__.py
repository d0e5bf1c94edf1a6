"""Parse Markdown for every output."""
