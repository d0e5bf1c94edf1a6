"""Provide one markdown-it plugin for each program's Markdown."""
