"""Where a match stands. It is worked out from its games, so it follows any correction."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from pegboard.history.summary import Summary
from pegboard.rules.options import Match


@dataclass(frozen=True, slots=True)
class Standing:
    """Each figure is by side. Sides keep their seats throughout a match."""

    match: Match
    wins: tuple[int, ...]
    game_points: tuple[int, ...]
    spreads: tuple[int, ...]
    winner: int | None = None

    @classmethod
    def of(cls, match: Match, sides: int, oldest_first: Iterable[Summary]) -> Self:
        standing = cls(match, (0,) * sides, (0,) * sides, (0,) * sides)
        for game in oldest_first:
            standing = standing.after(game)
        return standing

    def after(self, game: Summary) -> Self:
        """With one more game. An unfinished one, or one after the match was won, adds nothing."""
        if game.winner is None or self.winner is not None or len(game.scores) != len(self.wins):
            return self
        wins = tuple(won + (side == game.winner) for side, won in enumerate(self.wins))
        points = _plus(self.game_points, game.game_points)
        won = {
            "best_of": wins[game.winner] > self.match.length // 2,
            "first_to": points[game.winner] >= self.match.length,
            "tally": False,
        }[self.match.kind]
        spreads = _plus(self.spreads, game.spreads)
        return type(self)(self.match, wins, points, spreads, game.winner if won else None)

    def without(self, game: Summary) -> Self:
        """As it stood before one of its games. Only for a match that has not been won."""
        counted = type(self).of(self.match, len(self.wins), [game])
        return type(self)(
            self.match,
            _minus(self.wins, counted.wins),
            _minus(self.game_points, counted.game_points),
            _minus(self.spreads, counted.spreads),
        )

    @property
    def score(self) -> tuple[int, ...]:
        """What this kind of match counts."""
        return self.wins if self.match.kind == "best_of" else self.game_points


def match_name(match: Match) -> str:
    return {
        "best_of": f"Best of {match.length}",
        "first_to": f"First to {match.length}",
        "tally": "Running tally",
    }[match.kind]


def next_dealer(game: Summary) -> int:
    """Who deals first in the game after this one: the loser, unless the match alternates."""
    seats = len(game.players)
    in_turn = [((game.first_dealer or 0) + nth) % seats for nth in range(1, seats + 1)]
    if game.winner is None or (game.match and game.match.alternate_deal):
        return in_turn[0]
    return min(in_turn, key=lambda seat: game.scores[game.side_of(seat)])


def _plus(left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(a + b for a, b in zip(left, right, strict=True))


def _minus(left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(a - b for a, b in zip(left, right, strict=True))
