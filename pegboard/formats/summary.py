"""A summary as it is stored: without the names and the note, which have rows of their own."""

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
from pegboard.history.counts import Counts, Hand
from pegboard.history.players import Roster
from pegboard.history.summary import Summary
from pegboard.i18n import tr
from pegboard.rules.errors import UnreadableError
from pegboard.rules.options import side_count

# Left out unless they differ from these.
_RARE = {"won_by": None, "skunk": 0, "in_tally": None}
_STORED = tuple(name for name in Summary.__slots__ if name not in ("players", "note", *_RARE))


def summary_to_json(summary: Summary) -> Json:
    data = {name: getattr(summary, name) for name in _STORED}
    data |= {name: value for name in _RARE if (value := getattr(summary, name)) != _RARE[name]}
    return data | {"rules": rules_to_json(summary.rules), "match": match_to_json(summary.match)}


def summary_from_json(data: Json, roster: Roster, note: str) -> Summary:
    ids = list_field(data, "player_ids", str)
    first_dealer = None if data.get("first_dealer") is None else field(data, "first_dealer", int)
    summary = Summary(
        id=field(data, "id", str),
        date=field(data, "date", str),
        started=field(data, "started", str),
        players=roster.seated(ids),
        player_ids=tuple(map(roster.resolve, ids)),
        first_dealer=first_dealer,
        rules=rules_from_json(field(data, "rules", dict)),
        scores=list_field(data, "scores", int),
        match=match_from_json(field(data, "match", dict)),
        abandoned=field(data, "abandoned", bool),
        wooden=field(data, "wooden", bool),
        unplayed=field(data, "unplayed", bool),
        note=note,
        comeback=field(data, "comeback", int),
        counts=tuple(map(_counts, list_field(data, "counts", list))),
        won_by=field(data, "won_by", int) if "won_by" in data else None,
        skunk=field(data, "skunk", int, 0),
        in_tally=field(data, "in_tally", bool) if "in_tally" in data else None,
    )
    seats = len(ids)
    if (
        not 2 <= seats <= 4
        or not 0 <= (first_dealer or 0) < seats
        or len(summary.scores) != side_count(ids) * (summary.won_by is None)
        or not (0 <= (summary.won_by or 0) < side_count(ids) and 0 <= summary.skunk <= 2)
        or len(summary.counts) not in (0, seats)
    ):
        raise UnreadableError(tr("This summary is damaged."))
    return summary


def _counts(data: list[Any]) -> Counts:
    try:
        *points, best = data
        a, b, c, d, e = (tuple(map(int, column)) for column in points)
        hands = tuple(Hand(int(count), bool(crib), str(cards)) for count, crib, cards in best)
    except (TypeError, ValueError, OverflowError) as error:
        raise UnreadableError(tr("This summary is damaged.")) from error
    return Counts(a, b, c, d, e, hands)
