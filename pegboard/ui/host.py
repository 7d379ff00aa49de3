"""What the screens may ask of wherever they are running: a server, a browser or a native app."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import flet as ft

from pegboard.store.base import Store
from pegboard.table.table import Table

Request = Literal["install", "update", "retry"]


@dataclass(frozen=True)
class Status:
    """How the phone app stands with its browser."""

    offline: Literal["fetching", "ready", "failed", "unavailable"] = "fetching"
    # Opened from the home screen, not in a tab.
    installed: bool = False
    # An iPhone or iPad.
    apple: bool = False
    # The browser will offer to install the app if asked.
    can_install: bool = False
    can_share: bool = False
    update_ready: bool = False
    # The browser has promised not to clear the saved games to make room.
    persistent: bool = False


class Browser:
    """The browser that the phone app is running in."""

    def __init__(self, ask: Callable[[Request], None]) -> None:
        self.ask = ask
        self.status = Status()
        self._watchers: list[Callable[[], None]] = []

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after each change of status, until the returned function is called."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def report(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            for watcher in list(self._watchers):
                watcher()


@dataclass(frozen=True)
class Host:
    # The process's one table. Raises `StoreError` if the saved games cannot be opened.
    table: Callable[[], Awaitable[Table]]
    # The address that another phone can open, if there is one.
    link: str | None = None
    # Where a served app receives large files; None where a picked file can be read directly.
    upload_folder: Path | None = None
    # Called when a page's connection has dropped, so that it comes back as a fresh session.
    forget: Callable[[ft.Page], Awaitable[None]] | None = None
    # Set in the phone app only.
    browser: Browser | None = None


def one_table(open_store: Callable[[], Store]) -> Callable[[], Awaitable[Table]]:
    """A `Host.table` that opens the store when first asked, and again only if that failed."""
    opened: list[Table] = []
    turn = asyncio.Lock()

    async def table() -> Table:
        async with turn:
            if not opened:
                first = Table(open_store())
                try:
                    await first.refresh()
                except BaseException:
                    await first.store.close()
                    raise
                opened.append(first)
        return opened[0]

    return table
