"""A file's bytes as games. Only this imports what decodes text."""

import codecs
from dataclasses import dataclass, field

from pegboard.app.progress import Pace, Progress
from pegboard.formats.backup import Extras, FileGame, plain_note, read_backup
from pegboard.formats.spreadsheet.code_pages import USUAL_CODE_PAGE, code_pages
from pegboard.formats.spreadsheet.reading import Spreadsheet, in_order_of_play
from pegboard.i18n import tr, trn


@dataclass(frozen=True)
class Incoming:
    name: str
    games: list[FileGame]
    extras: Extras = field(default_factory=Extras)
    # What was left out or assumed.
    remarks: tuple[str, ...] = ()
    is_sheet: bool = False
    by_code_page: bool = False


async def read_file(
    name: str,
    content: bytes,
    pace: Pace,
    day_first: bool | None = None,
    code_page: str = USUAL_CODE_PAGE,
) -> Incoming:
    """A backup is known by its content too, since a phone may drop or double a file's ending."""
    await pace.announce(Progress(tr("Reading the file")))
    # The name goes into the journal, and a file system may hand over one that is not text.
    name = name.encode(errors="replace").decode()
    start = content[:100].removeprefix(codecs.BOM_UTF8).lstrip()
    if name.lower().endswith(".json") or start.startswith(b"{"):
        backup = read_backup(content)
        read = pace.over(backup.games(), tr("Reading games"), len(backup.lines))
        damaged = trn(
            "The file also holds {count} damaged game, which cannot be imported.",
            "The file also holds {count:,} damaged games, which cannot be imported.",
            backup.damaged,
        )
        return Incoming(
            name, [g async for g in read], backup.extras, (damaged,) * bool(backup.damaged)
        )
    sheet = Spreadsheet(content, day_first, code_page)
    rows = [row async for row in pace.over(sheet.records(), tr("Checking rows"), len(sheet.rows))]
    games = [FileGame(row, note=plain_note(row.note)) for row in in_order_of_play(rows)]
    remarks = sheet.remarks
    if sheet.by_code_page:
        alphabet = code_pages()[code_page]
        remarks.append(tr("Read as {alphabet} Windows text: check the names.", alphabet=alphabet))
    return Incoming(name, games, Extras(), tuple(remarks), True, sheet.by_code_page)
