"""Compile source files to books, zines, cards, sheets and websites."""
