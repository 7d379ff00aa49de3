"""The offer to save a copy at the end of a match. The table imports this, so it is kept light."""

from typing import TYPE_CHECKING

import flet as ft

from pegboard.ui import kit

if TYPE_CHECKING:
    from pegboard.ui.app import App

MANY_GAMES = 20


async def backup_reminder(app: "App") -> list[ft.Control]:
    """Nothing, unless many finished games are in no backup."""
    if len(await app.table.archive.not_backed_up(MANY_GAMES)) < MANY_GAMES:
        return []
    return [kit.text(f"At least {MANY_GAMES} games are kept on this device and nowhere else.")]


async def offer_backup(app: "App") -> None:
    from pegboard.ui.data.saving import save_backup

    await save_backup(app)
