"""Charts. Each is a picture with a sentence for screen readers, and a key that needs no colour."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import flet as ft
import flet_charts as fc

from pegboard.ui import kit, theme

if TYPE_CHECKING:
    from pegboard.ui.app import App

HEIGHT = 220
_LABEL_SIZE = 15
_MOST_SCALE = 1.3
_DASHES = (None, [9, 4], [3, 4])
_STILL = ft.Animation(0)


class Series(NamedTuple):
    """A line or a set of bars, in a side's colour. With no name it is not in the key."""

    name: str
    points: Sequence[tuple[float, float]]
    side: int = 0


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    # The labels fall on multiples of this.
    step: float
    label: Callable[[float], str] = "{:,g}".format

    @property
    def ticks(self) -> list[float]:
        steps = range(math.ceil(self.low / self.step), math.floor(self.high / self.step) + 1)
        return [nth * self.step for nth in steps]


def round_step(span: float, most: int = 5) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that crosses `span` in `most` steps."""
    power = 1
    while 5 * power * most < span:
        power *= 10
    return next(step for step in (power, 2 * power, 5 * power) if step * most >= span)


def line_chart(
    app: "App",
    description: str,
    lines: Sequence[Series],
    across: Axis,
    up: Axis,
    levels: Sequence[float] = (),
) -> ft.Control:
    """`levels` are heights that matter, such as the skunk line: each gets a stronger rule."""
    rules = [_line([(across.low, y), (across.high, y)], theme.EDGE, 1.5, None) for y in levels]
    drawn = [_line(s.points, theme.SIDE_INKS[s.side], 3, _DASHES[s.side]) for s in lines]
    chart = fc.LineChart(
        data_series=[*rules, *drawn],
        min_x=across.low,
        max_x=across.high,
        min_y=up.low,
        max_y=up.high,
        left_axis=_left_axis(app, up),
        bottom_axis=_bottom_axis(app, across),
        horizontal_grid_lines=_grid(up),
        border=ft.Border.only(bottom=ft.BorderSide(1, theme.EDGE)),
        interactive=False,
        animation=_STILL,
    )
    key = [(f"{_stroke(s.side)} {s.name}", s.side) for s in lines if s.name]
    return _framed(description, chart, key, across, up)


def bar_chart(
    app: "App", description: str, bars: Sequence[Series], across: Axis, up: Axis, width: float
) -> ft.Control:
    """A group of bars at each whole number of `across`. The second side's are hollow."""
    places = range(int(across.low), int(across.high) + 1)
    thick = max(2.0, 0.8 * (width - 60) / len(places) / len(bars))
    heights = [(series.side, dict(series.points)) for series in bars]
    chart = fc.BarChart(
        groups=[fc.BarChartGroup(x=x, rods=_rods(heights, x, thick), spacing=0) for x in places],
        min_y=up.low,
        max_y=up.high,
        left_axis=_left_axis(app, up),
        bottom_axis=_bottom_axis(app, across, blank=places),
        horizontal_grid_lines=_grid(up),
        border=ft.Border.only(bottom=ft.BorderSide(1, theme.EDGE)),
        interactive=False,
        animation=_STILL,
    )
    key = [(f"{'○' if s.side else '●'} {s.name}", s.side) for s in bars if s.name]
    return _framed(description, chart, key, across, up)


def _rods(
    heights: Sequence[tuple[int, Mapping[float, float]]], x: int, thick: float
) -> list[fc.BarChartRod]:
    return [
        fc.BarChartRod(
            from_y=0,
            to_y=height.get(x, 0),
            width=thick,
            color=theme.PANEL if side else theme.SIDE_INKS[side],
            border_side=ft.BorderSide(1.5, theme.SIDE_INKS[side]),
            border_radius=0,
        )
        for side, height in heights
    ]


def _line(
    points: Sequence[tuple[float, float]], ink: str, width: float, dashes: list[int] | None
) -> fc.LineChartData:
    return fc.LineChartData(
        points=[fc.LineChartDataPoint(x, y) for x, y in points],
        color=ink,
        stroke_width=width,
        dash_pattern=dashes,
        rounded_stroke_join=True,
    )


def _stroke(side: int) -> str:
    return ("——", "– – –", "·····")[side]


def _grid(axis: Axis) -> fc.ChartGridLines:
    return fc.ChartGridLines(interval=axis.step, color=theme.RULE, width=1)


def _left_axis(app: "App", axis: Axis) -> fc.ChartAxis:
    longest = max(len(axis.label(tick)) for tick in axis.ticks)
    return _axis(app, axis, 8 + 10 * longest * min(app.text_scale, _MOST_SCALE))


def _bottom_axis(app: "App", axis: Axis, blank: Sequence[int] = ()) -> fc.ChartAxis:
    return _axis(app, axis, 24 * min(app.text_scale, _MOST_SCALE), blank)


def _axis(app: "App", axis: Axis, room: float, blank: Sequence[int] = ()) -> fc.ChartAxis:
    size = app.fixed(_LABEL_SIZE, _MOST_SCALE)
    words = dict.fromkeys(blank, "") | {tick: axis.label(tick) for tick in axis.ticks}
    return fc.ChartAxis(
        labels=[
            fc.ChartAxisLabel(value, kit.text(word, size, color=theme.SOFT_TEXT, no_wrap=True))
            for value, word in words.items()
        ],
        label_spacing=axis.step,
        label_size=room,
        show_min=axis.low in axis.ticks,
        show_max=axis.high in axis.ticks,
    )


def _framed(
    description: str, chart: ft.Control, key: Sequence[tuple[str, int]], across: Axis, up: Axis
) -> ft.Control:
    names = [kit.text(name, 17, bold=True, color=theme.SIDE_INKS[side]) for name, side in key]
    parts = [
        kit.note(up.title),
        ft.Container(chart, height=HEIGHT, padding=ft.Padding.only(top=12, right=12)),
        kit.note(across.title, text_align=ft.TextAlign.CENTER),
        kit.row(names, 16, wrap=True, run_spacing=2),
    ]
    return kit.named(description, kit.panel(kit.column(parts, 2)), image=True)
