"""Totals as clubs keep them: one player's card, and everyone's standings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from pegboard.history.summary import Summary
from pegboard.rules.options import Match

USUAL_CARD = 9


class Total(NamedTuple):
    """In the order by which clubs rank them."""

    game_points: int = 0
    wins: int = 0
    spread: int = 0
    games: int = 0

    def after(self, game: Summary, player: str) -> "Total":
        if game.winner is None or player not in game.player_ids:
            return self
        side = game.side_of(game.player_ids.index(player))
        return Total(
            self.game_points + game.game_points[side],
            self.wins + (side == game.winner),
            self.spread + game.spreads[side],
            self.games + 1,
        )


@dataclass(frozen=True)
class ClubCard:
    match: Match
    holder: str
    # Oldest first. One that is under way has its line, and counts when it is finished.
    games: tuple[Summary, ...] = ()

    @classmethod
    def of(cls, match: Match, oldest_first: Sequence[Summary]) -> Self:
        """Its holder has the first seat in each of its games."""
        games = (game for game in oldest_first if not game.abandoned)
        return cls(match, oldest_first[0].player_ids[0], tuple(games))

    @property
    def total(self) -> Total:
        total = Total()
        for game in self.games:
            total = total.after(game, self.holder)
        return total

    @property
    def is_full(self) -> bool:
        return self.total.games >= self.match.length


class Place(NamedTuple):
    # Shared by those who are level.
    rank: int
    player: str
    total: Total


def standings(games: Iterable[Summary]) -> list[Place]:
    """Best first."""
    totals: dict[str, Total] = {}
    for game in games:
        for player in game.player_ids if game.winner is not None else ():
            totals[player] = totals.get(player, Total()).after(game, player)
    places: list[Place] = []
    for player in sorted(totals, key=lambda player: totals[player][:3], reverse=True):
        level = places and places[-1].total[:3] == totals[player][:3]
        places.append(Place(places[-1].rank if level else len(places) + 1, player, totals[player]))
    return places
