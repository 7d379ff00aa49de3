"""The all-time tally, at a cost that does not grow with the games.

Wins are kept month by month, and a change to a result marks its month to be counted again. Both
go by the ids that the games were saved with, so no merge or split can put them out of date.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from pegboard.formats.record import Json
from pegboard.history.opening import OpeningTally, carried, is_included
from pegboard.history.players import Roster
from pegboard.history.summary import Sides, sides_of
from pegboard.rules.options import seats_of
from pegboard.store.archive import Archive, Filter
from pegboard.store.base import Change, StoreError
from pegboard.store.layout import END, RECOUNT, WINS, dump, id_in, object_in, sides_key

# By month, or "" for no date: each side's wins, then those of them that the opening tally counts.
_Months = dict[str, list[int]]


class AllTime(NamedTuple):
    wins: tuple[int, ...]
    # The year of the first game, or 0 if that is not known.
    since: int


class _AsSaved(Archive):
    async def roster(self) -> Roster:
        return _NO_MERGES


_NO_MERGES = Roster({})


async def all_time(archive: Archive, sides: Sides) -> AllTime:
    tally, count = await archive.tally(sides), len(sides)
    sums, first = [0] * (2 * count), END
    for saved in _as_saved(sides, await archive.roster()):
        in_order = tuple(sorted(saved, key=min))
        months = await _months(_AsSaved(archive.store), in_order, tally)
        first = min([first, *months])
        for at, column in enumerate(zip(*months.values(), strict=True)):
            sums[saved.index(in_order[at % count]) + at // count * count] += sum(column)
    more = carried(tally.wins, sums[count:]) if tally else (0,) * count
    wins = tuple(here + before for here, before in zip(sums, more, strict=False))
    year = int(first[:4]) if first[:4].isdecimal() and not any(more) else 0
    return AllTime(wins, (tally and tally.since) or year)


def _as_saved(sides: Sides, roster: Roster) -> Iterator[Sides]:
    seats = seats_of([sorted(side) for side in sides])
    return map(sides_of, product(*map(roster.ids_of, seats)))


async def _months(archive: Archive, sides: Sides, tally: OpeningTally | None) -> _Months:
    key, through = sides_key(sides), tally.through if tally else None
    marks = await archive.under(f"{RECOUNT}{key}/")
    [row] = await archive.store.read([WINS + key])
    months = _kept(object_in(row), through, len(sides))
    if months is None:
        months = await _count(archive, sides, tally, "", END)
    elif not marks:
        return months
    else:
        for month in (id_in(mark.key) for mark in marks):
            months.pop(month, None)
            months |= await _count(archive, sides, tally, month, (month or "/") + END)
    if months or row:
        text = dump({"through": through, "months": months})
        seen = [Change(mark.key, None, mark.revision) for mark in marks]
        # Only a short cut is lost if another writer came first, or the disk is full.
        with suppress(StoreError):
            await archive.store.write([Change(WINS + key, text, row.revision if row else 0), *seen])
    return months


async def _count(
    archive: Archive, sides: Sides, tally: OpeningTally | None, since: str, before: str
) -> _Months:
    months: _Months = {}
    async for page in archive.pages(Filter.among(sides, since), before):
        for game in page.games:
            if game.winner is not None and game.is_between(sides):
                wins = months.setdefault(game.date[:7], [0] * (2 * len(sides)))
                side = sides.index(game.sides[game.winner])
                wins[side] += 1
                wins[len(sides) + side] += is_included(game, tally)
    return months


def _kept(data: Json, through: str | None, sides: int) -> _Months | None:
    months = data.get("months")
    if not isinstance(months, dict) or data.get("through") != through:
        return None
    shape = [int] * (2 * sides)
    sound = all(type(wins) is list and [*map(type, wins)] == shape for wins in months.values())
    return months if sound else None
