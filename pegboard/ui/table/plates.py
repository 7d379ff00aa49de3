"""The parts of a station that are read: a side's score, the bar of news, and the flash."""

import asyncio
from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules.game import Game
from pegboard.rules.telling import SKUNKS, signed
from pegboard.table.sitting import Sitting
from pegboard.ui import kit, theme
from pegboard.ui.box import Box
from pegboard.ui.changes import Changes
from pegboard.ui.table import captions
from pegboard.ui.table.lettering import ems, fitted
from pegboard.ui.table.pad import lettering

if TYPE_CHECKING:
    from pegboard.ui.app import App

_FLASH_SECONDS = 1.1
_SMALLEST = 11


class Line:
    """One line of type in a fixed box. It shrinks to fit, and then trails off."""

    def __init__(
        self,
        app: "App",
        box: Box,
        largest: float,
        colour: str = theme.CHALK,
        align: ft.TextAlign = ft.TextAlign.START,
    ) -> None:
        self._app, self._box, self._largest, self._colour = app, box, largest, colour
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
        words, gold_tail = self._app.say(words), self._app.say(gold_tail)
        size = int(
            max(_SMALLEST, fitted([words + gold_tail], box.width, box.height, self._largest))
        )
        changes.set(
            self.control,
            value=words,
            size=self._app.fixed(size),
            color=colour or self._colour,
            top=box.top + (box.height - size * 1.15) / 2,
        )
        spans = self.control.spans
        if gold_tail != (spans[0].text if spans else ""):
            tail = ft.TextSpan(gold_tail, ft.TextStyle(color=theme.GOLD))
            changes.set(self.control, spans=[tail] if gold_tail else [])


class Plate:
    """A side's score and position. Tapping it opens the score sheet."""

    def __init__(self, app: "App", box: Box, side: int, alone: bool, press: kit.Action) -> None:
        self._app, self._side, self._alone = app, side, alone
        width, height = box.width, box.height
        centre = ft.TextAlign.CENTER
        if alone:
            tile = Box(2, 2, height * 1.45, height - 4)
            other = Box(width - height * 1.12, 0, height * 1.12 - 2, height)
            words = Box(tile.right + 7, 0, other.left - tile.right - 9, height)
            self._lines = [
                Line(app, _slice(words, 0.02, 0.54), height * 0.42),
                Line(app, _slice(words, 0.54, 0.96), height * 0.33, theme.FAINT_CHALK),
                Line(app, _slice(other, 0.02, 0.38), height * 0.3, theme.FAINT_CHALK, centre),
                Line(app, _slice(other, 0.36, 1), height * 0.54, theme.CHALK, centre),
            ]
        else:
            tile, words = (
                Box(2, height * 0.23, width - 4, height * 0.41),
                Box(2, 0, width - 4, height),
            )
            self._lines = [
                Line(app, _slice(words, 0, 0.23), height * 0.2, align=centre),
                Line(app, _slice(words, 0.64, 0.82), height * 0.16, theme.FAINT_CHALK, centre),
                Line(app, _slice(words, 0.82, 1), height * 0.16, theme.FAINT_CHALK, centre),
            ]
        self._score = Line(
            app, Box(tile.left + 3, tile.top, tile.width - 6, tile.height), 99, align=centre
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

    def show_words(
        self, sitting: Sitting, brief: Game, chance: float | None, changes: Changes
    ) -> None:
        side, game = self._side, sitting.game
        sign = theme.SIDES[side].sign
        crib = captions.whose_crib(brief, side)
        position = captions.position(brief, side)
        if chance is not None:
            position += f" · {min(max(chance, 0.01), 0.99):.0%} to win"
        if self._alone:
            title, below, other_name, _ = self._lines
            counting = captions.is_counting(game, side)
            ink = theme.GOLD if counting or game.winner is not None else theme.CHALK
            tail = f" · {crib}" if crib and not counting else ""
            title.show(captions.title(brief, side), changes, ink, tail)
            below.show(f"{position} ›", changes)
            other_name.show(brief.side_names[1 - side], changes)
        else:
            title, first, second = self._lines
            deals = game.deal.dealer == side and game.winner is None
            title.show(f"{sign} {brief.players[side]}", changes, gold_tail=" crib" * deals)
            match = captions.match_score(sitting, side).partition("–")[0]
            needs = captions.needs(game, side) if game.winner is None else ""
            first.show(" · ".join(filter(None, [needs, match])), changes)
            threat = captions.skunk_threat(game, side) or SKUNKS[game.skunks[side]]
            second.show(threat or f"{captions.last_score(game, side)} ›", changes)
            position = " · ".join(filter(None, [position, threat, match]))
        heading = captions.title(brief, side) if captions.is_counting(game, side) else ""
        if game.winner is not None:
            heading = captions.title(game, side)
        said = [
            f"{game.side_names[side]}: score sheet",
            f"{game.scores[side]}",
            heading,
            crib,
            position,
        ]
        changes.set(self._spoken, label=self._app.say(". ".join(filter(None, said))))


class News:
    """Two lines: what just happened, and what matters next. Tapping it offers to put it right."""

    def __init__(self, app: "App", box: Box, announce: bool, press: kit.Action) -> None:
        self._app, self._box = app, box
        self._words = ft.Text(text_align=ft.TextAlign.CENTER, style=lettering(), max_lines=3)
        self.control = ft.Container(
            kit.tappable(self._words, press, alignment=ft.Alignment.CENTER), **box.place
        )
        assert isinstance(self.control.content, ft.Semantics)
        self.control.content.live_region = announce

    def show(self, words: str, width: float, colour: str, spoken: str, changes: Changes) -> None:
        words, height = self._app.say(words), self._box.height - 2
        size = fitted(words.split("\n"), width - 4, height, max(20, height * 0.4))
        if size < 13:
            # Too long for its lines, so let it wrap over three.
            words = words.replace("\n", " · ")
            size = min(height / 3.45, (width - 4) * 2.6 / ems(words))
        changes.set(self.control, width=width)
        changes.set(
            self._words,
            value=words,
            size=self._app.fixed(int(size)),
            color=colour,
            semantics_label=self._app.say(spoken),
        )


class Flash:
    """A large "+2" for a moment. Quick taps line up, so that each is seen to count."""

    def __init__(self, app: "App", box: Box, side: int) -> None:
        self._app, self._box = app, box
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
        changes.set(self._words, value=words, size=self._app.fixed(int(size)))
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
