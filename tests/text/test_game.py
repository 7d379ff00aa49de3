import pytest

from pegboard.text.game import describe, sheet_line, short_names, standing
from tests.support import FOUR, THREE, game, sheet

THIRTY = "p1 play K; p2 play Q; p1 play T"


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ("starter 6H", "Starter 6♥"),
        ("starter JH", "Blue: starter J♥, his heels, +2"),
        ("show", "The show opens"),
        ("p1 adjust -2", "Red: penalty or correction, −2"),
        ("p1 play 7; p2 play 8", "Blue: 8 makes 15, fifteen for 2, +2"),
        (f"{THIRTY}; p2 go", "Blue: go on 30"),
        (f"{THIRTY}; p2 go; p1 go", "Red: the go, +1"),
        ("starter 6; p1 hand 7 8 8 9", "Red’s hand, 16"),
    ],
)
def test_an_entry_in_one_line(events, words):
    assert describe(sheet(events).entries[-1]) == words


def test_a_game_under_way_says_what_comes_next():
    assert standing(game("p1 hand 8")) == "Red 8, Blue 0. Deal 1, Blue’s crib. Blue’s hand is next."


def test_three_players_win_by_the_nearer_losers_margin():
    assert standing(game("p1 adjust +60; p2 adjust +100; p3 adjust +121", players=THREE)) == (
        "Red 60, Blue 100, Green 121. Green wins by 21. Red is double skunked."
    )


def test_partners_are_plural():
    assert standing(game("p2 adjust +90; p1 adjust +121", players=FOUR)).endswith(
        "Red & Green win by 31. Blue & Gold are skunked."
    )


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ("p1 deals", "Red deals"),
        ("p1 peg 2", "Red pegged"),
        ("show", "The show opens"),
        ("p2 last 31", "Blue: last card, 31"),
        ("starter 6; p1 hand 7 8 8 9", "Red: hand 7 8 8 9"),
        ("p1 hand 0; p2 hand 2; p2 crib 4", "Blue: crib"),
    ],
)
def test_the_score_sheet_leaves_the_points_to_their_column(events, words):
    assert sheet_line(sheet(events).entries[-1]) == words


def test_other_names_can_stand_in_for_the_players():
    entry = sheet("p3 peg 2", players=("pegged", "B", "2", "D")).entries[-1]
    assert describe(entry, "WXYZ") == "W & Y pegged 2"
    assert sheet_line(entry, "WXYZ") == "W & Y pegged"


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (("Ann Marie Smith", "Bob"), ("Ann", "Bob")),
        (("Ann Marie Smith", "Ann Louise Smith"), ("Ann Marie Sm…", "Ann Louise S…")),
        (("Christopher Smith", "Christopher Jones"), ("Christoph… 1", "Christoph… 2")),
    ],
)
def test_short_names_still_tell_players_apart(players, names):
    assert short_names(players) == names
