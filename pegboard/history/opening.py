"""What some sides had won before Pegboard: two numbers, and no games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from pegboard.history.summary import Sides, Summary, sides_of
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import seats_of, side_count

MOST_WINS = 999_999


@dataclass(frozen=True, slots=True)
class OpeningTally:
    player_ids: tuple[str, ...]
    # By side. The skunks are those given, and are empty if they are not known.
    wins: tuple[int, ...]
    skunks: tuple[int, ...] = ()
    # The day on which it was carried in.
    date: str = ""
    # The year of their first game, if they know it.
    since: int = 0
    # If it counts the games that were here already, the `moment` of the last of them.
    through: str = ""

    def __post_init__(self) -> None:
        ids = self.player_ids
        sides = side_count(ids)
        if not 2 <= len(ids) == len(set(ids)) <= 4:
            raise IllegalError(tr("A tally is between two, three or four different players."))
        if len(self.wins) != sides or len(self.skunks) not in (0, sides):
            raise IllegalError(tr("A tally needs one number for each side."))
        if not all(0 <= number <= MOST_WINS for number in (*self.wins, *self.skunks)):
            raise IllegalError(tr("A tally’s numbers are from 0 to {most:,}.", most=MOST_WINS))
        if any(skunks > wins for skunks, wins in zip(self.skunks, self.wins, strict=False)):
            raise IllegalError(
                tr("A skunk is a win too, so there cannot be more skunks than wins.")
            )

    def facing(self, sides: Sides) -> Self:
        """The same tally, with its sides in another order."""
        order = [sides_of(self.player_ids).index(side) for side in sides]
        return replace(
            self,
            player_ids=seats_of([sorted(side) for side in sides]),
            wins=tuple(self.wins[at] for at in order),
            skunks=tuple(self.skunks[at] for at in order if self.skunks),
        )

    def may_include(self, date: str) -> bool:
        """Whether a result from this day, or from none, is old enough to be asked about."""
        return date < self.date


def moment(game: Summary) -> str:
    return f"{game.date}/{game.started}"


def is_included(game: Summary, tally: OpeningTally | None) -> bool:
    if tally is None:
        return False
    return moment(game) <= tally.through if game.in_tally is None else game.in_tally


def carried(opening: Sequence[int], included: Sequence[int]) -> tuple[int, ...]:
    """What a tally adds to the games that are here, some of which it counts too."""
    return tuple(max(0, all - here) for all, here in zip(opening, included, strict=False))
