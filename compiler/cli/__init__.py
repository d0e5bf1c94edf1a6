"""Parse options, call a builder and print the result. No other package prints or exits."""
