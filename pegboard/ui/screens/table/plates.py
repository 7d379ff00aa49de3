"""The parts of a station that are read: a side's score, the bar of news, and the flash."""

import asyncio

import flet as ft

from pegboard.app.models.table.model import Plate
from pegboard.rules.game import Game
from pegboard.text.game import signed
from pegboard.ui import theme
from pegboard.ui.screens.table.pad import lettering
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.box import Box
from pegboard.ui.widgets.changes import Changes
from pegboard.ui.widgets.display import Display
from pegboard.ui.widgets.lettering import ems, fitted

_FLASH_SECONDS = 1.1
_SMALLEST = 11


class Line:
    """One line of type in a fixed box. It shrinks to fit, and then trails off."""

    def __init__(
        self,
        display: Display,
        box: Box,
        largest: float,
        colour: str = theme.CHALK,
        align: ft.TextAlign = ft.TextAlign.START,
    ) -> None:
        self._display, self._box, self._largest, self._colour = display, box, largest, colour
        self.control = ft.Text(
            style=lettering(colour),
            text_align=align,
            max_lines=1,
            overflow=ft.TextOverflow.ELLIPSIS,
            left=box.left,
            width=box.width,
        )

    def show(self, words: str, changes: Changes, colour: str = "", gold_tail: str = "") -> None:
        box = self._box
        size = int(
            max(_SMALLEST, fitted([words + gold_tail], box.width, box.height, self._largest))
        )
        changes.set(
            self.control,
            value=words,
            size=self._display.fixed(size),
            color=colour or self._colour,
            top=box.top + (box.height - size * 1.15) / 2,
        )
        spans = self.control.spans
        if gold_tail != (spans[0].text if spans else ""):
            tail = ft.TextSpan(gold_tail, ft.TextStyle(color=theme.GOLD))
            changes.set(self.control, spans=[tail] if gold_tail else [])


class PlateView:
    """A side's score and position. Tapping it opens the score sheet."""

    def __init__(
        self, display: Display, box: Box, side: int, alone: bool, press: kit.Action
    ) -> None:
        self._side, self._alone = side, alone
        width, height = box.width, box.height
        centre = ft.TextAlign.CENTER
        if alone:
            tile = Box(2, 2, height * 1.45, height - 4)
            other = Box(width - height * 1.12, 0, height * 1.12 - 2, height)
            words = Box(tile.right + 7, 0, other.left - tile.right - 9, height)
            self._lines = [
                Line(display, _slice(words, 0.02, 0.54), height * 0.42),
                Line(display, _slice(words, 0.54, 0.96), height * 0.33, theme.FAINT_CHALK),
                Line(display, _slice(other, 0.02, 0.38), height * 0.3, theme.FAINT_CHALK, centre),
                Line(display, _slice(other, 0.36, 1), height * 0.54, theme.CHALK, centre),
            ]
        else:
            tile, words = (
                Box(2, height * 0.23, width - 4, height * 0.41),
                Box(2, 0, width - 4, height),
            )
            self._lines = [
                Line(display, _slice(words, 0, 0.23), height * 0.2, align=centre),
                Line(display, _slice(words, 0.64, 0.82), height * 0.16, theme.FAINT_CHALK, centre),
                Line(display, _slice(words, 0.82, 1), height * 0.16, theme.FAINT_CHALK, centre),
            ]
        self._score = Line(
            display, Box(tile.left + 3, tile.top, tile.width - 6, tile.height), 99, align=centre
        )
        radius = tile.height / 2.2 if side == 0 else 6
        colour = theme.SIDES[side].colour
        face = ft.Stack(
            [
                ft.Container(bgcolor=colour, border_radius=radius, **tile.place),
                *(line.control for line in (self._score, *self._lines)),
            ],
            width=width,
            height=height,
        )
        self._spoken = ft.Semantics(exclude_semantics=True, content=face)
        self.control = ft.Container(kit.tappable(self._spoken, press), **box.place)

    def show_scores(self, game: Game, changes: Changes) -> None:
        self._score.show(str(game.scores[self._side]), changes)
        if self._alone:
            self._lines[-1].show(str(game.scores[1 - self._side]), changes)

    def show_words(self, plate: Plate, changes: Changes) -> None:
        title, first, second = self._lines[:3]
        if self._alone:
            ink = theme.GOLD if plate.lit else theme.CHALK
            title.show(plate.title, changes, ink, plate.crib and f" · {plate.crib}")
            first.show(f"{plate.lines[0]} ›", changes)
        else:
            name = f"{theme.SIDES[self._side].sign} {plate.title}"
            title.show(name, changes, gold_tail=plate.crib and f" {plate.crib}")
            first.show(plate.lines[0], changes)
        second.show(plate.lines[1], changes)
        changes.set(self._spoken, label=plate.key.name)


class News:
    """Two lines: what just happened, and what matters next. Tapping it offers to put it right."""

    def __init__(self, display: Display, box: Box, announce: bool, press: kit.Action) -> None:
        self._display, self._box = display, box
        self._words = ft.Text(text_align=ft.TextAlign.CENTER, style=lettering(), max_lines=3)
        self.control = ft.Container(
            kit.tappable(self._words, press, alignment=ft.Alignment.CENTER), **box.place
        )
        assert isinstance(self.control.content, ft.Semantics)
        self.control.content.live_region = announce

    def show(self, words: str, width: float, colour: str, spoken: str, changes: Changes) -> None:
        height = self._box.height - 2
        size = fitted(words.split("\n"), width - 4, height, max(20, height * 0.4))
        if size < 13:
            # Too long for its lines, so let it wrap over three.
            words = words.replace("\n", " · ")
            size = min(height / 3.45, (width - 4) * 2.6 / ems(words))
        changes.set(self.control, width=width)
        changes.set(
            self._words,
            value=words,
            size=self._display.fixed(int(size)),
            color=colour,
            semantics_label=spoken,
        )


class Flash:
    """A large "+2" for a moment. Quick taps line up, so that each is seen to count."""

    def __init__(self, display: Display, box: Box, side: int) -> None:
        self._display, self._box = display, box
        self._recent: list[str] = []
        self._fading: asyncio.TimerHandle | None = None
        self._words = ft.Text(style=lettering(), no_wrap=True)
        badge = ft.Container(
            self._words,
            bgcolor=theme.SIDES[side].colour,
            border=ft.Border.all(2, theme.CHALK),
            border_radius=14,
            padding=ft.Padding.symmetric(horizontal=14),
        )
        self._badge = ft.Container(badge, alignment=ft.Alignment.CENTER, opacity=0)
        self.control = ft.Container(self._badge, ignore_interactions=True, **box.place)

    def show(self, points: int, changes: Changes) -> None:
        self._recent = [*self._recent[-2:], signed(points)]
        words = " ".join(self._recent)
        size = fitted([words], self._box.width - 34, self._box.height - 4, 99)
        changes.set(self._words, value=words, size=self._display.fixed(int(size)))
        changes.set(self._badge, opacity=1)
        if self._fading:
            self._fading.cancel()
        self._fading = asyncio.get_running_loop().call_later(_FLASH_SECONDS, self.clear, changes)

    def clear(self, changes: Changes) -> None:
        self._recent = []
        changes.set(self._badge, opacity=0)
        changes.send()


def _slice(box: Box, top: float, bottom: float) -> Box:
    return Box(box.left, box.top + box.height * top, box.width, box.height * (bottom - top))
