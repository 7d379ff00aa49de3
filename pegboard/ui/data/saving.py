"""Making a backup or a spreadsheet, and handing it to the device."""

import datetime
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.telling import counted
from pegboard.rules.errors import PegboardError
from pegboard.table.exporting import Export, export_backup, export_sheet, note_backed_up
from pegboard.table.progress import Progress, Report
from pegboard.table.table import Table
from pegboard.ui import kit
from pegboard.ui.history.working import WorkingScreen

if TYPE_CHECKING:
    from pegboard.ui.app import App

Maker = Callable[[Table, Report], Awaitable[Export]]


class SavingScreen(WorkingScreen):
    def __init__(self, app: "App", title: str, make: Maker, name: str, advice: str) -> None:
        super().__init__(app)
        self.title = title
        self._make, self._name, self._advice = make, name, advice
        self._saved: Export | None = None
        self._picker = ft.FilePicker()

    def body(self) -> list[ft.Control]:
        if self.progress:
            return [self.progress_bar()]
        if self._saved is None:
            return [kit.text("Nothing has been saved."), kit.button("Try again", self.save)]
        lines = [
            kit.text(f"Saved {counted(self._saved.games, 'game')}", 22, bold=True),
            kit.text(f"Look among this device’s downloads for {self._name}."),
            *map(kit.text, self._saved.remarks),
        ]
        return [
            ft.Semantics(live_region=True, container=True, content=kit.panel(*lines)),
            kit.text(self._advice),
            # A browser does not say whether the download was allowed.
            kit.button("No file? Save it again", self.save),
        ]

    def footer(self) -> list[ft.Control]:
        return [kit.button("Done", None if self.progress else self.close, "primary")]

    async def save(self) -> None:
        if self.progress:
            return
        with self.working("Gathering the games") as report:
            export = await self._make(self.app.table, report)
            try:
                path = await self._picker.save_file(file_name=self._name, src_bytes=export.content)
            except (RuntimeError, TimeoutError) as error:
                raise PegboardError("This device would not save the file.") from error
            # Only a native app can tell that its dialog was cancelled.
            if path or self.app.page.web:
                self._saved = export
                await note_backed_up(self.app.table, export)


async def save_backup(app: "App") -> None:
    advice = (
        "Send it to yourself, or put it in a cloud folder, so that it outlasts this device. "
        "On another one, open History and bring it in."
    )
    name = f"pegboard-backup-{datetime.date.today()}.json"
    await _save(SavingScreen(app, "Save a backup", export_backup, name, advice))


async def save_sheet(app: "App") -> None:
    advice = "It has each game’s result. Only a backup has the score sheets too."
    name = f"pegboard-results-{datetime.date.today()}.csv"
    await _save(SavingScreen(app, "Save a spreadsheet", export_sheet, name, advice))


async def _save(screen: SavingScreen) -> None:
    screen.progress = Progress("Gathering the games")
    await screen.app.open(screen)
    screen.progress = None
    if not screen.gone:
        await screen.save()
