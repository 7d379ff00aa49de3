"""Bringing games in from a file: choose it, see what it would add, then add it."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.formats.limits import LIMITS
from pegboard.formats.spreadsheet.dates import AmbiguousDatesError
from pegboard.formats.spreadsheet.grid import CODE_PAGES, USUAL_CODE_PAGE, CodePageError
from pegboard.history.telling import counted, day
from pegboard.rules.errors import PegboardError, quoted
from pegboard.store.base import ConflictError
from pegboard.table.importing import Plan, carry_out, plan_file
from pegboard.table.progress import SAVING
from pegboard.ui import kit, theme
from pegboard.ui.data.picking import Picker
from pegboard.ui.history.working import WorkingScreen

if TYPE_CHECKING:
    from pegboard.ui.app import App

_HOW = (
    (
        "From another phone or computer",
        "On that one, open History, then Backups, and save a backup. "
        "Send the file to this one, and choose it here.",
    ),
    (
        "From your own spreadsheet",
        "Save it as CSV. It needs a Date column, and either a column of scores under each "
        "player’s name, or Player 1, Player 2, Score 1 and Score 2.",
    ),
)


class ImportScreen(WorkingScreen):
    title = "Bring games in"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._picker = Picker(app, self._picked)
        self._name, self._content = "", b""
        self._day_first: bool | None = None
        self._code_page = USUAL_CODE_PAGE
        # What came of checking the file, once there is one.
        self._outcome: Plan | PegboardError | None = None
        self._done = False

    def body(self) -> list[ft.Control]:
        outcome = self._outcome
        if self.progress:
            return [self.progress_bar()]
        if outcome is None:
            how = [kit.panel(kit.heading(title), kit.text(text)) for title, text in _HOW]
            return [*how, kit.note(f"Games that are here already are not added twice. {LIMITS}")]
        if isinstance(outcome, AmbiguousDatesError):
            return self._which_dates(outcome)
        if isinstance(outcome, PegboardError):
            refusal = self._said("This file cannot be used", [str(outcome), "Nothing was changed."])
            return [refusal, *self._code_pages(isinstance(outcome, CodePageError))]
        if self._done:
            return [self._said("The games are in", outcome.preview())]
        title = "This file has" if outcome.changes else "Nothing to add"
        return [self._said(title, outcome.preview()), *self._code_pages(outcome.by_code_page)]

    def footer(self) -> list[ft.Control]:
        plan = self._outcome
        if self.progress:
            return [kit.button("Cancel", None if self.progress == SAVING else self.close)]
        if self._done:
            return [kit.button("Done", self.close, "primary")]
        if isinstance(plan, Plan) and plan.changes:
            label = f"Add {counted(plan.added, 'game')}" if plan.added else "Bring them up to date"
            return [kit.button(label, partial(self._add, plan), "primary")]
        label = "Choose another file" if plan else "Choose a file"
        return [kit.button(label, self.refresh, "primary", client_action=self._picker.action)]

    def _said(self, title: str, lines: list[str]) -> ft.Control:
        name = kit.note(self._name, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
        whole = kit.panel(name, kit.text(title, 22, bold=True), *map(kit.text, lines))
        if isinstance(self._outcome, PegboardError):
            whole.border = ft.Border.all(2, theme.SIDE_INKS[0])
        return ft.Semantics(live_region=True, container=True, content=whole)

    def _which_dates(self, doubt: AmbiguousDatesError) -> list[ft.Control]:
        readings = {True: doubt.day_first, False: doubt.month_first}
        return [
            kit.heading(f"Which day is {quoted(doubt.cell)}?"),
            kit.text("The other dates in the sheet will be read the same way."),
            *(
                kit.button(day(date), partial(self._check_with, day_first, self._code_page))
                for day_first, date in readings.items()
            ),
        ]

    def _code_pages(self, wanted: bool) -> list[ft.Control]:
        pick = partial(self._check_with, self._day_first)
        return [kit.choice("Alphabet", CODE_PAGES, self._code_page, pick)] if wanted else []

    async def _picked(self, file: ft.FilePickerFile) -> None:
        if self.progress or self.gone:
            return
        self._name = file.name
        with self.working("Fetching the file"):
            try:
                self._content = await self._picker.content(file)
            except PegboardError as error:
                self._outcome = error
                return
            self._outcome = None
        await self._check_with(None, USUAL_CODE_PAGE)

    async def _check_with(self, day_first: bool | None, code_page: str) -> None:
        if self.progress:
            return
        self._day_first, self._code_page = day_first, code_page
        with self.working("Reading the file") as report:
            try:
                self._outcome = await plan_file(
                    self.app.table, self._name, self._content, report, day_first, code_page
                )
            except PegboardError as error:
                self._outcome = error

    async def _add(self, plan: Plan) -> None:
        if self.progress or self._done or self.app.bounces.off_the_table(self):
            return
        try:
            with self.working(SAVING.doing) as report:
                await carry_out(self.app.table, plan, report)
                self._done = True
        except ConflictError:
            await self._check_with(self._day_first, self._code_page)
            raise
