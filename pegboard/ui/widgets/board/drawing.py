"""The wood, the holes and the markings: all of the board that never moves."""

import math
from collections.abc import Sequence
from contextlib import suppress

import flet as ft
import flet.canvas as cv

from pegboard.ui import theme
from pegboard.ui.widgets.board.geometry import Geometry, Point, Turn
from pegboard.ui.widgets.changes import own_layer

# Pale lanes inlaid in cherry, so that the track stands out in poor light.
WOOD = ("#8a4f26", "#6c3a1a", "#80481f")
LANES = ("#f6cfae", "#d5e0e4", "#d9e2b4")
BURNT = "#2e1a0b"
LETTERING = "#fff1d6"
_RIM = "#c08a4c"
_GRAIN = "#2e2e1a0b"
_GLINT = "#ffffff"


def draw_board(geometry: Geometry, width: float, height: float) -> ft.Control:
    wood = ft.PaintLinearGradient((0, 0), (width * 0.25, height), list(WOOD), [0, 0.55, 1])
    holes = [hole for lane in geometry.holes for hole in lane]
    bore = min(geometry.pitch * 0.55, geometry.lane_width * 0.46, 11)
    game, ring = geometry.game_hole, min(geometry.peg_size * 0.62, 11)
    style = ft.TextStyle(
        size=geometry.label_size,
        font_family=theme.BOLD,
        color=LETTERING,
        height=1,
        letter_spacing=0,
    )
    shapes: list[cv.Shape] = [
        cv.Rect(1, 1, width - 2, height - 2, 14, ft.Paint(gradient=wood)),
        _grain(width, height),
        cv.Rect(1.5, 1.5, width - 3, height - 3, 14, _stroke(_RIM, 3)),
        *(_lane(lane, BURNT, geometry.lane_width + 1) for lane in geometry.lanes),
        *(
            _lane(lane, colour, geometry.lane_width - 1)
            for lane, colour in zip(geometry.lanes, LANES, strict=False)
        ),
        cv.Circle(game.x, game.y, ring + 1.5, ft.Paint(theme.GOLD)),
        _dots([Point(x, y + bore * 0.2) for x, y in holes], _GLINT, bore),
        _dots([*holes, game], BURNT, bore),
        cv.Circle(game.x, game.y, ring - 1, _stroke(BURNT, 1)),
        *(cv.Line(*start, *end, _stroke(BURNT, 2.5)) for start, end in geometry.skunk_lines),
    ]
    labels: list[cv.Shape] = [
        cv.Text(*label.at, label.text, style, alignment=ft.Alignment(label.align, 0))
        for label in geometry.labels
    ]
    # Lettering stays out of the picture, which may be taken before the font has arrived.
    lettering = cv.Canvas(labels, width=width, height=height)
    return own_layer(ft.Stack([_pictured(shapes, width, height), lettering]))


def _pictured(shapes: list[cv.Shape], width: float, height: float) -> cv.Canvas:
    """A browser draws every shape again in every frame, so they give way to a picture of them."""

    async def laid_out(event: cv.CanvasResizeEvent) -> None:
        # Also when Flutter has made the canvas anew, and so has lost the picture.
        canvas = event.control
        with suppress(RuntimeError):  # The board has gone.
            canvas.shapes = list(shapes)
            canvas.update()
            await canvas.capture()
            canvas.shapes = []
            canvas.update()

    return cv.Canvas(list(shapes), width=width, height=height, on_resize=laid_out)


def _stroke(colour: str, width: float) -> ft.Paint:
    return ft.Paint(
        colour, style=ft.PaintingStyle.STROKE, stroke_width=width, stroke_cap=ft.StrokeCap.ROUND
    )


def _dots(points: Sequence[Point], colour: str, size: float) -> cv.Points:
    return cv.Points([(round(x, 1), round(y, 1)) for x, y in points], paint=_stroke(colour, size))


def _lane(steps: Sequence[Point | Turn], colour: str, width: float) -> cv.Path:
    elements: list[cv.Path.PathElement] = []
    for step in steps:
        if isinstance(step, Turn):
            elements.append(cv.Path.ArcTo(*step.to, step.radius, clockwise=step.clockwise))
        else:
            elements.append(cv.Path.LineTo(*step) if elements else cv.Path.MoveTo(*step))
    return cv.Path(elements, _stroke(colour, width))


def _grain(width: float, height: float) -> cv.Path:
    elements: list[cv.Path.PathElement] = []
    lines = int(height / 11)
    for line in range(1, lines):
        # Sines of unrelated periods: uneven like grain, and the same plank every time.
        y = height * line / lines + 3 * math.sin(line * 2.4)
        sway = 9 * math.sin(line * 0.55) * math.sin(math.pi * line / lines)
        elements += [
            cv.Path.MoveTo(4, y),
            cv.Path.CubicTo(width * 0.3, y + sway, width * 0.6, y - 2 * sway, width - 4, y),
        ]
    return cv.Path(elements, _stroke(_GRAIN, 1))
