"""Past games, players, statistics and files."""
