import pytest

from pegboard.history.wooden import final_scores, typed_scores
from pegboard.rules.errors import PegboardError


def entered(*typed):
    return final_scores(typed_scores(typed, 121), 121)


def test_only_the_losers_score_need_be_typed():
    assert entered(" 98 ", "") == (98, 121)
    assert entered("98", "", "60") == (98, 121, 60)


def test_a_winner_written_past_the_last_hole_stops_on_it():
    assert entered("124", "0") == (121, 0)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (("", ""), "A score is missing"),
        (("121", ""), "A score is missing"),
        (("120", "98"), "Nobody reached 121"),
        (("121", "122"), "Only one side"),
        (("1210", "98"), "Nobody can finish on 1210"),
        (("9o", ""), '"9o" is not a score'),
        (("9.05E+01", ""), "is not a score"),
        (("1.2E+02", ""), "is not a score"),
        (("-3", ""), '"-3" is not a score'),
    ],
)
def test_an_impossible_result_is_refused_with_its_cause(typed, cause):
    with pytest.raises(PegboardError, match=cause):
        entered(*typed)
