"""How much one file may hold."""

from pegboard.rules.errors import UnreadableError
from pegboard.rules.options import LONGEST_NAME

LARGEST_FILE = 50_000_000
MOST_GAMES = 100_000
MOST_PLAYERS = 1_000
# An earlier year is a slip of the finger, and Excel could not show it.
FIRST_YEAR = 1900
LIMITS = (
    f"A file can hold {LARGEST_FILE // 1_000_000} MB, {MOST_GAMES:,} games "
    f"and {MOST_PLAYERS:,} players, and a name {LONGEST_NAME} characters."
)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise UnreadableError(f"A file can be {LARGEST_FILE // 1_000_000} MB at most.")


def check_games(games: int) -> None:
    if games > MOST_GAMES:
        raise UnreadableError(f"A file can hold {MOST_GAMES:,} games at most.")


def check_players(players: int) -> None:
    if players > MOST_PLAYERS:
        raise UnreadableError(f"A file can name {MOST_PLAYERS:,} players at most.")
