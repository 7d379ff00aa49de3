"""How the table screen divides a phone. It never scrolls, so everything is placed exactly."""

from dataclasses import dataclass
from typing import NamedTuple

from pegboard.app.models.table.keys import COLUMNS
from pegboard.ui.widgets.box import Box

_WIDEST = 840
_MARGIN = 4


@dataclass(frozen=True)
class Station:
    """Where a side keeps its score. Three sides cannot all face the phone, so they share one."""

    box: Box
    sides: tuple[int, ...]
    key_height: float
    turned: bool = False

    @property
    def rows(self) -> int:
        return _rows(len(self.sides))

    @property
    def bar(self) -> Box:
        return Box(0, 0, self.box.width, _bar_height(self.key_height))

    @property
    def pad(self) -> Box:
        height = self.rows * self.key_height
        return Box(0, self.box.height - height, self.box.width, height)

    def plate(self, side: int) -> Box:
        """Where the side's score is shown."""
        width = self.box.width / len(self.sides)
        top = self.bar.bottom
        return Box(self.sides.index(side) * width, top, width, self.pad.top - top)

    def cell(self, cell: Box) -> Box:
        """Where some columns and rows of the pad are."""
        across, down = self.box.width / COLUMNS, self.key_height
        box = Box(cell.left * across, cell.top * down, cell.width * across, cell.height * down)
        return box.moved(0, self.pad.top)

    def on_screen(self, box: Box) -> Box:
        if self.turned:
            box = Box(self.box.width - box.right, self.box.height - box.bottom, *box[2:])
        return box.moved(self.box.left, self.box.top)


class Layout(NamedTuple):
    board: Box
    stations: list[Station]


def lay_out(width: float, height: float, sides: int, face_to_face: bool, near: int = 0) -> Layout:
    least = 48 if min(width, height) >= 390 else 44
    wide = width > height and width >= 2 * COLUMNS * 44
    if sides == 3:
        return (_three_wide if wide else _three_tall)(width, height, least)
    if wide:
        key = _key_height(height * 0.6, 1, least)
        half = min((width - 3 * _MARGIN) / 2, _WIDEST * 0.75)
        tall = _station_height(key, 1)
        left = width / 2 - half - _MARGIN / 2
        boxes = [Box(x, height - tall, half, tall) for x in (left, width / 2 + _MARGIN / 2)]
        board = Box(left, 2, 2 * half + _MARGIN, height - tall - 4)
    else:
        key = _key_height(height * 0.335, 1, least)
        across = min(width - 2 * _MARGIN, _WIDEST)
        tall = _station_height(key, 1)
        left = (width - across) / 2
        boxes = [Box(left, y, across, tall) for y in (height - tall - 2, 2)]
        board = Box(left, tall + 4, across, height - 2 * tall - 8)
    stations = [Station(boxes[0], (near,), key), Station(boxes[1], (1 - near,), key, face_to_face)]
    return Layout(board, stations)


def _three_tall(width: float, height: float, least: float) -> Layout:
    key = _key_height(height * 0.55, 3, least)
    across, tall = min(width - 2 * _MARGIN, _WIDEST), _station_height(key, 3)
    left = (width - across) / 2
    station = Station(Box(left, height - tall - 2, across, tall), (0, 1, 2), key)
    return Layout(Box(left, _MARGIN, across, height - tall - 2 * _MARGIN), [station])


def _three_wide(width: float, height: float, least: float) -> Layout:
    key = _key_height(height - _MARGIN, 3, least)
    across, tall = min(width / 2, _WIDEST), _station_height(key, 3)
    top = (height - tall) / 2
    station = Station(Box(width - across - 2, top, across, tall), (0, 1, 2), key)
    return Layout(Box(_MARGIN, top, width - across - 2 * _MARGIN, tall), [station])


def _rows(sides: int) -> int:
    return 3 if sides == 1 else 4


def _plate_rows(sides: int) -> float:
    return 1.12 if sides == 1 else 2


def _bar_height(key: float) -> float:
    return min(key, 48 + (key - 48) / 2)


def _station_height(key: float, sides: int) -> float:
    return _bar_height(key) + key * (_plate_rows(sides) + _rows(sides))


def _key_height(room: float, sides: int, least: float) -> float:
    return max(least + 0.5, min(room / (1 + _plate_rows(sides) + _rows(sides)), 78))
