"""Getting games out of this device, and into it."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.telling import counted
from pegboard.ui import kit
from pegboard.ui.data.saving import save_backup, save_sheet
from pegboard.ui.history import ways
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App


class DataScreen(Screen):
    title = "Backups"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._due = 0

    async def load(self) -> None:
        self._due = len(await self.app.table.archive.not_backed_up())

    def body(self) -> list[ft.Control]:
        app = self.app
        state = "Every finished game is in a backup."
        if self._due:
            state = f"Not in any backup yet: {counted(self._due, 'game')}."
        return [
            kit.panel(
                kit.text(state, bold=True),
                kit.text(
                    "A backup is one file with every game in it. Keep it somewhere else, "
                    "or use it to move to another phone or computer."
                ),
                kit.button("Save a backup", partial(save_backup, app), "primary"),
            ),
            kit.item(
                "Bring games in", partial(ways.bring_in, app), "From a backup or a spreadsheet"
            ),
            kit.item(
                "Save a spreadsheet",
                partial(save_sheet, app),
                "Results only, for Excel, Numbers or Google Sheets",
            ),
        ]
