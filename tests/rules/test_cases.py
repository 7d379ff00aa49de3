import pytest

from pegboard import PegboardError, hand_points, parse_cards
from pegboard.formats.record import record_from_json, record_to_json
from pegboard.rules.play import score_count
from pegboard.rules.record import replay
from pegboard.rules.show import count_hand, total
from tests.support import cases


def outcome(game):
    return {
        "scores": list(game.scores),
        "back_pegs": [track.back for track in game.tracks],
        "skunks": list(game.skunks),
        "winner": None if game.winner is None else game.winner + 1,
        "dealer": game.deal.dealer + 1,
        "phase": game.phase,
    }


def why(case):
    return case.get("why", "game")


@pytest.mark.parametrize("case", cases("rulings") + cases("games"), ids=why)
def test_ruling(case):
    record = record_from_json(case["record"])
    assert record_to_json(record)["events"] == case["record"]["events"]
    if "refused_at" in case:
        with pytest.raises(PegboardError, match=rf"^event {case['refused_at']}: [A-Z].*\.$"):
            replay(record)
    else:
        assert case["expect"].items() <= outcome(replay(record).game).items()


@pytest.mark.parametrize("case", cases("hands"), ids=why)
def test_hand(case):
    *hand, starter = parse_cards(case["cards"])
    assert total(count_hand(hand, starter, case["crib"])) == case["total"]
    assert hand_points(hand, starter, crib=case["crib"]) == case["total"]


@pytest.mark.parametrize("case", cases("plays"), ids=why)
def test_play(case):
    laid = score_count(parse_cards(case["cards"]))
    assert [one.points for one in laid] == case["points"]
    assert laid[-1].count == case["count"]
