"""What is kept beside each record, so that no screen has to replay a whole history."""

from dataclasses import dataclass

from pegboard.rules.options import Match, Rules, side_count, side_names
from pegboard.rules.record import Record, Sheet
from pegboard.rules.record_json import (
    Json,
    field,
    list_field,
    match_from_json,
    match_to_json,
    rules_from_json,
    rules_to_json,
)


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


def summarise(record: Record, sheet: Sheet) -> Summary:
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
    )


def summary_to_json(summary: Summary) -> Json:
    data = {name: getattr(summary, name) for name in Summary.__slots__}
    return data | {"rules": rules_to_json(summary.rules), "match": match_to_json(summary.match)}


def summary_from_json(data: Json) -> Summary:
    first_dealer = None if data.get("first_dealer") is None else field(data, "first_dealer", int)
    return Summary(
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
    )
