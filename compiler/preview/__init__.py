"""Show a pack's outputs in a browser, and update them after each edit."""
