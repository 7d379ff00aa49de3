"""Where the holes, lanes, numbers and lines of a board fall. No drawing here."""

from dataclasses import dataclass
from typing import NamedTuple

from pegboard.i18n import tr
from pegboard.rules.options import LAP, Rules

_GROUP = 5
_GROUP_GAP = 0.55  # of the distance between two holes
_RIM = 5


class Point(NamedTuple):
    x: float
    y: float


class Turn(NamedTuple):
    """A quarter circle from the last point of a lane."""

    to: Point
    radius: float
    clockwise: bool


class Label(NamedTuple):
    text: str
    at: Point
    # -1 if the text starts at the point, 0 if centred on it, 1 if it ends there.
    align: int = 0


@dataclass(frozen=True)
class Geometry:
    # By side: two start holes, then the holes from 1 on.
    holes: list[list[Point]]
    game_hole: Point
    lanes: list[list[Point | Turn]]
    labels: list[Label]
    skunk_lines: list[tuple[Point, Point]]
    pitch: float
    lane_width: float
    label_size: float
    target: int

    @property
    def peg_size(self) -> float:
        """As large as lets a peg in the next hole or the next lane be seen too."""
        return min(self.pitch * 1.6, self.lane_width * 1.15, 34)

    def hole(self, side: int, score: int) -> Point:
        """Where a peg stands on this score. -1 is the hole behind the start."""
        if score >= self.target:
            return self.game_hole
        holes = self.holes[side]
        return holes[score + 1 if score <= 0 else (score - 1) % (len(holes) - 2) + 2]


def long_board(width: float, height: float, sides: int, rules: Rules) -> Geometry:
    """One track that winds down the board, in as many rows as give the pegs most room."""
    holes = rules.target - 1
    boards = [
        _winding(width, height, sides, rules, holes // per_row)
        for per_row in (30, 20, 40, 60, 15)
        if holes % per_row == 0 and holes > per_row
    ]
    return max(boards, key=lambda board: min(board.pitch, board.lane_width))


def traditional_board(width: float, height: float, sides: int, rules: Rules) -> Geometry:
    """Each side has its own two streets of 30: up the outside, down the inside, and round again."""
    block = (height - 2 * _RIM) / sides
    label_size = min(16, block * 0.19)
    lane = min((block - 2.5 * label_size) / 2, 30)
    left = _RIM + min(width * 0.11, 70)
    xs, pitch = _along(left, width - _RIM - lane * 1.1, LAP // 2)
    holes: list[list[Point]] = []
    lanes: list[list[Point | Turn]] = []
    labels, lines = [], []
    for side in range(sides):
        middle = height - _RIM - (side + 0.5) * block
        outward = 1 if side == 0 else -1
        out, back = (middle + way * outward * lane * 0.53 for way in (1, -1))
        track = [*(Point(x, out) for x in xs), *(Point(x, back) for x in reversed(xs))]
        starts = _start_holes(track[0], pitch, left - _RIM)
        holes.append([*starts, *track])
        end = xs[-1] + pitch * 0.2
        radius = lane * 0.53
        lanes.append(
            [
                starts[0],
                Point(end, out),
                Turn(Point(end + radius, middle), radius, outward < 0),
                Turn(Point(end, back), radius, outward < 0),
                track[-1],
            ]
        )
        # Both laps share the holes: the skunk falls at hole 30, and the double at the lap's end.
        names = _skunk_names(rules)
        marks = {line % LAP or LAP: line for line in names}
        for number in range(10, LAP + 1, 10):
            hole, way = track[number - 1], 1 if number <= LAP // 2 else -1
            at = Point(hole.x, hole.y + way * outward * (lane / 2 + label_size * 0.6))
            if number in marks:
                lines.append(_line_after(hole, way, pitch, lane))
            score = marks.get(number, number)
            labels.append(_label(score, names.get(score), at, way, pitch))
    game_hole = Point(_RIM + (left - _RIM) * 0.4, height / 2 + (block / 2 if sides == 3 else 0))
    return Geometry(holes, game_hole, lanes, labels, lines, pitch, lane, label_size, rules.target)


def _winding(width: float, height: float, sides: int, rules: Rules, rows: int) -> Geometry:
    per_row = (rules.target - 1) // rows
    row_height = (height - 2 * _RIM) / rows
    label_size = min(17, max(row_height * 0.27, min(11, row_height * 0.34)))
    lane = min((row_height - label_size - 2) / sides, width / per_row * 1.5, 34)
    band = lane * sides
    margin = max(band + lane * 0.3, 30)
    xs, pitch = _along(_RIM + margin, width - _RIM - margin, per_row)
    spare = row_height - band - label_size - 2
    middles = [_RIM + (row + 1) * row_height - band / 2 - spare / 2 for row in range(rows)]
    ways = [1 if row % 2 == 0 else -1 for row in range(rows)]

    def track(offset: float) -> list[Point]:
        """The holes of a lane that keeps this far to the right of the track's middle."""
        return [
            Point(x, y + offset * way)
            for y, way in zip(middles, ways, strict=True)
            for x in xs[::way]
        ]

    def path(offset: float, start: Point) -> list[Point | Turn]:
        steps: list[Point | Turn] = [start]
        corner = min(row_height / 2, margin - band / 2)
        for top, bottom, way in zip(middles, middles[1:], ways, strict=False):
            end = xs[-1] if way > 0 else xs[0]
            inner = end + way * (margin - band / 2 - corner)
            radius = corner - offset * way
            outer = inner + way * radius
            steps += [
                Point(inner, top + offset * way),
                Turn(Point(outer, top + corner), radius, way > 0),
                Point(outer, bottom - corner),
                Turn(Point(inner, bottom - offset * way), radius, way > 0),
            ]
        return [*steps, track(offset)[-1]]

    offsets = [((sides - 1) / 2 - side) * lane for side in range(sides)]
    holes = [[*_start_holes(track(by)[0], pitch, margin), *track(by)] for by in offsets]
    middle, marks = track(0), _skunk_names(rules)
    labels, lines = [], []
    for number in range(10, rules.target, 10):
        hole, way = middle[number - 1], ways[(number - 1) // per_row]
        at = Point(hole.x, hole.y - band / 2 - label_size * 0.55)
        if number in marks:
            lines.append(_line_after(hole, way, pitch, band + 4))
        labels.append(_label(number, marks.get(number), at, way, pitch))
    game_hole = Point(middle[-1].x + ways[-1] * (margin * 0.58 + 2), middle[-1].y)
    lanes = [path(by, lane_holes[0]) for by, lane_holes in zip(offsets, holes, strict=True)]
    return Geometry(holes, game_hole, lanes, labels, lines, pitch, lane, label_size, rules.target)


def _along(left: float, right: float, holes: int) -> tuple[list[float], float]:
    """Holes in groups of five, and the distance between two in a group."""
    steps = [hole + hole // _GROUP * _GROUP_GAP for hole in range(holes)]
    pitch = (right - left) / steps[-1]
    return [left + step * pitch for step in steps], pitch


def _start_holes(first: Point, pitch: float, room: float) -> list[Point]:
    apart = min(pitch, room / 3)
    return [Point(first.x - back * apart, first.y) for back in (2.5, 1.45)]


def _skunk_names(rules: Rules) -> dict[int, str]:
    return dict(zip(rules.skunk_lines, (tr("SKUNK"), tr("DOUBLE")), strict=False))


def _line_after(hole: Point, way: int, pitch: float, length: float) -> tuple[Point, Point]:
    x = hole.x + way * pitch * (1 + _GROUP_GAP) / 2
    return Point(x, hole.y - length / 2), Point(x, hole.y + length / 2)


def _label(number: int, name: str | None, at: Point, way: int, pitch: float) -> Label:
    if name is None:
        return Label(str(number), at)
    text = f"{name} {number}" if way > 0 else f"{number} {name}"
    return Label(text, Point(at.x + way * pitch * 0.8, at.y), way)
