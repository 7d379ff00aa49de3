import pytest

from pegboard.history.matches import Standing, next_dealer
from pegboard.history.summary import sides_of
from pegboard.rules.options import Match
from tests.history.notebook import UNFINISHED, played, summary

SIDES = sides_of(["ann", "bob"])
TURNS = {"id": "m", "kind": "tally", "alternate_deal": True}


def game(*scores, players="Ann Bob", **more):
    return summary(played("g", "2026-01-01", players, scores=list(scores), **more))


def test_best_of_three_counts_a_double_skunk_as_one_game():
    standing = Standing.of(Match("m", "best_of", 3), SIDES, [game(121, 50), game(120, 121)])
    assert (standing.score, standing.winner) == ((1, 1), None)
    assert (standing.game_points, standing.spreads) == ((3, 1), (70, -70))
    assert standing.after(game(100, 121)).winner == 1


@pytest.mark.parametrize(
    ("scale", "loser", "points"),
    [([1, 2, 3], 91, 1), ([1, 2, 3], 90, 2), ([1, 2, 4], 60, 4), ([2, 3, 3], 61, 3)],
)
def test_first_to_three_counts_game_points(scale, loser, points):
    won = game(121, loser, rules={"game_points": scale})
    standing = Standing.of(Match("m", "first_to", 3), SIDES, [won])
    assert (standing.score, standing.winner) == ((points, 0), 0 if points >= 3 else None)


def test_a_running_tally_is_never_won():
    standing = Standing.of(Match("m", "tally"), SIDES, [game(121, 100)] * 200)
    assert (standing.score, standing.winner) == ((200, 0), None)


def test_an_unfinished_game_and_one_after_the_match_count_for_nothing():
    games = [summary(UNFINISHED), game(121, 100), game(100, 121)]
    assert Standing.of(Match("m", "best_of", 1), SIDES, games).wins == (1, 0)


def test_the_loser_deals_next_unless_the_match_alternates():
    assert next_dealer([game(100, 121, first_dealer=1)]) == "ann"
    assert next_dealer([game(100, 121, first_dealer=1, match=TURNS)]) == "bob"
    assert next_dealer([game(121, 95, 60, players="Ann Bob Cat", first_dealer=1)]) == "cat"


def test_turns_are_counted_through_results_that_do_not_say_who_dealt():
    games = [
        game(121, 9, players="Bob Ann", match=TURNS),
        game(121, 9, first_dealer=1, match=TURNS),
    ]
    assert next_dealer(games) == "ann"


def test_an_unfinished_game_does_not_move_the_deal():
    assert next_dealer([summary(UNFINISHED), game(121, 100, first_dealer=1)]) == "bob"


def test_a_win_belongs_to_its_player_in_either_seat_and_to_nobody_else():
    games = [game(121, 100), game(90, 121, players="Bob Ann"), game(9, 121, players="Ann Cy")]
    standing = Standing.of(Match("m", "tally"), SIDES, games)
    assert (standing.wins, standing.game_points) == ((2, 0), (3, 0))
    assert standing.facing(SIDES[::-1]).spreads == (-52, 52)
