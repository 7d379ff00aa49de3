"""Making a backup, a file for another player or a sheet of results."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from pegboard.app.app import App, Result
from pegboard.app.progress import Pace
from pegboard.app.queries import read_history
from pegboard.formats.backup import Extras, FileGame, backup_line, format_for, write_backup
from pegboard.formats.limits import LARGEST_FILE, MOST_GAMES
from pegboard.formats.spreadsheet.writing import SheetWriter
from pegboard.history.merging import Versions
from pegboard.i18n import tr, trn
from pegboard.rules.record import LONGEST_NOTE
from pegboard.store.base import Change, Row
from pegboard.store.items import Item
from pegboard.store.layout import GAME, MERGE, NOTE, PLAYER, TALLY, UNSAVED, place
from pegboard.store.transaction import Transaction, summary_of


@dataclass(frozen=True)
class Export:
    content: bytes
    games: int
    remarks: tuple[str, ...]
    # The marks on games that no earlier backup has.
    unsaved: tuple[Row, ...] = ()


@dataclass(frozen=True)
class MarkBackedUp:
    """Once the file is saved. A game that has changed since it was made is still due."""

    unsaved: tuple[Row, ...]

    async def apply(self, app: App, change: Transaction) -> Result:
        covered = set(self.unsaved) & set(await app.archive.under(UNSAVED))
        change.extra += [Change(row.key, None, row.revision) for row in covered]
        return Result()


async def export_backup(app: App, pace: Pace) -> Export:
    return await _export(app, pace, lambda item: True, set(), sent=False)


async def export_games(app: App, pace: Pace, player: str | None, since: str = "") -> Export:
    """For another player: their games that were played, changed or deleted since a day."""
    ids = set((await app.archive.roster()).ids_of(player)) if player else None
    notes = await app.archive.items_under(NOTE)
    seated: set[str] = set()

    def wanted(item: Item) -> bool:
        copies = [*item.versions.copies, *notes.get(item.id, item).versions.copies]
        theirs = ids is None or any(ids & set(c.value.get("player_ids", ())) for c in copies)
        if theirs:
            # A rename has no day, so it goes even if none of that player's games does.
            seated.update(id for value in item.versions.values for id in value["player_ids"])
        if item.key.startswith(TALLY):
            return theirs
        days = (day for copy in copies for day in (copy.value.get("date", ""), copy.updated))
        return theirs and any(day >= since for day in days)

    return await _export(app, pace, wanted, seated, sent=True)


async def export_sheet(app: App, pace: Pace) -> Export:
    games, damaged = await read_history(app.archive, pace, notes=True)
    finished = [game for game in games if game.winner is not None]
    sheet = SheetWriter(finished)
    async for game in pace.over(finished, tr("Writing rows"), len(finished)):
        # Two notes that conflict can be longer together than a sheet may bring back in.
        sheet.add(replace(game, note=game.note[:LONGEST_NOTE]))
    content = sheet.content()
    remarks = _too_big(content, len(finished))
    if unfinished := len(games) - len(finished):
        remarks.append(
            trn(
                "Left out: {count} unfinished game. A backup has everything.",
                "Left out: {count:,} unfinished games. A backup has everything.",
                unfinished,
            )
        )
    if await app.archive.tallies():
        remarks.append(tr("Left out: the tallies from before Pegboard. A backup has everything."))
    if damaged:
        remarks.append(
            trn(
                "Left out: {count} damaged game. A backup has everything.",
                "Left out: {count:,} damaged games. A backup has everything.",
                len(damaged),
            )
        )
    return Export(content, len(finished), tuple(remarks))


async def _export(
    app: App, pace: Pace, wanted: Callable[[Item], bool], seated: set[str], sent: bool
) -> Export:
    """The names and merges of those `seated` go too, with those of the games' players."""

    def shared(item: Item) -> Versions:
        """What a device has replaced is its own business."""
        return Versions(item.versions.copies) if sent or item.versions.deleted else item.versions

    archive = app.archive
    lines: list[tuple[str, str]] = []
    deleted: dict[str, Versions] = {}
    damaged: dict[str, str] = {}
    format = 1
    async with app.paused():
        unsaved, roster = await archive.under(UNSAVED), await archive.roster()
        notes, players, merges = [await archive.items_under(kind) for kind in (NOTE, PLAYER, MERGE)]
        tallies = [item for item in (await archive.items_under(TALLY)).values() if wanted(item)]
        seated.update(
            id for item in tallies for v in item.versions.values for id in v["player_ids"]
        )
        async for row in archive.rows(GAME):
            await pace.step(tr("Checking games"), len(lines))
            item = Item.read(row.key, row)
            if not wanted(item):
                continue
            if item.versions.deleted:
                deleted[item.id] = shared(item)
            elif item.record and summary_of(item):
                names, updated = (
                    roster.seated(item.record.player_ids),
                    item.versions.copies[0].updated,
                )
                record = replace(item.record, players=names, updated=updated)
                note = shared(notes[item.id]) if item.id in notes else Versions()
                lines.append((place(record), backup_line(FileGame(record, shared(item), note))))
                format = max(format, format_for(record))
                values = (*item.versions.values, *shared(item).replaced)
                seated.update(id for value in values for id in value["player_ids"])
            elif not sent:
                damaged[item.id] = row.text
    # A merge that is not applied here may be elsewhere, so it travels with both its players.
    ids, more = set[str](), seated
    while more:
        ids |= more
        more = {
            each for id in more for each in (*roster.ids_of(id), roster.merges.get(id, id))
        } - ids
    extras = Extras(
        sent,
        {id: shared(players[id]) for id in sorted(ids) if id in players},
        {id: shared(merges[id]) for id in sorted(ids) if id in merges},
        deleted,
        {} if sent else asdict(app.settings),
        {item.id: Versions(item.versions.copies) for item in tallies},
    )
    content = write_backup([line for _, line in sorted(lines)], app.now, extras, damaged, format)
    remarks = _too_big(content, len(lines))
    if damaged:
        remarks.append(
            trn(
                "{count} damaged game went into the file as plain text.",
                "{count:,} damaged games went into the file as plain text.",
                len(damaged),
            )
        )
    return Export(content, len(lines), tuple(remarks), () if sent else tuple(unsaved))


def _too_big(content: bytes, games: int) -> list[str]:
    if len(content) > LARGEST_FILE or games > MOST_GAMES:
        return [tr("This file is over the limit for importing. Split it before you import it.")]
    return []
