"""Reading games, summaries and players out of a store. `layout` says where they are."""

from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple, Self

from pegboard.formats.summary import summary_from_json
from pegboard.formats.versions import names_in, notes_in, tally_in
from pegboard.history.opening import OpeningTally
from pegboard.history.players import Roster
from pegboard.history.summary import Sides, Summary, sides_of
from pegboard.rules.errors import PegboardError
from pegboard.store import layout
from pegboard.store.base import Row, Store
from pegboard.store.items import DamagedGameError, Item, SavedGame
from pegboard.store.journal import HEAD
from pegboard.store.layout import END, GAME, NOTE, SUMMARY, id_in, object_in, place

# Rows read at a time when all are wanted: few enough that a phone stays responsive.
BATCH = 250


class Filter(NamedTuple):
    """Which games. Days are written 2026-03-14, and both ends are included.

    Either end leaves out results that have no date.
    """

    player: str | None = None
    since: str = ""
    until: str = ""
    # These two stand in place of `player`.
    match: str | None = None
    pair: tuple[str, str] | None = None

    @classmethod
    def among(cls, sides: Sides, since: str = "", until: str = "") -> Self:
        """It finds these sides' games, and some at other tables that `is_between` leaves out."""
        return cls(since=since, until=until, pair=(min(sides[0]), min(sides[1])))

    def prefixes(self, roster: Roster) -> list[str]:
        if self.match:
            return [f"{layout.MATCH}{self.match}/"]
        if self.pair:
            ones, others = map(roster.ids_of, self.pair)
            return [layout.met_prefix(one, other) for one in ones for other in others]
        if self.player:
            return [f"{layout.PLAYS}{id}/" for id in roster.ids_of(self.player)]
        return [SUMMARY]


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
        self._roster: tuple[Row, Roster] | None = None
        # The last that was opened, and what from. A game's screens would each replay it.
        self._opened: tuple[object, SavedGame | None] = None, None

    async def items(self, keys: Sequence[str]) -> list[Item]:
        return list(map(Item.read, keys, await self.store.read(keys)))

    async def game(self, game_id: str) -> SavedGame | None:
        keys = [GAME + game_id, NOTE + game_id]
        rows, roster = await self.store.read(keys), await self.roster()
        if self._opened[0] != (rows, roster):
            game, note = map(Item.read, keys, rows)
            if game.is_damaged:
                raise DamagedGameError
            value = game.versions.value
            saved = SavedGame.of(game, value, roster, _note(note)) if value else None
            self._opened = (rows, roster), saved
        return self._opened[1]

    async def page(self, which: Filter, limit: int, before: str = END, notes: bool = False) -> Page:
        """Its cost depends on `limit`, and not on the size of the history."""
        roster, high = await self.roster(), min(before, which.until + END)
        low = which.since or ("0" if which.until else "")
        found = {
            row.key.removeprefix(prefix): row
            for prefix in which.prefixes(roster)
            for row in await self.store.scan(prefix + low, prefix + high, limit + 1)
        }
        places = sorted(found, reverse=True)[:limit]
        rows: list[Row | None] = [found[at] for at in places]
        if which.prefixes(roster) != [SUMMARY]:
            rows = await self.store.read([SUMMARY + at for at in places])
        noted = await self.items([NOTE + id_in(at) for at in places]) if notes else []
        texts = {item.id: _note(item) for item in noted}
        page = Page([], [], places[-1] if places and len(found) > limit else None)
        for row, at in zip(rows, places, strict=True):
            try:
                if summary := await self._summary(row, at, roster, texts.get(id_in(at), "")):
                    page.games.append(summary)
            except DamagedGameError:
                page.damaged.append(id_in(at))
        return page

    async def pages(
        self, which: Filter = EVERY_GAME, before: str = END, notes: bool = False
    ) -> AsyncIterator[Page]:
        older: str | None = before
        while older:
            page = await self.page(which, BATCH, older, notes)
            yield page
            older = page.older

    async def latest(self, which: Filter, limit: int) -> list[Summary]:
        return (await self.page(which, limit)).games

    async def rows(self, prefix: str, batch: int = BATCH) -> AsyncIterator[Row]:
        """Every row under a prefix, highest key first."""
        high = prefix + END
        while rows := await self.store.scan(prefix, high, batch):
            for row in rows:
                yield row
            high = rows[-1].key

    async def under(self, prefix: str, limit: int | None = None) -> list[Row]:
        return await self.store.scan(prefix, prefix + END, limit)

    async def items_under(self, prefix: str) -> dict[str, Item]:
        """Those that can be read, by id."""
        items = (Item.read(row.key, row) for row in await self.under(prefix))
        return {item.id: item for item in items if item.versions.copies}

    async def listings(self, game_id: str) -> dict[str, str]:
        """The rows that list a game, found without its record. This looks at every game's."""
        prefixes = (SUMMARY, layout.PLAYS, layout.MET, layout.MATCH)
        rows = [row for prefix in prefixes async for row in self.rows(prefix)]
        return {row.key: row.text for row in rows if id_in(row.key) == game_id}

    async def games_played(self, *ids: str) -> int:
        """By these very ids, whatever merges there are."""
        return sum([len(await self.under(f"{layout.PLAYS}{id}/")) for id in ids])

    async def tallies(self) -> dict[frozenset[frozenset[str]], OpeningTally]:
        return tallies_in((await self.items_under(layout.TALLY)).values(), await self.roster())

    async def tally(self, sides: Sides) -> OpeningTally | None:
        """What these sides had won before Pegboard, in their order."""
        found = (await self.tallies()).get(frozenset(sides))
        return found and found.facing(sides)

    async def roster(self) -> Roster:
        # Every change rewrites the journal's head, so that says whether this is still good.
        [head] = await self.store.read([HEAD])
        if self._roster and self._roster[0] == head:
            return self._roster[1]
        roster = await self.roster_with()
        self._roster = (head, roster) if head else None
        return roster

    async def roster_with(
        self, unsaved: Sequence[Item] = (), met: Iterable[tuple[str, str]] = ()
    ) -> Roster:
        """As it would be if these rows were saved, and these pairs had sat at one table."""
        players, merged, tallies = [
            await self.items_under(prefix) | {i.id: i for i in unsaved if i.key.startswith(prefix)}
            for prefix in (layout.PLAYER, layout.MERGE, layout.TALLY)
        ]
        merges = {id: into for id, item in merged.items() if (into := item.shown[0]["into"])}
        pairs = [
            (id, other)
            for id in {*merges, *merges.values()}
            for other in await self._ids_under(f"{layout.MET}{id}/")
        ]
        names = {id: names_in(item.versions) for id, item in players.items()}
        # Those with an opening tally have played each other, though not here.
        tables = [
            value["player_ids"] for item in tallies.values() if (value := item.versions.value)
        ]
        pairs += [(one, other) for ids in tables for one, other in permutations(ids, 2)]
        playing = [*await self._ids_under(layout.PLAYS), *(id for ids in tables for id in ids)]
        return Roster(names, playing, merges, [*pairs, *met])

    async def _ids_under(self, prefix: str) -> list[str]:
        """The different ids that follow a prefix, at the cost of one row each."""
        ids, high = [], prefix + END
        while rows := await self.store.scan(prefix, high, 1):
            ids.append(rows[0].key.removeprefix(prefix).partition("/")[0])
            high = min(f"{prefix}{ids[-1]}/", rows[0].key)
        return ids

    async def _summary(self, row: Row | None, at: str, roster: Roster, note: str) -> Summary | None:
        """One that is missing or unreadable is worked out again from its record."""
        try:
            summary = summary_from_json(object_in(row), roster, note)
            if place(summary) == at:
                return summary
        except PegboardError:
            pass
        game = await self.game(id_in(at))
        return replace(game.summary, note=note) if game else None


def tallies_in(
    items: Iterable[Item], roster: Roster
) -> dict[frozenset[frozenset[str]], OpeningTally]:
    """By their sides. Two devices may each have been told one tally, and only the later counts."""
    found = {}
    for item in sorted(items, key=lambda item: (item.versions.copies[0].updated, item.id)):
        if value := item.versions.value:
            ids = [*map(roster.resolve, value["player_ids"])]
            found[frozenset(sides_of(ids))] = tally_in(value | {"player_ids": ids})
    return found


def _note(item: Item) -> str:
    return "\n\n".join(notes_in(item.versions))
