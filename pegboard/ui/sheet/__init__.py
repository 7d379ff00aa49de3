"""The score sheet, and the ways to put a game right."""
