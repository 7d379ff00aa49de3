"""How the crib is made up at each kind of table, and how readily sensible players throw to it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from pegboard.coach import tables
from pegboard.coach.crib import Crib
from pegboard.coach.single_throws import CribOfSingles
from pegboard.i18n import tr
from pegboard.rules.cards import RANKS, Card
from pegboard.rules.errors import IllegalError

# For "dealer", or a partner, and "pone": a weight for each rank or pair of ranks. The average is 1.
Habits = Mapping[str, Sequence[float]]


@dataclass(frozen=True)
class Dealing:
    players: int = 2
    five_card: bool = False

    def __post_init__(self) -> None:
        if self.five_card and self.players != 2:
            raise IllegalError(tr("Five-card cribbage is for two players."))

    @property
    def name(self) -> str:
        return "five-card" if self.five_card else str(self.players)

    @property
    def thrown(self) -> int:
        return 2 if self.players == 2 else 1

    @property
    def dealt(self) -> int:
        return 6 if self == Dealing() else 5

    def crib(
        self, unseen: Sequence[Card], mine: bool, habits: Habits | None = None
    ) -> Crib | CribOfSingles:
        habits = habits or habits_at(self)
        dealer, pone = habits["dealer"], habits["pone"]
        if self.players == 2:
            return Crib(unseen, pone if mine else dealer)
        # With three, the last card comes from the pack.
        last = dealer if self.players == 4 else [1.0] * len(RANKS)
        return CribOfSingles(unseen, [pone, pone if mine else dealer, last])


@cache
def habits_at(dealing: Dealing) -> Habits:
    habits: Habits = (
        json.loads(tables.load("throws"))
        if dealing == Dealing()
        else json.loads(tables.load("throws-from-five"))[dealing.name]
    )
    return habits
