"""Making a backup, a file for another player or a sheet of results."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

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
from pegboard.store.layout import GAME, MERGE, NOTE, PLAYER, TALLY, UNSAVED, id_in, place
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


class Gathered(NamedTuple):
    """What is to go into a file."""

    lines: list[str]
    ids: list[str]
    extras: Extras
    # By id, the text of games that cannot be read.
    damaged: dict[str, str]
    format: int
    # All that it is made from.
    rows: list[Item]


async def export_backup(app: App, pace: Pace) -> Export:
    async with app.paused():
        unsaved, notes = await app.archive.under(UNSAVED), await app.archive.items_under(NOTE)
        games: list[Item] = []
        async for row in app.archive.rows(GAME):
            await pace.step(tr("Reading games"), len(games))
            games.append(Item.read(row.key, row))
        found = await gather(app, pace, games, notes, set(), None)
    return replace(write(app, found), unsaved=tuple(unsaved))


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


async def gather(
    app: App,
    pace: Pace,
    games: Sequence[Item],
    notes: Mapping[str, Item],
    seated: set[str],
    is_theirs: Callable[[Item], bool] | None,
) -> Gathered:
    """With the names and merges of those `seated`, and of the games' players. For a file that is
    sent, `is_theirs` picks the tallies."""
    archive, sent = app.archive, is_theirs is not None

    def shared(item: Item) -> Versions:
        """What a device has replaced is its own business."""
        own = not (sent or item.versions.deleted or item.key.startswith(TALLY))
        rows.append(item)
        return item.versions if own else Versions(item.versions.copies)

    roster, rows = await archive.roster(), list[Item]()
    players, merges, tallies = [await archive.items_under(kind) for kind in (PLAYER, MERGE, TALLY)]
    tallies = {id: item for id, item in tallies.items() if is_theirs is None or is_theirs(item)}
    values = [value for item in tallies.values() for value in item.versions.values]
    lines: dict[str, str] = {}
    deleted: dict[str, Versions] = {}
    damaged: dict[str, str] = {}
    format = 1
    async for item in pace.over(games, tr("Checking games"), len(games)):
        if item.versions.deleted:
            deleted[item.id] = shared(item)
        elif item.record and summary_of(item):
            versions, names = shared(item), roster.seated(item.record.player_ids)
            record = replace(item.record, players=names, updated=versions.copies[0].updated)
            note = shared(notes[item.id]) if item.id in notes else Versions()
            lines[place(record)] = backup_line(FileGame(record, versions, note))
            format = max(format, format_for(record))
            values += [*versions.values, *versions.replaced]
        elif not sent:
            damaged[item.id] = item.text or ""
    # A merge that is not applied here may be elsewhere, so it travels with both its players.
    ids, more = set[str](), seated | {id for value in values for id in value["player_ids"]}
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
        {id: shared(item) for id, item in tallies.items()},
    )
    places = sorted(lines)
    return Gathered(
        [lines[at] for at in places], [*map(id_in, places)], extras, damaged, format, rows
    )


def write(app: App, found: Gathered) -> Export:
    lines, damaged = found.lines, found.damaged
    content = write_backup(lines, app.now, found.extras, damaged, found.format)
    remarks = _too_big(content, len(lines))
    if damaged:
        remarks.append(
            trn(
                "{count} damaged game went into the file as plain text.",
                "{count:,} damaged games went into the file as plain text.",
                len(damaged),
            )
        )
    return Export(content, len(lines), tuple(remarks))


def _too_big(content: bytes, games: int) -> list[str]:
    if len(content) > LARGEST_FILE or games > MOST_GAMES:
        return [tr("This file is over the limit for importing. Split it before you import it.")]
    return []
