"""Implement the bundled games behind the Game protocol."""
