"""The board with its pegs."""

import asyncio
import math
from collections.abc import Sequence

import flet as ft

from pegboard.rules.game import Game, Track
from pegboard.rules.options import LAP
from pegboard.ui import theme
from pegboard.ui.widgets.board.drawing import BURNT, LETTERING, draw_board
from pegboard.ui.widgets.board.geometry import Geometry, long_board, traditional_board
from pegboard.ui.widgets.box import Box
from pegboard.ui.widgets.changes import Changes
from pegboard.ui.widgets.display import Display

_LEAP_MS = 440
_BACK_SCALE = 0.74
_LIFTED_SCALE = 1.8


class Pegs:
    """A side's two pegs. They keep their identity, so the back one is seen to leap the front."""

    def __init__(self, geometry: Geometry, side: int) -> None:
        self._geometry = geometry
        self._side = side
        self._track: Track | None = None
        self.front, self.back = self._peg(), self._peg()

    def show(self, track: Track, changes: Changes, moving: bool) -> bool:
        """Whether a peg has been lifted, and needs to be set down."""
        old, self._track = self._track, track
        if old and old[:2] == track[:2]:
            return False
        leapt = old is not None and track.back == old.front < track.front
        if leapt or (old and track.front == old.back < old.front):
            self.front, self.back = self.back, self.front
        lifted = leapt and moving
        behind = track.back if track.back < track.front else track.front - 1
        self._place(self.back, behind, _BACK_SCALE, changes, moving)
        self._place(self.front, track.front, _LIFTED_SCALE if lifted else 1, changes, moving)
        return lifted

    def _place(
        self, peg: ft.Container, score: int, scale: float, changes: Changes, moving: bool
    ) -> None:
        x, y = self._geometry.hole(self._side, score)
        half = (peg.width or 0) / 2
        changes.set(
            peg,
            left=x - half,
            top=y - half,
            scale=scale,
            animate_position=ft.Animation(_LEAP_MS * moving, ft.AnimationCurve.EASE_IN_OUT),
            animate_scale=_LEAP_MS // 2 * moving or 1,
        )

    def _peg(self) -> ft.Container:
        # A round, a square and a diamond head, each about as heavy to the eye.
        size = self._geometry.peg_size * (1, 0.92, 0.82)[self._side]
        return ft.Container(
            width=size,
            height=size,
            bgcolor=theme.SIDES[self._side].colour,
            border=ft.Border.all(max(1, size / 11), theme.CARD),
            border_radius=size / 2 if self._side == 0 else size / 8,
            rotate=math.pi / 4 if self._side == 2 else None,
            shadow=ft.BoxShadow(spread_radius=0.8, color=BURNT, offset=ft.Offset(0, 0.5)),
        )


class BoardView:
    def __init__(self, display: Display, box: Box, game: Game, traditional: bool) -> None:
        self._display = display
        lay_out = traditional_board if traditional else long_board
        geometry = lay_out(box.width, box.height, len(game.sides), game.rules)
        self._pegs = [Pegs(geometry, side) for side in game.sides]
        self._laps: list[ft.Text] = []
        if traditional and game.rules.target > LAP + 1:
            self._laps = [self._lap_label(geometry, side) for side in game.sides]
        self._label = ft.Semantics(
            container=True, content=ft.Container(width=box.width, height=box.height)
        )
        self.control = ft.Stack(
            [
                draw_board(geometry, box.width, box.height),
                *self._laps,
                *(peg for pegs in self._pegs for peg in (pegs.front, pegs.back)),
                self._label,
            ],
            clip_behavior=ft.ClipBehavior.NONE,
            **box.place,
        )

    def show_scores(self, label: str, laps: Sequence[str], changes: Changes) -> None:
        for control, lap in zip(self._laps, laps, strict=True):
            changes.set(control, value=lap)
        changes.set(self._label, label=label)

    def show_pegs(self, game: Game, changes: Changes) -> None:
        moving = not self._display.device.reduce_motion
        for pegs, track in zip(self._pegs, game.tracks, strict=True):
            if pegs.show(track, changes, moving):
                asyncio.get_running_loop().call_later(
                    _LEAP_MS / 2000, self._set_down, pegs.front, changes
                )

    def _set_down(self, peg: ft.Container, changes: Changes) -> None:
        if peg.scale == _LIFTED_SCALE:
            changes.set(peg, scale=1)
            changes.send()

    def _lap_label(self, geometry: Geometry, side: int) -> ft.Text:
        size = geometry.label_size
        first, last = geometry.hole(side, 1), geometry.hole(side, LAP)
        away = math.copysign(geometry.lane_width / 2 + size * 0.6, first.y - last.y)
        return ft.Text(
            left=geometry.hole(side, -1).x,
            top=first.y + away - size / 2,
            style=ft.TextStyle(
                self._display.fixed(size), 1, font_family=theme.BOLD, color=LETTERING
            ),
            semantics_label="",
        )
