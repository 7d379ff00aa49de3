import pytest

from pegboard.history.matches import Standing, next_dealer
from pegboard.rules.options import Match
from tests.history.notebook import UNFINISHED, played, summary


def game(*scores, players="Ann Bob", **more):
    return summary(played("g", "2026-01-01", players, scores=list(scores), **more))


def test_best_of_three_counts_a_double_skunk_as_one_game():
    standing = Standing.of(Match("m", "best_of", 3), 2, [game(121, 50), game(120, 121)])
    assert (standing.score, standing.winner) == ((1, 1), None)
    assert (standing.game_points, standing.spreads) == ((3, 1), (70, -70))
    assert standing.after(game(100, 121)).winner == 1


@pytest.mark.parametrize(
    ("scale", "loser", "points"),
    [([1, 2, 3], 91, 1), ([1, 2, 3], 90, 2), ([1, 2, 4], 60, 4), ([2, 3, 3], 61, 3)],
)
def test_first_to_three_counts_game_points(scale, loser, points):
    won = game(121, loser, rules={"game_points": scale})
    standing = Standing.of(Match("m", "first_to", 3), 2, [won])
    assert (standing.score, standing.winner) == ((points, 0), 0 if points >= 3 else None)


def test_a_running_tally_is_never_won():
    standing = Standing.of(Match("m", "tally"), 2, [game(121, 100)] * 200)
    assert (standing.score, standing.winner) == ((200, 0), None)


def test_an_unfinished_game_and_one_after_the_match_count_for_nothing():
    games = [summary(UNFINISHED), game(121, 100), game(100, 121)]
    assert Standing.of(Match("m", "best_of", 1), 2, games).wins == (1, 0)


def test_the_loser_deals_next_unless_the_match_alternates():
    assert next_dealer(game(100, 121, first_dealer=1)) == 0
    turns = {"id": "m", "kind": "tally", "alternate_deal": True}
    assert next_dealer(game(100, 121, first_dealer=1, match=turns)) == 1
    assert next_dealer(game(121, 95, 60, players="Ann Bob Cat", first_dealer=1)) == 2
