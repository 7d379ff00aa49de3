"""A sheet's rows as wooden-board results."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pegboard.formats.backup import SteadyIds
from pegboard.formats.spreadsheet.cells import read_id, read_match, read_rules
from pegboard.formats.spreadsheet.code_pages import USUAL_CODE_PAGE
from pegboard.formats.spreadsheet.columns import find_columns
from pegboard.formats.spreadsheet.dates import is_day_first, read_date
from pegboard.formats.spreadsheet.grid import Line, heading, read_grid
from pegboard.formats.spreadsheet.remarks import Notice, row_remark
from pegboard.history.wooden import MOST_PAST, final_scores, read_score, result_key
from pegboard.i18n import tr
from pegboard.rules.errors import PegboardError, UnreadableError, quoted
from pegboard.rules.options import Rules, clean_name, name_key, side_names
from pegboard.rules.record import Record

_SUMS = ("total", "grandtotal", "subtotal", "sum", "average", "mean", "wins", "gameswon")


class Spreadsheet:
    def __init__(
        self, content: bytes, day_first: bool | None = None, code_page: str = USUAL_CODE_PAGE
    ) -> None:
        """Raises `AmbiguousDatesError` if `day_first` is needed and not given."""
        self._header, rows, self.by_code_page = read_grid(content, code_page)
        self._headings = [heading(cell) for cell in self._header.cells if cell]
        asides = {row.number for row in rows if self._is_aside(row)}
        self.rows = [row for row in rows if row.number not in asides]
        self._columns = columns = find_columns(self._header, self.rows)
        dates = ((row.number, columns.cell(row, "date")) for row in self.rows)
        self._day_first = is_day_first(dates) if day_first is None else day_first
        self._noticed: dict[Notice, list[int]] = {"not a game": sorted(asides)}

    @property
    def remarks(self) -> list[str]:
        """What was left out or assumed. Complete once the records have been read."""
        found = [row_remark(what, rows) for what, rows in self._noticed.items() if rows]
        if left_out := self._columns.left_out:
            headings = ", ".join(map(quoted, left_out[:10]))
            found.append(tr("Columns left out: {headings}.", headings=headings))
        return found

    def records(self) -> Iterator[Record]:
        """In the sheet's order, without their times. The first bad row is refused by its number."""
        ids, date, seen = SteadyIds(), "", set()
        long_games, past_61 = False, None
        for row in self.rows:
            try:
                if cell := self._columns.cell(row, "date"):
                    date = read_date(cell, self._day_first)
                elif date:
                    self._notice("no date", row)
                else:
                    raise UnreadableError(tr("The date is missing."))
                record, top = self._record(row, date)
            except PegboardError as error:
                raise type(error)(
                    tr("Row {row}: {problem}", row=row.number, problem=error)
                ) from error
            if not self._columns.cell(row, "rules"):
                long_games |= top >= 121
                past_61 = past_61 or (row if 61 < top < 121 else None)
                if past_61 and long_games:
                    # Among games to 121, this is more likely unfinished or mistyped than a win.
                    raise UnreadableError(tr("Row {row}: Nobody reached 121.", row=past_61.number))
            # A row that was copied to make another game brings its id with it.
            if not record.id or record.id in seen:
                record = replace(record, id=ids.next(result_key(record, record.scores or ())))
            seen.add(record.id)
            yield record

    def _is_aside(self, row: Line) -> bool:
        """The header again, a line of totals, or a few words on their own."""
        filled = [cell for cell in row.cells if cell]
        first = heading(filled[0])
        if len(filled) == 1:
            return filled[0][0].isalpha() or filled[0][0] in "#*("
        if first.removesuffix("s") in _SUMS or first in _SUMS:
            return bool(row.cells[0]) and not any(cell[0].isalpha() for cell in filled[1:])
        return first == self._headings[0] and [*map(heading, filled)] == self._headings

    def _record(self, row: Line, date: str) -> tuple[Record, int]:
        """The game, and the winner's score as it was written."""
        columns = self._columns
        if any(row.cells[len(self._header.cells) :]):
            raise UnreadableError(
                tr("It has more cells than the header. Is a comma not in quotes?")
            )
        names, cells = columns.result(row)
        players = tuple(map(clean_name, names))
        scores = [read_score(cell) for cell in cells]
        if cell := columns.cell(row, "rules"):
            rules = read_rules(cell)
        elif 61 <= max(scores) <= 61 + MOST_PAST and sorted(scores)[-2] < 61:
            rules = Rules(target=61)
            self._notice("to 61", row)
        else:
            rules = Rules()
        record = Record(
            players,
            _seat(columns.cell(row, "dealer"), players),
            rules,
            scores=final_scores(scores, rules.target),
            id=read_id(columns.cell(row, "id")),
            date=date,
            match=read_match(columns.cell(row, "match")),
            note=columns.note(row),
        )
        sides = [name_key(name) for name in side_names(players)]
        named = name_key(columns.cell(row, "winner"))
        if named in sides and named != sides[scores.index(max(scores))]:
            raise UnreadableError(tr("The winner named is not the one with the winning score."))
        return record, max(scores)

    def _notice(self, what: Notice, row: Line) -> None:
        self._noticed.setdefault(what, []).append(row.number)


def in_order_of_play(records: list[Record]) -> Iterator[Record]:
    """With made-up times that keep each day's games in order, whichever way the sheet runs."""
    newest_first = bool(records) and records[0].date > records[-1].date
    that_day: Counter[str] = Counter()
    for record in reversed(records) if newest_first else records:
        that_day[record.date] += 1
        yield replace(record, started=f"{record.date}T00:00:00.{that_day[record.date]:06}Z")


def _seat(cell: str, players: tuple[str, ...]) -> int | None:
    keys = [name_key(name) for name in players]
    if name_key(cell) in keys:
        return keys.index(name_key(cell))
    if cell.strip("-–—?"):
        raise UnreadableError(
            tr("The first dealer, {cell}, is not one of the players.", cell=quoted(cell))
        )
    return None
