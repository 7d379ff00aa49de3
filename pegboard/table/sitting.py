"""What every open screen is sent: the game on the table, and what just happened to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pegboard.history.matches import Standing
from pegboard.history.summary import Summary, summarise
from pegboard.rules.errors import IllegalError
from pegboard.rules.events import Event
from pegboard.rules.game import Game
from pegboard.rules.record import Entry, Record, ScoreSheet, replay
from pegboard.rules.telling import describe
from pegboard.store.layout import Stored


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
    """Each action gives the sitting that would follow, which `Table` saves before it shows."""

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
    def sheet(self) -> ScoreSheet:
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

    def scored(self, events: Sequence[Event]) -> "Sitting":
        if not events:
            raise IllegalError("There is nothing to peg.")
        sheet = self.sheet
        for event in events:
            sheet = sheet.then(event)
        new = sheet.entries[-len(events) :]
        told = [entry for entry in new if entry.score] or [new[-1]]
        undos = (*self.undos, Step(self.record, "; ".join(map(describe, told))))
        record = replace(self.record, events=(*self.record.events, *events))
        stored = Stored(record, sheet, self.stored.revision + 1)
        return Sitting(stored, self.earlier, undos, fresh=told[-1])

    def corrected(self, record: Record, description: str) -> "Sitting":
        undos = (*self.undos, Step(self.record, description))
        return self._with(record, undos, (), f"Done: {description}")

    def undone(self) -> "Sitting":
        if self.undos:
            record, description = self.undos[-1]
        elif self.record.events:
            # After a reload, the actions are forgotten and only their events are known.
            record = replace(self.record, events=self.record.events[:-1])
            description = describe(self.sheet.entries[-1])
        else:
            raise IllegalError("There is nothing to undo.")
        redos = (*self.redos, Step(self.record, description))
        return self._with(record, self.undos[:-1], redos, f"Undone: {description}")

    def redone(self) -> "Sitting":
        if not self.redos:
            raise IllegalError("There is nothing to redo.")
        record, description = self.redos[-1]
        undos = (*self.undos, Step(self.record, description))
        return self._with(record, undos, self.redos[:-1], f"Redone: {description}")

    def _with(
        self, record: Record, undos: tuple[Step, ...], redos: tuple[Step, ...], notice: str
    ) -> "Sitting":
        stored = Stored(record, replay(record), self.stored.revision + 1)
        return Sitting(stored, self.earlier, undos, redos, notice)
