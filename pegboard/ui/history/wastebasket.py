"""A screen that opens games. One that is deleted can be put back until the screen is left."""

from typing import TYPE_CHECKING

import flet as ft

from pegboard.store.base import Row
from pegboard.table.past_games import undelete
from pegboard.ui import kit
from pegboard.ui.history.working import WorkingScreen

if TYPE_CHECKING:
    from pegboard.ui.app import App


class OpensGames(WorkingScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._deleted: list[tuple[str, list[Row]]] = []
        # Set whenever a game may have been changed from here, for a screen that is slow to load.
        self.stale = False

    async def open_game(self, game_id: str) -> None:
        # Its chart brings in a library that the list does not need.
        from pegboard.ui.history.game import GameScreen

        self.stale = True
        await self.app.open(GameScreen(self.app, game_id, self._keep))

    def footer(self) -> list[ft.Control]:
        if not self._deleted:
            return []
        name, _ = self._deleted[-1]
        said = kit.text(
            f"Deleted: {name}",
            self.app.fixed(17, 1.3),
            bold=True,
            max_lines=2,
            overflow=ft.TextOverflow.ELLIPSIS,
        )
        return [
            kit.panel(
                ft.Semantics(live_region=True, container=True, content=said),
                kit.button("Undo", self._put_back, "primary", name="Undo the deletion"),
            )
        ]

    def _keep(self, name: str, rows: list[Row]) -> None:
        self._deleted.append((name, rows))

    async def _put_back(self) -> None:
        if self._deleted and not self.app.bounces.off_the_table(self):
            name, rows = last = self._deleted[-1]
            await undelete(self.app.table, rows)
            self._deleted.remove(last)
            self.stale = True
            await self.load()
            self.tell(f"Put back: {name}")
