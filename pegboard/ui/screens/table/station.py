"""One end of the table: its bar, its scores and its pad."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import flet as ft

from pegboard.app.models.table.keys import BAR_KEY, COLUMNS
from pegboard.app.models.table.model import End
from pegboard.app.parts import Key
from pegboard.rules.game import Game, Score
from pegboard.ui import theme
from pegboard.ui.screens.table.layout import Station
from pegboard.ui.screens.table.pad import Pad
from pegboard.ui.screens.table.plates import Flash, News, PlateView
from pegboard.ui.widgets.box import Box
from pegboard.ui.widgets.changes import Changes
from pegboard.ui.widgets.display import Display


class StationView:
    def __init__(
        self,
        display: Display,
        station: Station,
        near: bool,
        press: Callable[["StationView", Key, Box], Awaitable[None]],
    ) -> None:
        self.station = station
        self._end: End
        pressed, bar, alone = partial(press, self), station.bar, len(station.sides) == 1
        self._key_width = bar.width / COLUMNS * BAR_KEY
        middle = Box(self._key_width, 0, bar.width - 2 * self._key_width, bar.height)

        async def press_plate(nth: int, box: Box) -> None:
            await pressed(self._end.plates[nth].key, box)

        self._news = News(display, middle, near, lambda: pressed(self._end.news, middle))
        self._bar = Pad(display, bar, 1, pressed)
        self._pad = Pad(display, station.pad, station.rows, pressed)
        self._plates, self._flashes = [], {}
        for nth, side in enumerate(station.sides):
            box = station.plate(side)
            self._plates.append(
                PlateView(display, box, side, alone, partial(press_plate, nth, box))
            )
            over = middle if alone else Box(box.left, 0, box.width, bar.height)
            self._flashes[side] = Flash(
                display, Box(over.left, -14, over.width, over.height + 16), side
            )
        parts: list[Pad | News | PlateView | Flash] = [self._bar, self._news, *self._plates]
        parts += [self._pad, *self._flashes.values()]
        stack = ft.Stack([part.control for part in parts], clip_behavior=ft.ClipBehavior.NONE)
        self.control = ft.RotatedBox(2 * station.turned, stack, **station.box.place)

    def show_scores(self, game: Game, changes: Changes) -> None:
        for plate in self._plates:
            plate.show_scores(game, changes)

    def show_the_rest(self, end: End, problem: str, pad_live: bool, changes: Changes) -> None:
        self._end = end
        for view, plate in zip(self._plates, end.plates, strict=True):
            view.show_words(plate, changes)
        colour = theme.ALARM if problem else theme.GOLD if end.heed else theme.CHALK
        width = self.station.box.width - self._key_width * len(end.bar)
        self._news.show(problem or end.news.label, width, colour, problem or end.news.name, changes)
        pad = [
            placed
            if pad_live or not isinstance(placed.part, Key)
            else replace(placed, part=replace(placed.part, action=None))
            for placed in end.pad
        ]
        self._pad.show(pad, changes)
        self._bar.show(end.bar, changes)

    def flash(self, score: Score, side: int, changes: Changes) -> None:
        if side in self._flashes:
            self._flashes[side].show(score.points, changes)

    def clear_flashes(self, changes: Changes) -> None:
        """They lie over the news."""
        for flash in self._flashes.values():
            flash.clear(changes)
