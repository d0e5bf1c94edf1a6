"""Render a mission: the GM page, the player handout, Markdown and enemy cards."""
