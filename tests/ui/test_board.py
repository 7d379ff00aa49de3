import math
from itertools import combinations, pairwise

import pytest

from pegboard.rules.game import Track
from pegboard.rules.options import Rules
from pegboard.ui.screens.table.layout import COLUMNS, lay_out
from pegboard.ui.widgets.board.geometry import long_board, traditional_board
from pegboard.ui.widgets.board.view import Pegs
from pegboard.ui.widgets.changes import Changes

SCREENS = [(360, 640), (390, 844), (640, 360), (844, 390), (820, 1180), (1366, 768)]


@pytest.fixture(params=SCREENS, ids=str)
def screen(request):
    return request.param


@pytest.mark.parametrize("sides", [2, 3])
def test_everything_fits_the_screen_with_keys_large_enough(screen, sides):
    layout = lay_out(*screen, sides, face_to_face=True)
    boxes = [layout.board, *(station.box for station in layout.stations)]
    assert all(
        0 <= b.left < b.right <= screen[0] and 0 <= b.top < b.bottom <= screen[1] for b in boxes
    )
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    least = 48 if min(screen) >= 390 else 44
    for station in layout.stations:
        assert min(station.key_height, station.bar.height, station.box.width / COLUMNS) >= least


@pytest.mark.parametrize("board", [long_board, traditional_board])
@pytest.mark.parametrize("target", [61, 121])
@pytest.mark.parametrize("sides", [2, 3])
def test_every_hole_is_on_the_wood_and_no_peg_hides_another(screen, sides, target, board):
    wood = lay_out(*screen, sides, face_to_face=True).board
    geometry = board(wood.width, wood.height, sides, Rules(target))
    holes = [hole for lane in geometry.holes for hole in lane] + [geometry.game_hole]
    assert len(holes) == 1 + sides * (2 + (60 if board is traditional_board else target - 1))
    assert all(0 < x < wood.width and 0 < y < wood.height for x, y in holes)
    closest = min(math.dist(one, other) for one, other in combinations(holes, 2))
    assert closest > geometry.peg_size / 2


def test_holes_come_in_fives_and_the_skunk_lines_follow_60_and_90():
    geometry = long_board(352, 170, 2, Rules())
    gaps = [math.dist(*pair) for pair in pairwise(geometry.hole(0, n) for n in range(1, 121))]
    wide = [after for after, gap in enumerate(gaps, 1) if gap > geometry.pitch * 1.2]
    assert wide == list(range(5, 120, 5))
    nearest = [
        min(range(1, 121), key=lambda n: math.dist(geometry.hole(0, n), line[side]))
        for line in geometry.skunk_lines
        for side in (0, 1)
    ]
    assert {60, 90} <= set(nearest)


def test_the_back_peg_leaps_the_front_one():
    pegs, changes = Pegs(long_board(352, 170, 2, Rules()), 0), Changes(lambda: False)
    pegs.show(Track(5, 3), changes, moving=True)
    front, back, stood = pegs.front, pegs.back, pegs.front.left
    assert pegs.show(Track(9, 5), changes, moving=True)
    assert (pegs.front, pegs.back, front.left) == (back, front, stood)
    assert back.left > stood


def test_with_reduced_motion_a_peg_is_not_lifted_or_slid():
    pegs, changes = Pegs(long_board(352, 170, 2, Rules()), 0), Changes(lambda: False)
    pegs.show(Track(5, 3), changes, moving=False)
    assert not pegs.show(Track(9, 5), changes, moving=False)
    assert (pegs.front.scale, pegs.front.animate_position.duration) == (1, 0)
