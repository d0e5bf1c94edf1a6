"""Store, summarize and print Glitch Haven campaigns."""
