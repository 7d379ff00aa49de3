"""How much one file may hold."""

from pegboard.rules.errors import UnreadableError

LARGEST_FILE = 50_000_000
MOST_GAMES = 100_000
MOST_PLAYERS = 1_000


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise UnreadableError(f"A file can be {LARGEST_FILE // 1_000_000} MB at most.")


def check_games(games: int) -> None:
    if games > MOST_GAMES:
        raise UnreadableError(f"A file can hold {MOST_GAMES:,} games at most.")


def check_players(players: int) -> None:
    if players > MOST_PLAYERS:
        raise UnreadableError(f"A file can name {MOST_PLAYERS:,} players at most.")
