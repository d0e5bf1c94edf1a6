"""Define valid content: JSON Schemas, immutable models and diagnostics."""
