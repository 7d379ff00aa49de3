"""The menus that put a game right. Every route to a correction ends in `rules.corrections`."""
