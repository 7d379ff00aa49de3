"""How to play: the list of chapters, and one chapter to read."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.ui import kit
from pegboard.ui.guide.chapters import CHAPTERS, OPENING
from pegboard.ui.guide.examples import draw
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App


class GuideScreen(Screen):
    title = "How to play"

    def body(self) -> list[ft.Control]:
        say = self.app.say
        return [
            kit.text(OPENING),
            *(
                kit.item(say(title), partial(self._read, nth), say(about), name=say(title))
                for nth, (title, about, _) in enumerate(CHAPTERS)
            ),
        ]

    async def _read(self, nth: int) -> None:
        await self.app.open(ChapterScreen(self.app, nth))


class ChapterScreen(Screen):
    def __init__(self, app: "App", nth: int) -> None:
        super().__init__(app)
        self._nth = nth
        self.title = CHAPTERS[nth].title

    def body(self) -> list[ft.Control]:
        parts = [draw(self.app, part, self.width) for part in CHAPTERS[self._nth].parts]
        for following in CHAPTERS[self._nth + 1 :][:1]:
            parts.append(
                kit.button(self.app.say(f"Next: {following.title}"), self._next, "primary")
            )
        return [kit.column(parts, 14)]

    async def _next(self) -> None:
        # In place of this one, so that Back always leads to the list.
        self.close()
        await self.app.open(ChapterScreen(self.app, self._nth + 1))
