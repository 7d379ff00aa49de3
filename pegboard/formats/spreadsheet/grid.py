"""From a file's bytes to its header and the rows under it."""

import csv
import io
import math
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from charset_normalizer import from_bytes

from pegboard.formats.limits import MOST_GAMES, check_games, check_size
from pegboard.formats.spreadsheet.cells import unguarded
from pegboard.formats.spreadsheet.code_pages import CodePageError, code_pages
from pegboard.i18n import tr
from pegboard.rules.errors import UnreadableError

DATE_HEADINGS = frozenset({"date", "dateplayed", "gamedate", "played", "playedon", "when"})
# Excel's own limits.
_MOST_ROWS = 1_048_576
_MOST_COLUMNS = 16_384
_ROWS_ABOVE_HEADER = 50


class Line(NamedTuple):
    # As a spreadsheet numbers its rows.
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    header: Line
    rows: list[Line]
    # Whether the text was not Unicode, so that its letters depend on the code page.
    by_code_page: bool


def heading(cell: str) -> str:
    """The same for "Player 1", "player_1" and "PLAYER1:"; a remark in brackets is dropped."""
    return re.sub(r"[\W_]+", "", cell.partition("(")[0].casefold())


def read_grid(content: bytes, code_page: str) -> Grid:
    check_size(len(content))
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UnreadableError(tr("This is a workbook. Save or export it as CSV, and import that."))
    text, by_code_page = _text(content, code_page)
    for delimiter in ",;\t":
        for line in islice(_lines(text[:100_000], delimiter, strict=False), _ROWS_ABOVE_HEADER):
            if sum(map(bool, line.cells)) >= 3 and DATE_HEADINGS & set(map(heading, line.cells)):
                below = (row for row in _lines(text, delimiter) if row.number > line.number)
                rows = list(islice((row for row in below if any(row.cells)), MOST_GAMES + 1))
                check_games(len(rows))
                return Grid(line, rows, by_code_page)
    raise UnreadableError(
        tr(
            "No header row was found. It needs Date and a column under each player’s name, "
            "or Date, Player 1, Player 2, Score 1 and Score 2."
        )
    )


def _text(content: bytes, code_page: str) -> tuple[str, bool]:
    # With a sample of one byte nothing is guessed from the look of names: the first that fits wins.
    text = from_bytes(
        content,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=["utf_8", "utf_16", code_page],
        preemptive_behaviour=False,
    ).best()
    if text is None:
        raise CodePageError(
            tr(
                "This is not Unicode or {code_page} Windows text.",
                code_page=code_pages()[code_page],
            )
        )
    return str(text), text.encoding == code_page


def _lines(text: str, delimiter: str, strict: bool = True) -> Iterator[Line]:
    """`strict` stops a stray quotation mark from swallowing the rows after it."""
    source = _not_too_wide(io.StringIO(text, newline=""), delimiter)
    rows = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            if number > _MOST_ROWS:
                raise UnreadableError(
                    tr("A sheet can have {most:,} rows at most.", most=_MOST_ROWS)
                )
            yield Line(number, [unguarded(cell.strip()) for cell in cells])
    except csv.Error as error:
        raise UnreadableError(
            tr(
                "Row {row}: A quotation mark is out of place, or a cell is far too long.",
                row=number + 1,
            )
        ) from error


def _not_too_wide(lines: Iterator[str], delimiter: str) -> Iterator[str]:
    for line in lines:
        if line.count(delimiter) >= _MOST_COLUMNS:
            raise UnreadableError(
                tr("A sheet can have {most:,} columns at most.", most=_MOST_COLUMNS)
            )
        yield line
