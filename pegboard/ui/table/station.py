"""One end of the table: its bar, its scores and its pad."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules.game import Game, Score
from pegboard.rules.telling import score_line
from pegboard.table.sitting import Sitting
from pegboard.ui import theme
from pegboard.ui.box import Box
from pegboard.ui.changes import Changes
from pegboard.ui.table import captions
from pegboard.ui.table.keys import Errand, Key, Keys, Mood, calculator_key
from pegboard.ui.table.layout import COLUMNS, Station
from pegboard.ui.table.pad import Pad
from pegboard.ui.table.plates import Flash, News, Plate

if TYPE_CHECKING:
    from pegboard.ui.app import App

_BAR_KEY = 1.1  # columns


class StationView:
    def __init__(
        self,
        app: "App",
        station: Station,
        near: bool,
        press: Callable[["StationView", Key, Box], object],
    ) -> None:
        self.station, self.near = station, near
        self.more: int | None = None
        pressed = partial(press, self)
        bar, first = station.bar, station.sides[0]
        self._key_width = bar.width / COLUMNS * _BAR_KEY

        def errand(does: Errand, box: Box, side: int) -> Callable[[], object]:
            return partial(pressed, Key(box, "", "", does, side), box)

        alone = len(station.sides) == 1
        middle = Box(self._key_width, 0, bar.width - 2 * self._key_width, bar.height)
        self._news = News(app, middle, near, errand("latest", middle, first))
        self._bar = Pad(app, bar, 1, pressed)
        self._pad = Pad(app, station.pad, station.rows, pressed)
        self._plates, self._flashes = [], {}
        for side in station.sides:
            box = station.plate(side)
            self._plates.append(Plate(app, box, side, alone, errand("sheet", box, side)))
            over = middle if alone else Box(box.left, 0, box.width, bar.height)
            self._flashes[side] = Flash(
                app, Box(over.left, -14, over.width, over.height + 16), side
            )
        parts: list[Pad | News | Plate | Flash] = [self._bar, self._news, *self._plates, self._pad]
        parts += self._flashes.values()
        stack = ft.Stack([part.control for part in parts], clip_behavior=ft.ClipBehavior.NONE)
        self.control = ft.RotatedBox(2 * station.turned, stack, **station.box.place)

    def show_scores(self, game: Game, changes: Changes) -> None:
        for plate in self._plates:
            plate.show_scores(game, changes)

    def show_words(
        self, sitting: Sitting, chances: tuple[float, ...], problem: str, changes: Changes
    ) -> None:
        game, sides = sitting.game, self.station.sides
        brief = captions.briefly(game)
        for side, plate in zip(sides, self._plates, strict=True):
            plate.show_words(sitting, brief, chances[side] if chances else None, changes)
        latest = captions.latest(sitting)
        outlook = partial(captions.outlook, sitting, brief, sides[0] if len(sides) == 1 else None)
        words = problem or f"{latest}\n{outlook()}"
        scores = score_line(game.side_names, game.scores)
        spoken = problem or f"{latest}. {scores}. {outlook(aloud=True)}"
        heed = sitting.notice or captions.no_last_card(game)
        colour = theme.ALARM if problem else theme.GOLD if heed else theme.CHALK
        keys = 3 if sitting.redos or len(sides) > 1 else 2
        width = self.station.box.width - self._key_width * keys
        self._news.show(captions.shortened(words, game), width, colour, spoken, changes)

    def flash(self, score: Score, side: int, changes: Changes) -> None:
        if side in self._flashes:
            self._flashes[side].show(score.points, changes)

    def clear_flashes(self, changes: Changes) -> None:
        """They lie over the news."""
        for flash in self._flashes.values():
            flash.clear(changes)

    def show_keys(self, sitting: Sitting, mood: Mood, changes: Changes) -> None:
        keys = Keys(sitting, self.station.sides, self.near, mood._replace(more=self.more))
        self._pad.show(keys.all(), changes)
        side = self.station.sides[0]

        def bar_key(left: float, label: str, does: Errand | None) -> Key:
            return Key(Box(left, 0, _BAR_KEY, 1), label, keys.name_at_this_end(label), does, side)

        bar = [
            bar_key(0, "Undo", "undo" if sitting.can_undo else None),
            bar_key(COLUMNS - _BAR_KEY, "Menu", "menu"),
        ]
        third = bar_key(COLUMNS - 2 * _BAR_KEY, "Redo", "redo")
        if sitting.redos:
            bar.append(third)
        elif len(self.station.sides) > 1:
            bar.append(calculator_key(third.cell, side))
        self._bar.show(bar, changes)
