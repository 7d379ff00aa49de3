"""The figures of some sides' games against each other, whatever matches those were in."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from pegboard.history.opening import OpeningTally, carried, is_included
from pegboard.history.summary import Sides, Summary

Kind = Literal["hand", "streak", "margin", "comeback", "lead"]


class Best(NamedTuple):
    """A record. It stays with whoever set it first."""

    kind: Kind
    number: int
    side: int
    game: Summary


class Rivalry:
    """Each figure is by side. A result counts towards those that it is known for."""

    def __init__(
        self, sides: Sides, oldest_first: Iterable[Summary], opening: OpeningTally | None = None
    ) -> None:
        """An opening tally, facing these sides, belongs only with the games of all time."""
        self.sides, self.games = sides, list(oldest_first)
        none = [0] * len(sides)
        self.wins, self.skunks = none[:], none[:]
        self.game_points, self.spreads = none[:], none[:]
        self.years: dict[str, list[int]] = {}
        self._bests: dict[Kind, Best] = {}
        if opening:
            included = Rivalry(sides, (game for game in self.games if is_included(game, opening)))
            self.wins = list(carried(opening.wins, included.wins))
            self.skunks = list(carried(opening.skunks, included.skunks)) or self.skunks
        # The first side's, before any of these games and after each.
        self.leads = [self.lead(0)]
        self.winners: list[int] = []
        self.streak = 0
        for game in self.games:
            self._add(game)

    def lead(self, side: int) -> int:
        return self.wins[side] - max(self.wins[:side] + self.wins[side + 1 :])

    @property
    def records(self) -> list[Best]:
        return [self._bests[kind] for kind in get_args(Kind) if kind in self._bests]

    def _add(self, game: Summary) -> None:
        assert game.winner is not None
        ours = [self.sides.index(side) for side in game.sides]
        winner, spreads = ours[game.winner], game.spreads
        self.wins[winner] += 1
        self.skunks[winner] += any(game.skunks)
        self.game_points[winner] += game.game_points[game.winner]
        for side, spread in zip(ours, spreads, strict=True):
            self.spreads[side] += spread
        if game.date:
            self.years.setdefault(game.date[:4], [0] * len(ours))[winner] += 1
        self.streak = self.streak + 1 if self.winners[-1:] == [winner] else 1
        self.winners.append(winner)
        self.leads.append(self.lead(0))
        feats: list[tuple[Kind, int, int]] = [
            ("streak", self.streak * (self.streak > 1), winner),
            ("margin", spreads[game.winner], winner),
            ("comeback", game.comeback, winner),
            ("lead", self.lead(winner) * (self.lead(winner) > 1), winner),
            *(("hand", points, ours[side]) for side, points in best_hands(game)),
        ]
        for kind, number, side in feats:
            if number > (self._bests[kind].number if kind in self._bests else 0):
                self._bests[kind] = Best(kind, number, side, game)


def best_hands(game: Summary) -> Iterator[tuple[int, int]]:
    """For each seat with a hand or a crib on the score sheet: its side, and the points."""
    for seat, counts in enumerate(game.counts):
        if counts.best:
            yield game.side_of(seat), counts.best[0].points


def leader(wins: Iterable[int]) -> int | None:
    """Nobody, if the most is shared."""
    wins = list(wins)
    return wins.index(max(wins)) if wins.count(max(wins)) == 1 else None
