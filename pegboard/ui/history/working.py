"""A screen with long work to do. It shows how far it is, and going back gives the work up."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import flet as ft

from pegboard.table.progress import SAVING, Progress, Report
from pegboard.ui import kit, theme
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App


class _LeftError(Exception):
    """Nobody is waiting for the work any more."""


class WorkingScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.progress: Progress | None = None
        self.gone = False

    def closed(self) -> None:
        self.gone = True

    @contextmanager
    def working(self, doing: str) -> Iterator[Report]:
        """While this lasts, `body` should show `progress_bar`."""
        self.progress = Progress(doing)
        self.refresh()
        try:
            with suppress(_LeftError):
                yield self._report
        finally:
            saved, self.progress = self.progress == SAVING, None
            self.refresh()
            if saved and self.gone:
                # A save that had begun has gone through, under the screen that is now on top.
                self.app.spawn(self.app.top.reload)

    def progress_bar(self) -> ft.Control:
        progress = self.progress or Progress("")
        share = progress.done / progress.total if progress.total else 0
        bar = ft.ProgressBar(share, bar_height=10, color=theme.ACCENT, bgcolor=theme.RULE)
        return kit.named(str(progress), kit.panel(kit.text(f"{progress}…"), bar))

    def _report(self, progress: Progress) -> None:
        if self.gone:
            raise _LeftError
        self.progress = progress
        self.refresh()
