"""One change to the history: its rows, the rows that list them, and its journal entry."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from pegboard.formats.record import instant
from pegboard.formats.summary import summary_to_json
from pegboard.history.merging import Json, Stamp, Versions
from pegboard.history.players import Roster
from pegboard.history.summary import Summary, sides_of, summarise
from pegboard.rules.errors import PegboardError
from pegboard.rules.record import replay
from pegboard.store import journal
from pegboard.store.archive import Archive
from pegboard.store.base import Change, Row
from pegboard.store.items import Item
from pegboard.store.journal import Entry, Head
from pegboard.store.layout import (
    DELETED,
    GAME,
    MATCH,
    MOVED,
    RECOUNT,
    SUMMARY,
    TABLE,
    UNSAVED,
    WINS,
    dump,
    id_in,
    listing_keys,
    object_in,
    place,
    sides_key,
)

DAYS_IN_RECENTLY_DELETED = 30


class Edit(NamedTuple):
    before: Item
    after: Item
    changes: list[Change]


class Transaction:
    """Nothing is written until `commit`, so building one is also how a command is checked."""

    def __init__(self, archive: Archive, head: Head, stamp: Stamp) -> None:
        self.archive, self.head, self.stamp = archive, head, stamp
        self.edits: dict[str, Edit] = {}
        self.rows: dict[str, tuple[Row | None, str | None]] = {}
        # Marks that need no undoing.
        self.extra: list[Change] = []
        # What the journal entry says was done. With none, no entry is made.
        self.about: Json = {}
        # Part of keeping score, so left out of the list of changes.
        self.scoring = False
        self._undone: Row | None = None

    async def item(self, key: str) -> Item:
        [item] = await self.archive.items([key])
        return item

    async def drafted(self, key: str) -> tuple[Item, Item]:
        """An item as it is saved, and as it is with what has been put in so far."""
        if edit := self.edits.get(key):
            return edit.before, edit.after
        item = await self.item(key)
        return item, item

    async def change_again(self, key: str, value: Json, keep: bool = False) -> None:
        """As `change`, on top of what has been put in so far."""
        before, now = await self.drafted(key)
        await self.put(before, Item(key, now.versions.changed([value], self.stamp, keep)))

    async def roster(self, met: Iterable[tuple[str, str]] = ()) -> Roster:
        """With the names and merges that have been put in so far."""
        return await self.archive.roster_with([edit.after for edit in self.edits.values()], met)

    def unsaved(self, game_id: str) -> Change:
        """Each mark differs, so a backup that was under way does not clear a later one."""
        return Change(UNSAVED + game_id, self.stamp.time)

    async def change(self, before: Item, *values: Json, keep: bool = False) -> None:
        """Give an item new values, as a change made on this device."""
        versions = before.versions.changed(values, self.stamp, keep)
        await self.put(before, replace(before, versions=versions, damaged={}))

    async def put(
        self,
        before: Item,
        after: Item,
        summary: Summary | None = None,
        was: Summary | None = None,
    ) -> None:
        """For a game, `summary` and `was` spare a replay if they are known."""
        after = replace(after, revision=before.revision + 1)
        changes = [Change(before.key, after.text, before.revision)]
        if before.key.startswith(GAME):
            if before.is_damaged:
                before = await self.with_listings(before)
                # Nothing says whose wins it was counted among.
                changes += [Change(row.key, None) for row in await self.archive.under(WINS)]
            if summary is None and after.record:
                summary = summary_of(after)
            changes += self._relisted(before, after, summary, was)
        # A copy, without the record that it has cached: an import holds thousands.
        self.edits[before.key] = Edit(before, replace(after), changes)

    async def with_listings(self, damaged: Item) -> Item:
        return replace(
            damaged, damaged={**damaged.damaged, **await self.archive.listings(damaged.id)}
        )

    async def set(self, key: str, text: str | None) -> None:
        """Change a row that is this device's own."""
        [row] = await self.archive.store.read([key])
        self.rows[key] = row, text

    def undoes(self, entry: Row) -> None:
        """Take an entry out of the journal, so that the next undo goes further back."""
        self._undone = entry

    async def commit(self) -> Head:
        # Many games may leave the same mark.
        head, changes = self.head, [*{c: 0 for edit in self.edits.values() for c in edit.changes}]
        changes += [
            Change(key, text, row.revision if row else 0) for key, (row, text) in self.rows.items()
        ]
        if self._undone:
            changes += journal.removal(journal.number_in(self._undone))
            head = head._replace(characters=head.characters - len(self._undone.text))
        if self.about and (self.edits or (self.rows and not self.scoring)):
            text = self._entry().text
            changes.append(Change(journal.entry_key(head.next), text))
            if not self.scoring:
                listed = dump({"time": self.stamp.time, "about": self.about})
                changes.append(Change(journal.entry_key(head.next, journal.LISTED), listed))
            head = head._replace(next=head.next + 1, characters=head.characters + len(text))
        tap = self.scoring and TABLE not in self.rows
        if not self._undone and head.is_over(journal.SLACK if tap else 1):
            head, dropped = await journal.trimmed(self.archive.store, head)
            changes += [*dropped, *await self._emptied(head)]
        await self.archive.store.write([head.change, *changes, *self.extra])
        return head._replace(revision=head.revision + 1)

    def _entry(self) -> Entry:
        items = {key: (edit.before, edit.after.fingerprint) for key, edit in self.edits.items()}
        rows = {key: (row.text if row else None, text) for key, (row, text) in self.rows.items()}
        return Entry(self.head.next, self.stamp.time, self.about, items, rows)

    def _relisted(
        self, before: Item, after: Item, summary: Summary | None, was: Summary | None
    ) -> list[Change]:
        old, new = _listings(before), _listings(after)
        changes = [Change(key, None) for key in old.keys() - new.keys()]
        if summary:
            new[SUMMARY + place(summary)] = dump(summary_to_json(summary))
        changes += [Change(key, text) for key, text in new.items() if old.get(key) != text]
        finished = bool(summary and summary.winner is not None)
        # Most taps touch no result. Without `was`, there may have been one.
        if finished or (old and (was is None or was.winner is not None)):
            matches = (key.removeprefix(MATCH) for key in {*old, *new} if key.startswith(MATCH))
            changes += [Change(MOVED + at, "") for at in matches]
            changes += [
                Change(f"{RECOUNT}{sides_key(sides_of(game.player_ids))}/{game.date[:7]}", "")
                for game in (before.record, after.record)
                if game
            ]
            changes.append(
                self.unsaved(before.id) if finished else Change(UNSAVED + before.id, None)
            )
        if in_recently_deleted(before) != in_recently_deleted(after):
            when = dump({"time": self.stamp.time, "entry": self.head.next})
            changes.append(Change(DELETED + before.id, when if after.versions.deleted else None))
        return changes

    async def _emptied(self, head: Head) -> list[Change]:
        """A deleted game goes once its entry has left the journal and its days are up twice.

        One jump of the clock can use them up only once. The mark of the deletion stays.
        """
        days = datetime.timedelta(DAYS_IN_RECENTLY_DELETED)
        due = instant(datetime.datetime.fromisoformat(self.stamp.time) - days)
        changes = []
        for row in await self.archive.under(DELETED):
            when, key = object_in(row), GAME + id_in(row.key)
            time, entry = when.get("again", when.get("time")), when.get("entry")
            if key in self.edits or not (isinstance(time, str) and isinstance(entry, int)):
                continue
            if time >= due or entry >= head.first:
                continue
            if "again" not in when:
                changes.append(Change(row.key, dump(when | {"again": self.stamp.time})))
            elif (item := await self.item(key)).versions.deleted:
                mark = Item(key, Versions(item.versions.copies))
                changes += [Change(row.key, None), Change(key, mark.text, item.revision)]
        return changes


def in_recently_deleted(game: Item) -> bool:
    return game.versions.deleted and bool(game.versions.replaced or game.damaged)


def summary_of(game: Item) -> Summary | None:
    """None if it is deleted, or if its events break the rules."""
    try:
        return summarise(game.record, replay(game.record)) if game.record else None
    except PegboardError:
        return None


def _listings(game: Item) -> dict[str, str]:
    if game.is_damaged:
        return {key: text for key, text in game.damaged.items() if key != game.key}
    return dict.fromkeys(listing_keys(game.record), "") if game.record else {}
