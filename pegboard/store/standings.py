"""How a match stands. A running tally may hold thousands of games, so its standing is kept."""

from contextlib import suppress
from functools import reduce

from pegboard.formats.record import Json, field, list_field
from pegboard.history.matches import Standing
from pegboard.history.merging import digest
from pegboard.history.summary import Sides, Summary
from pegboard.rules.errors import PegboardError
from pegboard.rules.options import Match
from pegboard.store.archive import Archive, Filter
from pegboard.store.base import Change, StoreError
from pegboard.store.layout import END, MOVED, STANDING, dump, object_in, place

# A match with more games than this has its standing kept.
LONG_MATCH = 20
_FIGURES = ("wins", "game_points", "spreads")


async def standing_of(archive: Archive, match: Match, sides: Sides, before: str = END) -> Standing:
    """Between these sides: as it stands, or as it stood before the game at a `place`."""
    in_order = tuple(sorted(sides, key=min))
    return (await _standing(archive, Standing.of(match, in_order), before)).facing(sides)


async def games_of(archive: Archive, which: Filter, before: str = END) -> list[Summary]:
    """Newest first."""
    return [game async for page in archive.pages(which, before) for game in page.games]


async def _standing(archive: Archive, blank: Standing, before: str) -> Standing:
    store, match, roster = archive.store, blank.match, await archive.roster()
    key, marks = STANDING + match.id, f"{MOVED}{match.id}/"
    # A merge or a split changes which games are these sides'.
    whose = digest(
        [sorted(id for one in side for id in roster.ids_of(one)) for side in blank.sides]
    )
    [row] = await store.read([key])
    since, standing = _kept(object_in(row), whose, blank)
    moved = await store.scan(marks, marks + max(before, since))
    spoilt = any(mark.key < marks + since for mark in moved)
    ahead = since > before
    if ahead and not spoilt and not standing.is_over:
        later = await games_of(archive, Filter(since=before, match=match.id), since)
        return reduce(Standing.without, later, standing)
    if spoilt or ahead:
        since, standing = "", blank
    games = await games_of(archive, Filter(since=since, match=match.id), before)
    standing = reduce(Standing.after, reversed(games[1:]), standing)
    if len(games) > LONG_MATCH and not ahead and any(standing.wins):
        # Stopping short of the newest game leaves it free to change, as it is on the table.
        since = place(games[0])
        figures = {name: getattr(standing, name) for name in (*_FIGURES, "winner")}
        text = dump(figures | {"before": since, "whose": whose})
        seen = [Change(mark.key, None, mark.revision) for mark in moved if mark.key < marks + since]
        # Only a short cut is lost if another writer came first, or the disk is full.
        with suppress(StoreError):
            await store.write([Change(key, text, row.revision if row else 0), *seen])
    return standing.after(games[0]) if games else standing


def _kept(data: Json, whose: str, blank: Standing) -> tuple[str, Standing]:
    with suppress(PegboardError):
        wins, points, spreads = (list_field(data, name, int) for name in _FIGURES)
        winner = None if data.get("winner") is None else field(data, "winner", int)
        fits = len(wins) == len(points) == len(spreads) == len(blank.sides) > (winner or 0) >= 0
        if fits and data.get("whose") == whose:
            standing = Standing(blank.match, blank.sides, wins, points, spreads, winner)
            return field(data, "before", str), standing
    return "", blank
