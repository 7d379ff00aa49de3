"""A game in words: the players' own note on it, and its story to send to someone."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules.record import Record
from pegboard.table.past_games import set_note
from pegboard.ui import kit
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App


class NoteScreen(Screen):
    title = "Note"

    def __init__(self, app: "App", record: Record) -> None:
        super().__init__(app)
        self._id, self._note = record.id, record.note

    def body(self) -> list[ft.Control]:
        field = kit.field(
            "Note",
            self._note,
            partial(setattr, self, "_note"),
            multiline=True,
            min_lines=3,
            max_lines=6,
            capitalization=ft.TextCapitalization.SENTENCES,
        )
        return [ft.Container(field, padding=ft.Padding.only(top=8))]

    def footer(self) -> list[ft.Control]:
        return [kit.button("Save", self._save, "primary")]

    async def _save(self) -> None:
        if not self.app.bounces.off_the_table(self):
            await set_note(self.app.table, self._id, self._note)
            self.close()


class ShareScreen(Screen):
    title = "Share as text"

    def __init__(self, app: "App", story: str) -> None:
        super().__init__(app)
        self._story = story
        # Safari shares and copies only within the tap itself, so the browser does both.
        self._send = ft.ShareText(story, subject=story.partition("\n")[0])
        self._copy = ft.CopyToClipboard(story)

    def body(self) -> list[ft.Control]:
        return [kit.panel(kit.text(self._story, 17))]

    def footer(self) -> list[ft.Control]:
        copied = partial(self.tell, "Copied. Paste it into a message.")
        keys = [
            kit.button("Copy", copied, client_action=self._copy, expand=True),
            kit.button("Send", self.refresh, "primary", client_action=self._send, expand=True),
        ]
        return [kit.row(keys)]
