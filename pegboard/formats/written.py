"""Results as someone else's file has them: with no score sheets, and usually with no ids."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pegboard.formats.backup import SteadyIds
from pegboard.formats.record import instant
from pegboard.history.wooden import MOST_PAST, result_key
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import Rules
from pegboard.rules.record import Record

# The hour by which even the latest have gone to bed.
DAWN = 5
# Results are kept in order by made-up times, all within the first second of a day.
NO_TIME = "T00:00:00."


class Written(NamedTuple):
    record: Record
    # Local, if it is given.
    time: datetime.time | None = None
    # Whether the file says what a win is worth. Otherwise it is what it is for that pair here.
    has_points: bool = False
    # Whether its id is from the file, and not worked out from the result.
    has_id: bool = False


def rules_for(scores: Sequence[int], usual: Rules) -> Rules:
    """Scores that only a game to 61 could end on are from one."""
    if scores and 61 <= max(scores) <= 61 + MOST_PAST and sorted(scores)[-2] < 61:
        return replace(usual, target=61)
    return replace(usual, target=121) if max(scores, default=0) >= 121 else usual


def check_day(date: str, today: str) -> None:
    """It may be tomorrow already where the file was made."""
    if date > (datetime.date.fromisoformat(today) + datetime.timedelta(1)).isoformat():
        raise IllegalError(tr("Its date, {date}, is in the future.", date=date))


def made_up_time(day: str, nth: int) -> str:
    return f"{day}{NO_TIME}{nth:06}Z"


def in_order_of_play(results: list[Written], zone: datetime.tzinfo | None) -> Iterator[Written]:
    """With ids, and with times that keep each day's games in order, whichever way the file runs."""
    ids, seen, known = SteadyIds(), set(), []
    for result in results:
        record = result.record
        # A row that was copied to make another game brings its id with it.
        own = bool(record.id) and record.id not in seen
        seen.add(record.id)
        record = record if own else replace(record, id=ids.next(result_key(record)))
        known.append(result._replace(record=record, has_id=own))
    when = [(r.record.date, r.time or datetime.time()) for r in known if r.record.date]
    that_day: Counter[str] = Counter()
    for result in reversed(known) if when[:1] > when[-1:] else known:
        date, time = result.record.date, result.time
        that_day[date] += 1
        started = made_up_time(date or "1900-01-01", that_day[date])
        if date and time and time != datetime.time() and time.hour < DAWN:
            # Only this needs its real time: it belongs to the evening before.
            late = time.replace(microsecond=that_day[date])
            started = instant(
                datetime.datetime.combine(datetime.date.fromisoformat(date), late, zone)
            )
        yield result._replace(record=replace(result.record, started=started))
