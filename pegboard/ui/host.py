"""What the screens may ask of wherever they are running: a server, a browser or a native app."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

import flet as ft

from pegboard.table.table import Table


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
