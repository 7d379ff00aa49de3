"""Games for one opponent, and a record of what each has had."""

import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from pegboard.app.app import App, Result
from pegboard.app.files.exporting import Export, gather, write
from pegboard.app.progress import Pace
from pegboard.formats.backup import Letter
from pegboard.history.merging import digest
from pegboard.i18n import tr
from pegboard.store.archive import Archive
from pegboard.store.items import Item
from pegboard.store.layout import GAME, NOTE, PLAYER, SENT, dump, id_in, object_in
from pegboard.store.transaction import Transaction


def mark_of(text: str | None) -> int:
    """Enough to tell that a row has changed, without reading it."""
    return zlib.crc32((text or "").encode())


@dataclass(frozen=True)
class Sent:
    """What one player has been sent, or has sent here."""

    # Its letters are numbered, so that they can tell when one is missing.
    series: str = ""
    number: int = 0
    # By key.
    marks: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    async def to(cls, archive: Archive, player: str) -> Self:
        ids = (await archive.roster()).ids_of(player)
        found = cls()
        for row in await archive.store.read([SENT + id for id in reversed(ids)]):
            match object_in(row):
                case {"series": str(series), "number": int(number), "marks": dict(marks)}:
                    found = cls(series, number, {**found.marks, **marks})
        return found

    @property
    def text(self) -> str:
        return dump({"series": self.series, "number": self.number, "marks": self.marks})


class Parcel(NamedTuple):
    export: Export
    # Besides its games: deletions, renames and tallies that they have not had.
    changes: int
    notes: int
    # Once it has gone.
    sent: "MarkSent"


@dataclass(frozen=True)
class MarkSent:
    player: str
    letter: Letter
    marks: Mapping[str, int] = field(repr=False)

    async def apply(self, app: App, change: Transaction) -> Result:
        before = await Sent.to(app.archive, self.player)
        number = max(before.number, self.letter.number)
        now = Sent(self.letter.series, number, {**before.marks, **self.marks})
        await change.set(SENT + (await app.archive.roster()).resolve(self.player), now.text)
        return Result()


async def parcel_for(
    app: App,
    pace: Pace,
    player: str,
    *,
    unsent: bool = False,
    only: Collection[str] | None = None,
    since: str = "",
    notes: bool = True,
    numbered: bool = True,
) -> Parcel:
    """All of a player's games; or those `unsent`, or `only` these ids, or those that were played,
    changed or deleted `since` a day."""
    archive = app.archive
    async with app.paused():
        ids, had = {*(await archive.roster()).ids_of(player)}, await Sent.to(archive, player)
        noted = await archive.items_under(NOTE) if notes else {}
        games: list[Item] = []
        # A rename has no day, so it goes even if none of that player's games does.
        seated = {id_in(key) for key in had.marks if key.startswith(PLAYER)}
        looked = 0
        async for row in archive.rows(GAME):
            await pace.step(tr("Checking games"), looked := looked + 1)
            note = noted.get(id_in(row.key))
            is_known = had.marks.get(row.key) == mark_of(row.text) and (
                note is None or had.marks.get(note.key) == mark_of(note.text)
            )
            if (unsent and is_known) or (only is not None and id_in(row.key) not in only):
                continue
            if row.key not in had.marks and not any(id in row.text for id in ids):
                continue
            item = Item.read(row.key, row)
            # One that they have, and that has been given to someone else since, goes too.
            if _seats(item, ids) or row.key in had.marks:
                seated.update(id for value in item.versions.values for id in value["player_ids"])
                games += [item] * _is_since(since, item, note)
        found = await gather(app, pace, games, noted, seated, lambda tally: _seats(tally, ids))
    marks = {item.key: mark_of(item.text) for item in found.rows}
    whole = only is None and not since and not (unsent and had.marks)
    letter = Letter(had.series or digest([app.transaction().stamp, player]), had.number + 1, whole)
    extras = replace(found.extras, to=player, letter=letter if numbered else None)
    new = [key for key, mark in marks.items() if had.marks.get(key) != mark]
    changes = len(found.extras.deleted) + sum(not key.startswith((GAME, NOTE)) for key in new)
    with_notes = sum(bool(noted[id].shown[0]["text"]) for id in found.ids if id in noted)
    export = write(app, found._replace(extras=extras))
    return Parcel(export, changes, with_notes, MarkSent(player, letter, marks))


def _seats(item: Item, ids: set[str]) -> bool:
    return any(ids.intersection(copy.value["player_ids"]) for copy in item.versions.copies)


def _is_since(day: str, game: Item, note: Item | None) -> bool:
    copies = [*game.versions.copies, *(note.versions.copies if note else ())]
    return any(max(copy.value.get("date", ""), copy.updated) >= day for copy in copies)
