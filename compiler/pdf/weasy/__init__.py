"""Adapt WeasyPrint; every call to its private API is here."""
