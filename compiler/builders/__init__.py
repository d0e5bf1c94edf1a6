"""Turn a library and options into artifacts."""
