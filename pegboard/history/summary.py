"""What is kept beside each record, so that no screen has to replay a whole history."""

from dataclasses import dataclass
from typing import Any

from pegboard.formats.record import (
    Json,
    field,
    list_field,
    match_from_json,
    match_to_json,
    rules_from_json,
    rules_to_json,
)
from pegboard.history.counts import Counts, Hand, comeback_of, counts_of
from pegboard.rules.errors import UnreadableError
from pegboard.rules.options import Match, Rules, side_count, side_names
from pegboard.rules.record import Record, ScoreSheet


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    date: str
    started: str
    players: tuple[str, ...]
    player_ids: tuple[str, ...]
    first_dealer: int | None
    rules: Rules
    scores: tuple[int, ...]
    match: Match | None = None
    abandoned: bool = False
    wooden: bool = False
    note: str = ""
    # These two are only for a game that was kept here to the end. Counts are by seat.
    comeback: int = 0
    counts: tuple[Counts, ...] = ()

    @property
    def winner(self) -> int | None:
        target = self.rules.target
        return self.scores.index(target) if target in self.scores else None

    @property
    def skunks(self) -> tuple[int, ...]:
        return self.rules.skunks(self.scores)

    @property
    def side_names(self) -> tuple[str, ...]:
        return side_names(self.players)

    def side_of(self, seat: int) -> int:
        return seat % side_count(self.players)

    @property
    def game_points(self) -> tuple[int, ...]:
        """By side. The winner takes what is due from the nearer loser."""
        if self.winner is None:
            return (0,) * len(self.scores)
        due = self.rules.game_points[sorted(self.skunks)[1]]
        return tuple(due if side == self.winner else 0 for side in range(len(self.scores)))

    @property
    def spreads(self) -> tuple[int, ...]:
        """By side: minus what each loser lacked, and for the winner the nearer loser's lack."""
        if self.winner is None:
            return (0,) * len(self.scores)
        target = self.rules.target
        nearer = sorted(self.scores)[-2]
        return tuple(score - (nearer if score == target else target) for score in self.scores)


def summarise(record: Record, sheet: ScoreSheet) -> Summary:
    # Every tap saves a summary, so the walk through the sheet waits for the peg-out.
    kept_to_the_end = bool(sheet.entries) and sheet.game.winner is not None
    return Summary(
        id=record.id,
        date=record.date,
        started=record.started,
        players=record.players,
        player_ids=record.player_ids,
        first_dealer=record.first_dealer,
        rules=record.rules,
        scores=sheet.game.scores,
        match=record.match,
        abandoned=record.abandoned,
        wooden=record.scores is not None,
        note=record.note,
        comeback=comeback_of(sheet) if kept_to_the_end else 0,
        counts=counts_of(sheet) if kept_to_the_end else (),
    )


def summary_to_json(summary: Summary) -> Json:
    data = {name: getattr(summary, name) for name in Summary.__slots__}
    return data | {"rules": rules_to_json(summary.rules), "match": match_to_json(summary.match)}


def summary_from_json(data: Json) -> Summary:
    first_dealer = None if data.get("first_dealer") is None else field(data, "first_dealer", int)
    summary = Summary(
        id=field(data, "id", str),
        date=field(data, "date", str),
        started=field(data, "started", str),
        players=list_field(data, "players", str),
        player_ids=list_field(data, "player_ids", str),
        first_dealer=first_dealer,
        rules=rules_from_json(field(data, "rules", dict)),
        scores=list_field(data, "scores", int),
        match=match_from_json(field(data, "match", dict)),
        abandoned=field(data, "abandoned", bool),
        wooden=field(data, "wooden", bool),
        note=field(data, "note", str),
        comeback=field(data, "comeback", int),
        counts=tuple(map(_counts, list_field(data, "counts", list))),
    )
    seats = len(summary.players)
    if (
        not 2 <= seats <= 4
        or len(summary.player_ids) != seats
        or len(summary.scores) != side_count(summary.players)
        or len(summary.counts) not in (0, seats)
    ):
        raise UnreadableError("This summary does not fit its players.")
    return summary


def _counts(data: list[Any]) -> Counts:
    try:
        *points, best = data
        a, b, c, d, e = (tuple(map(int, column)) for column in points)
        hands = tuple(Hand(int(count), bool(crib), str(cards)) for count, crib, cards in best)
    except (TypeError, ValueError, OverflowError) as error:
        raise UnreadableError("This summary’s counts are damaged.") from error
    return Counts(a, b, c, d, e, hands)
