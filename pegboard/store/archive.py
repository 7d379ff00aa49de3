"""Reading games, summaries, matches and players out of a store. `layout` says where they are."""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from pegboard.formats.record import Json, field, list_field, parse_json
from pegboard.history.matches import Standing
from pegboard.history.players import Roster
from pegboard.history.summary import Summary, summarise, summary_from_json
from pegboard.rules.errors import PegboardError
from pegboard.rules.options import Match
from pegboard.store.base import Change, Row, Store, StoreError
from pegboard.store.layout import (
    END,
    DamagedGameError,
    Stored,
    dump,
    game_key,
    id_in,
    place,
    stored_game,
)

# Rows read at a time when all are wanted: few enough that a phone stays responsive.
BATCH = 250
# A match with more games than this has its standing kept, to save adding them all up again.
LONG_MATCH = 20


class Filter(NamedTuple):
    """Which games. Days are written 2026-03-14, and both ends are included."""

    player: str | None = None
    since: str = ""
    until: str = ""
    # A match has the same players throughout, so this stands in place of `player`.
    match: str | None = None

    @property
    def prefix(self) -> str:
        if self.match:
            return f"match/{self.match}/"
        return f"plays/{self.player}/" if self.player else "summary/"


EVERY_GAME = Filter()


class Page(NamedTuple):
    """Newest first."""

    games: list[Summary]
    # The ids of games on this page that cannot be read at all.
    damaged: list[str]
    # What to pass as `before` for the next page, if there is one.
    older: str | None


class Archive:
    def __init__(self, store: Store) -> None:
        self.store = store

    async def game(self, game_id: str) -> Stored | None:
        [row] = await self.store.read([game_key(game_id)])
        return stored_game(row) if row else None

    async def page(self, which: Filter, limit: int, before: str = END) -> Page:
        """Its cost depends on `limit`, and not on the size of the history."""
        prefix = which.prefix
        high = min(before, which.until + END)
        found = await self.store.scan(prefix + which.since, prefix + high, limit + 1)
        places = [row.key.removeprefix(prefix) for row in found[:limit]]
        rows: list[Row | None] = list(found[:limit])
        if prefix != "summary/":
            rows = await self.store.read([f"summary/{at}" for at in places])
        page = Page([], [], places[-1] if places and len(found) > limit else None)
        for row, at in zip(rows, places, strict=True):
            try:
                if summary := _summary(row) or await self._summarised(id_in(at)):
                    page.games.append(summary)
            except DamagedGameError:
                page.damaged.append(id_in(at))
        return page

    async def pages(self, which: Filter = EVERY_GAME, before: str = END) -> AsyncIterator[Page]:
        older: str | None = before
        while older:
            page = await self.page(which, BATCH, older)
            yield page
            older = page.older

    async def summaries(
        self, *, limit: int | None = None, player: str | None = None, match: str | None = None
    ) -> list[Summary]:
        """Newest first: all that can be read, one player's, or one match's."""
        which = Filter(player, match=match)
        if limit is not None:
            return (await self.page(which, limit)).games
        return [game async for page in self.pages(which) for game in page.games]

    async def rows(self, prefix: str) -> AsyncIterator[Row]:
        """Every row under a prefix, highest key first."""
        high = prefix + END
        while batch := await self.store.scan(prefix, high, BATCH):
            for row in batch:
                yield row
            high = batch[-1].key

    async def listings(self, game_id: str) -> list[Row]:
        """The rows that list a game, found without its record. This looks at every game's."""
        prefixes = ("summary/", "plays/", "match/", "unsaved/")
        return [
            r for prefix in prefixes async for r in self.rows(prefix) if id_in(r.key) == game_id
        ]

    async def not_backed_up(self, limit: int | None = None) -> list[Row]:
        """A mark for each finished game that has changed since the last backup."""
        return await self._under("unsaved/", limit)

    async def games_played(self, player: str) -> int:
        return len(await self._under(f"plays/{player}/"))

    async def roster(self) -> Roster:
        """Everyone who is in at least one game."""
        names = {id_in(row.key): row.text for row in await self._under("player/")}
        return Roster(
            {id: name for id, name in names.items() if await self._under(f"plays/{id}/", 1)}
        )

    async def standing(self, match: Match, sides: int, before: str = END) -> Standing:
        """How a match stands, or stood before the game at a `place`.

        A running tally may hold thousands of games, so it is worked out from a kept standing.
        """
        key, moved_prefix = f"standing/{match.id}", f"moved/{match.id}/"
        [row] = await self.store.read([key])
        since, standing = _kept_standing(row, match, sides)
        moved = await self.store.scan(moved_prefix, moved_prefix + max(before, since))
        spoilt = any(mark.key < moved_prefix + since for mark in moved)
        ahead = since > before
        if ahead and not spoilt and standing.winner is None:
            async for page in self.pages(Filter(since=before, match=match.id), since):
                standing = reduce(Standing.without, page.games, standing)
            return standing
        if spoilt or ahead:
            since, standing = "", Standing.of(match, sides, ())
        pages = self.pages(Filter(since=since, match=match.id), before)
        newest_first = [game async for page in pages for game in page.games]
        for game in reversed(newest_first[1:]):
            standing = standing.after(game)
        if len(newest_first) > LONG_MATCH and not ahead:
            # Stopping short of the newest game leaves it free to change, as it is on the table.
            since = place(newest_first[0])
            kept = Change(key, _standing_text(since, standing), row.revision if row else 0)
            seen = [Change(m.key, None, m.revision) for m in moved if m.key < moved_prefix + since]
            # Only a short cut is lost if another writer came first, or the disk is full.
            with suppress(StoreError):
                await self.store.write([kept, *seen])
        return standing.after(newest_first[0]) if newest_first else standing

    async def _under(self, prefix: str, limit: int | None = None) -> list[Row]:
        return await self.store.scan(prefix, prefix + END, limit)

    async def _summarised(self, game_id: str) -> Summary | None:
        """A summary that is missing or unreadable is worked out again from its record."""
        stored = await self.game(game_id)
        return summarise(stored.record, stored.sheet) if stored else None


def _object(row: Row | None) -> Json:
    data = parse_json(row.text) if row else None
    return data if isinstance(data, dict) else {}


def _summary(row: Row | None) -> Summary | None:
    try:
        summary = summary_from_json(_object(row))
    except PegboardError:
        return None
    return summary if row and row.key == f"summary/{place(summary)}" else None


def _standing_text(before: str, standing: Standing) -> str:
    figures = {name: getattr(standing, name) for name in Standing.__slots__ if name != "match"}
    return dump(figures | {"before": before})


def _kept_standing(row: Row | None, match: Match, sides: int) -> tuple[str, Standing]:
    with suppress(PegboardError):
        data = _object(row)
        wins, points, spreads = (
            list_field(data, k, int) for k in ("wins", "game_points", "spreads")
        )
        winner = None if data.get("winner") is None else field(data, "winner", int)
        if len(wins) == len(points) == len(spreads) == sides:
            return field(data, "before", str), Standing(match, wins, points, spreads, winner)
    return "", Standing.of(match, sides, ())
