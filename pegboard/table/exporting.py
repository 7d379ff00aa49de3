"""Making a backup or a sheet of results, and knowing when a backup is due."""

from dataclasses import asdict, dataclass, field

from pegboard.formats.backup import backup_line, write_backup
from pegboard.formats.limits import LARGEST_FILE, MOST_GAMES
from pegboard.formats.spreadsheet.writing import SheetWriter
from pegboard.history.telling import counted
from pegboard.store.base import Change, Row
from pegboard.store.layout import DamagedGameError, id_in, place, stored_game
from pegboard.table.progress import Pace, Report, read_history, silently
from pegboard.table.table import Table, now


@dataclass(frozen=True)
class Export:
    content: bytes
    games: int
    remarks: list[str]
    # The marks on games that no earlier backup has, for `note_backed_up` to clear.
    unsaved: list[Row] = field(default_factory=list)


async def export_backup(table: Table, report: Report = silently) -> Export:
    pace = Pace(report)
    lines: list[tuple[str, str]] = []
    damaged: dict[str, str] = {}
    async with table.paused():
        unsaved = await table.archive.not_backed_up()
        async for row in table.archive.rows("game/"):
            await pace.step("Checking games", len(lines))
            try:
                record = stored_game(row).record
                lines.append((place(record), backup_line(record)))
            except DamagedGameError:
                damaged[id_in(row.key)] = row.text
    games = [line for _, line in sorted(lines)]
    content = write_backup(games, now(), asdict(table.settings), damaged)
    remarks = _too_big(content, len(games))
    if damaged:
        remarks.append(f"{counted(len(damaged), 'damaged game')} went into the file as plain text.")
    return Export(content, len(games), remarks, unsaved)


async def export_sheet(table: Table, report: Report = silently) -> Export:
    pace = Pace(report)
    games, damaged = await read_history(table.archive, pace)
    finished = [game for game in games if game.winner is not None]
    sheet = SheetWriter(finished)
    async for game in pace.over(finished, "Writing rows", len(finished)):
        sheet.add(game)
    content = sheet.content()
    remarks = _too_big(content, len(finished))
    for number, kind in ((len(games) - len(finished), "unfinished"), (len(damaged), "damaged")):
        if number:
            remarks.append(f"Left out: {counted(number, f'{kind} game')}. A backup has everything.")
    return Export(content, len(finished), remarks)


async def note_backed_up(table: Table, export: Export) -> None:
    """Call once the file is saved. A game that has changed since it was made is still due."""
    async with table.paused():
        covered = set(export.unsaved) & set(await table.archive.not_backed_up())
        await table.store.write([Change(row.key, None, row.revision) for row in covered])


def _too_big(content: bytes, games: int) -> list[str]:
    if len(content) > LARGEST_FILE or games > MOST_GAMES:
        return ["This file is over the limit for importing. Split it before you import it."]
    return []
