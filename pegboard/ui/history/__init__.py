"""Past games: the list, one game’s page, and results from a wooden board."""
