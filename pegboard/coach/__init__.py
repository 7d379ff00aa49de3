"""Advice for players: what to throw, and who is winning."""
