"""Parse source files by format."""
