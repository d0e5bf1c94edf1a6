"""Generate values from a library, a seed and options, with no input or output."""
