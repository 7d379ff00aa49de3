"""Which of a sheet's rows are new, which are here already, and which correct a game that is."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from pegboard.formats.written import NO_TIME, Written, made_up_time
from pegboard.history.merging import digest
from pegboard.history.summary import Summary
from pegboard.history.wooden import ResultKey, result_key
from pegboard.rules.record import Record

# Results with no date are kept in order by a made-up day for their sheet, and a time for their row.
_FIRST_SHEET = "1900-01-01"


class Row(NamedTuple):
    written: Written
    # With the names that its players have here.
    key: ResultKey

    @property
    def record(self) -> Record:
        return self.written.record

    def at(self, sheet: str, nth: int) -> "Row":
        """As a row of an undated sheet, where only its place tells it from its like."""
        id = digest([sheet, nth, result_key(self.record)])
        record = replace(self.record, id=id, started=made_up_time(sheet, nth))
        return self._replace(written=self.written._replace(record=record))


@dataclass
class Comparison:
    new: list[Row] = field(default_factory=list)
    here: list[tuple[Row, Summary]] = field(default_factory=list)
    corrections: list[tuple[Row, Summary]] = field(default_factory=list)
    # Rows that have a game's id and say something else, where the game here stands.
    differing: int = 0
    # Whether it may be an earlier sheet, changed, and the answer that is safe to assume, if any.
    may_be_changed: bool = False
    is_changed: bool | None = None


def compare(rows: Sequence[Row], games: Sequence[Summary], changed: bool | None) -> Comparison:
    """`games` are oldest first. `changed` is what the players have said, if they have."""
    found = Comparison()
    dated = [row for row in rows if row.record.date or row.written.has_id]
    undated = [row for row in rows if not (row.record.date or row.written.has_id)]
    proposed = [
        *_compare_dated(found, dated, games, changed),
        *_compare_undated(found, undated, games, changed),
    ]
    found.may_be_changed = bool(proposed)
    found.is_changed = changed if changed is not None or None in proposed else any(proposed)
    return found


def _compare_dated(
    found: Comparison, rows: Sequence[Row], games: Sequence[Summary], changed: bool | None
) -> Iterator[bool | None]:
    """Each game here accounts for one row, by id or by result. Gives each doubt's safe answer."""
    by_id, ids = {game.id: game for game in games}, {row.record.id for row in rows}
    spare: defaultdict[ResultKey, list[Summary]] = defaultdict(list)
    for game in reversed(games):
        if game.id not in ids and game.date:
            spare[result_key(game)].append(game)
    fresh = []
    for row in rows:
        ours = by_id.get(row.record.id)
        if ours and _outcome(ours) != _outcome(row.record) and result_key(ours) != row.key:
            may_correct = ours.wooden and row.written.has_id
            yield from [False] * may_correct
            if may_correct and changed:
                found.corrections.append((row, ours))
                continue
            found.differing += 1
        if ours or spare[row.key]:
            found.here.append((row, ours or spare[row.key].pop()))
        else:
            fresh.append(row)
    # Only a game that came from a sheet can be corrected by one.
    matched = {game.id for _, game in (*found.here, *found.corrections)}
    players = {name for row in rows for name in _players(row.key)}
    left = [
        game
        for game in (games if fresh else ())
        if game.id not in matched
        and _is_from_a_sheet(game)
        and players & _players(result_key(game))
    ]
    known = sum(_is_from_a_sheet(game) for _, game in found.here)
    alike = dict(_pairs(fresh, left, _same_day))
    if alike:
        yield bool(known) if known or len(alike) == 1 else None
    # A new day or name leaves less to go by, so the sheet must account for the rest of those games.
    unsure: dict[int, Summary] = {}
    for likeness in (_same_outcome, _same_day_and_scores):
        paired = {game.id for game in (alike | unsure).values()}
        rest = [game for game in left if game.id not in paired]
        open_rows = [None if nth in alike or nth in unsure else r for nth, r in enumerate(fresh)]
        pairs = dict(_pairs(open_rows, rest, likeness))
        # Ticks are much alike, so they have to come in the same order too.
        in_order = [game.id for game in pairs.values()] == [game.id for game in rest]
        is_whole = len(pairs) == len(rest) > 1 and (all(g.scores for g in rest) or in_order)
        if len(rest) <= known or is_whole:
            unsure |= pairs
    if unsure:
        yield None
    taken = alike | unsure if changed or (changed is None and known) else {}
    found.corrections += [(fresh[nth], game) for nth, game in sorted(taken.items())]
    found.new += [row for nth, row in enumerate(fresh) if nth not in taken]


def _pairs(
    rows: Sequence[Row | None], games: Sequence[Summary], likeness: Callable[[ResultKey], object]
) -> Iterator[tuple[int, Summary]]:
    """Rows, by number, each with a game that it is like."""
    waiting: defaultdict[object, list[Summary]] = defaultdict(list)
    for game in sorted(games, key=lambda game: (game.date, game.started), reverse=True):
        waiting[likeness(result_key(game))].append(game)
    for nth, row in enumerate(rows):
        if row and not row.written.has_id and (like := waiting[likeness(row.key)]):
            yield nth, like.pop()


def _same_day(key: ResultKey) -> object:
    return key[0], _players(key)


def _same_outcome(key: ResultKey) -> object:
    return key[1]


def _same_day_and_scores(key: ResultKey) -> object:
    return key[0], *sorted(score for _, score in key[1])


def _compare_undated(
    found: Comparison, rows: Sequence[Row], games: Sequence[Summary], changed: bool | None
) -> Iterator[None]:
    """It is an earlier sheet only if it begins with that one's rows, or the players say so."""
    sheets: defaultdict[str, dict[int, Summary]] = defaultdict(dict)
    for game in games:
        if not game.date and _is_from_a_sheet(game):
            sheets[game.started[:10]][int(game.started[-7:-1])] = game
    tables = {_players(row.key) for row in rows}

    def agreeing(sheet: str) -> int:
        """A game that has been corrected here still has the id of what its row said."""
        pairs = (
            (nth, rows[nth - 1], g) for nth, g in sheets[sheet].items() if 0 < nth <= len(rows)
        )
        return sum(
            row.key == result_key(game) or row.at(sheet, nth).record.id == game.id
            for nth, row, game in pairs
        )

    theirs = [
        s for s in sheets if any(_players(result_key(g)) in tables for g in sheets[s].values())
    ]
    agreed = {sheet: agreeing(sheet) for sheet in theirs}
    begun = [sheet for sheet in theirs if agreed[sheet] == len(sheets[sheet])]
    if theirs and not begun:
        yield None
    if not (begun or (theirs and changed)):
        last = datetime.date.fromisoformat(max(sheets, default=_FIRST_SHEET))
        sheet = min(last, datetime.date(1999, 1, 1)) + datetime.timedelta(1)
        found.new += [row.at(sheet.isoformat(), nth) for nth, row in enumerate(rows, 1)]
        return
    day = max(begun or theirs, key=agreed.__getitem__)
    earlier, placed = sheets[day], [row.at(day, nth) for nth, row in enumerate(rows, 1)]
    in_place = 2 * agreed[day] > len(earlier) and len(earlier) - agreed[day] <= 2
    if begun or (in_place and max(earlier) <= len(rows)):
        pairs = [(row, earlier.get(nth)) for nth, row in enumerate(placed, 1)]
    else:
        pairs = list(_aligned(placed, [earlier[nth] for nth in sorted(earlier)]))
    for row, ours in pairs:
        if ours is None:
            found.new.append(row)
        elif row.record.id == ours.id or (row.key, row.record.started) == (
            result_key(ours),
            ours.started,
        ):
            found.here.append((row, ours))
        else:
            found.corrections.append((row, ours))


def _aligned(rows: list[Row], games: list[Summary]) -> Iterator[tuple[Row, Summary | None]]:
    """Where rows have been put in or taken out."""
    matcher = SequenceMatcher(None, [row.key for row in rows], [*map(result_key, games)])
    for _, first, last, start, end in matcher.get_opcodes():
        for row, game in zip_longest(rows[first:last], games[start:end]):
            if row:
                yield row, game


def _players(key: ResultKey) -> frozenset[str]:
    return frozenset(name for side, _ in key[1] for name in side)


def _outcome(game: Record | Summary) -> object:
    """Whatever its players are called."""
    return game.date, tuple(game.scores or ()) or game.winner


def _is_from_a_sheet(game: Summary) -> bool:
    return game.wooden and NO_TIME in game.started
