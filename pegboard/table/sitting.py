"""What every open screen is sent: the game on the table, and what just happened to it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pegboard.history.matches import Standing
from pegboard.history.summary import Summary, summarise
from pegboard.rules.game import Game
from pegboard.rules.record import Entry, Record, Sheet
from pegboard.store.archive import Stored


class Moment(NamedTuple):
    """What a tap was aimed at. One made in the show names its count, and is good for no other."""

    game_id: str
    deal: int | None = None
    counted: int | None = None


class Step(NamedTuple):
    """One whole action that can be taken back or done again, and the record that results."""

    record: Record
    description: str


@dataclass(frozen=True)
class Sitting:
    stored: Stored
    # The match as it stood before this game.
    earlier: Standing | None = None
    undos: tuple[Step, ...] = ()
    redos: tuple[Step, ...] = ()
    # Set after an undo, a redo or a correction, to say what it was.
    notice: str = ""
    # The entry that made this state, if it was scored just now.
    fresh: Entry | None = None

    @property
    def record(self) -> Record:
        return self.stored.record

    @property
    def sheet(self) -> Sheet:
        return self.stored.sheet

    @property
    def game(self) -> Game:
        return self.stored.sheet.game

    @property
    def can_undo(self) -> bool:
        return bool(self.undos or self.record.events)

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.record, self.sheet)

    @property
    def standing(self) -> Standing | None:
        if self.earlier and self.game.winner is not None:
            return self.earlier.after(self.summary)
        return self.earlier

    @property
    def any_moment(self) -> Moment:
        return Moment(self.record.id)

    @property
    def this_count(self) -> Moment:
        return Moment(self.record.id, self.game.deal.number, self.game.deal.counted)
