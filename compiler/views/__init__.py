"""Describe what records, rolls and maps show, independently of the output format."""
