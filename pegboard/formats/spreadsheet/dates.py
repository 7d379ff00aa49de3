"""Dates as people and spreadsheets spell them. Which of day and month is first is never guessed."""

import datetime
import re
from collections.abc import Iterable

from pegboard.formats.limits import FIRST_YEAR
from pegboard.i18n import tr
from pegboard.rules.errors import UnreadableError, quoted

_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_LONGEST = 60
_TIME = re.compile(
    r"(?:t|,? (?:at )?)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[+-][\d:]+)?$"
)
_WEEKDAY = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|of")
_PART = re.compile(r"(\d+)(?:st|nd|rd|th)?|([^\W\d]+)")
# Excel counts days from here. A cell that has lost its format shows the bare count.
_DAY_ZERO = datetime.date(1899, 12, 30)
_SERIAL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")


class AmbiguousDatesError(UnreadableError):
    """Nothing in the file says whether the day or the month comes first."""

    def __init__(self, row: int, cell: str) -> None:
        self.day_first, self.month_first = read_date(cell, True), read_date(cell, False)
        self.cell = cell
        super().__init__(
            tr(
                "Row {row}: {cell} could be {day_first} or {month_first}.",
                row=row,
                cell=quoted(cell),
                day_first=self.day_first,
                month_first=self.month_first,
            )
        )


def is_day_first(dates: Iterable[tuple[int, str]]) -> bool:
    """Settle it from the cells, by row, that can be read only one way."""
    doubtful = None
    for row, cell in dates:
        as_day, as_month = _date(cell, True), _date(cell, False)
        if (as_day is None) != (as_month is None):
            return as_month is None
        if as_day != as_month:
            doubtful = doubtful or (row, cell)
    if doubtful:
        raise AmbiguousDatesError(*doubtful)
    return True


def read_date(cell: str, day_first: bool) -> str:
    if date := _date(cell, day_first):
        return date.isoformat()
    if not _date(cell, not day_first):
        raise UnreadableError(
            tr("{cell} is not a date. Write it like 2026-03-14.", cell=quoted(cell))
        )
    if day_first:
        raise UnreadableError(
            tr("This sheet’s dates have the day first, but not {cell}.", cell=quoted(cell))
        )
    raise UnreadableError(
        tr("This sheet’s dates have the month first, but not {cell}.", cell=quoted(cell))
    )


def _date(cell: str, day_first: bool) -> datetime.date | None:
    if len(cell) > _LONGEST:
        return None
    text = _TIME.sub("", " ".join(cell.lower().split()))
    if serial := _SERIAL.fullmatch(text):
        return _DAY_ZERO + datetime.timedelta(int(serial[1]))
    parts = _PART.findall(text)
    numbers = [number for number, _ in parts if number]
    words = [word for _, word in parts if word and not _WEEKDAY.fullmatch(word)]
    match numbers, words:
        case [packed], [] if len(packed) == 8:
            year, month, day = packed[:4], packed[4:6], packed[6:]
        case [year, month, day], [] if len(year) == 4:
            pass
        case [first, second, year], []:
            day, month = (first, second) if day_first else (second, first)
        case [first, second], [name] if len(name) >= 3:
            year, day = (first, second) if len(first) == 4 else (second, first)
            month = next((str(n) for n, m in enumerate(_MONTHS, 1) if m.startswith(name)), "0")
        case _:
            return None
    if len(year) == 2:
        year = ("20" if int(year) < 69 else "19") + year  # As POSIX reads two digits.
    try:
        date = datetime.date(int(year), int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return date if len(year) == 4 and date.year >= FIRST_YEAR else None
