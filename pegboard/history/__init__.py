"""Matches, players, statistics and the files that carry them. Pure."""
