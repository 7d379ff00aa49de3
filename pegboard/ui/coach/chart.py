"""The chance of winning through a game, as a tug of war: up for one side, down for the other."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import flet as ft
import flet.canvas as cv

from pegboard.coach.odds import Swing
from pegboard.ui import theme
from pegboard.ui.charts import round_step

if TYPE_CHECKING:
    from pegboard.ui.app import App

_HEIGHT = 200
_LABEL_SIZE = 15
_MOST_SCALE = 1.3
_LEVELS = {1: "100%", 0.75: "75%", 0.5: "Even", 0.25: "75%", 0: "100%"}


def course(deals: Sequence[Swing]) -> list[tuple[float, float]]:
    """The first side's chance against deals played. Every deal gets the same width."""
    points = [(0.0, deals[0].before[0])]
    for played, swing in enumerate(deals):
        steps = swing.chances[1:]
        points += [(played + nth / len(steps), pair[0]) for nth, pair in enumerate(steps, 1)]
    return points


def chance_chart(app: "App", deals: Sequence[Swing], turn: Swing | None, width: float) -> cv.Canvas:
    line_height = _LABEL_SIZE * min(app.text_scale, _MOST_SCALE)
    left, right, top = 2.9 * line_height, width - 4, line_height / 2
    step = (right - left) / len(deals)

    def y(chance: float) -> float:
        return round(top + (1 - chance) * _HEIGHT, 1)

    def label(x: float, at: float, words: str, align: float, strong: bool = False) -> cv.Text:
        style = ft.TextStyle(
            size=line_height,
            height=1,
            font_family=theme.BOLD if strong else theme.REGULAR,
            color=theme.TEXT if strong else theme.SOFT_TEXT,
        )
        return cv.Text(x, at, words, style, alignment=ft.Alignment(align, 0))

    shapes: list[cv.Shape] = []
    if turn:
        start = left + step * deals.index(turn)
        shapes.append(cv.Rect(start, top, step, _HEIGHT, paint=_wash(theme.GOLD, 0.2)))
        shapes.append(cv.Rect(start, top, step, _HEIGHT, paint=_stroke(theme.TEXT, 1.5)))
    for level, words in _LEVELS.items():
        rule = _stroke(theme.EDGE if level == 0.5 else theme.RULE, 1)
        shapes += [cv.Line(left, y(level), right, y(level), rule)]
        shapes += [label(left - 6, y(level), words, 1)]
    shapes.append(label(left - 6, y(0) + 1.4 * line_height, "Deal", 1))
    every = round_step(len(deals), most=int((right - left) / (1.3 * line_height)))
    for nth, swing in enumerate(deals):
        if swing.deal % every == 0:
            x = left + step * (nth + 0.5)
            shapes.append(label(x, y(0) + 1.4 * line_height, str(swing.deal), 0, swing is turn))
    points = [(round(left + step * played, 1), y(chance)) for played, chance in course(deals)]
    middle = y(0.5)
    # A hard stop at the even line gives each half its own side's colour.
    inks = [theme.SIDE_INKS[0]] * 2 + [theme.SIDE_INKS[1]] * 2

    def halves(opacity: float) -> ft.PaintLinearGradient:
        colours = [ft.Colors.with_opacity(opacity, ink) for ink in inks]
        return ft.PaintLinearGradient((0, y(1)), (0, y(0)), list(colours), [0, 0.5, 0.5, 1])

    line = _stroke(theme.TEXT, 3)
    line.gradient = halves(1)
    shapes += [
        _path([(left, middle), *points, (right, middle)], ft.Paint(gradient=halves(0.3))),
        _path(points, line),
    ]
    return cv.Canvas(shapes, width=width, height=y(0) + 2 * line_height)


def _path(points: Sequence[tuple[float, float]], paint: ft.Paint) -> cv.Path:
    return cv.Path([cv.Path.MoveTo(*points[0]), *(cv.Path.LineTo(*to) for to in points[1:])], paint)


def _wash(colour: str, opacity: float) -> ft.Paint:
    return ft.Paint(ft.Colors.with_opacity(opacity, colour))


def _stroke(colour: str, width: float) -> ft.Paint:
    return ft.Paint(
        colour, style=ft.PaintingStyle.STROKE, stroke_width=width, stroke_join=ft.StrokeJoin.ROUND
    )
