import json

import pytest

from pegboard.cli import main


def run(capsys, line):
    try:
        status = main(line.split())
    except SystemExit as exit:
        status = exit.code
    return status, *capsys.readouterr()


def test_discard_gives_fifteen_throws_best_first(capsys):
    status, out, _ = run(capsys, "discard 5H 5C 5S JD 4C 4D --crib mine --json")
    best, *rest = json.loads(out)
    assert (status, len(rest)) == (0, 14)
    assert (best["throw"], best["keep"]) == (["4C", "4D"], ["5H", "5C", "5S", "JD"])
    assert (best["hand"], best["least"], best["most"]) == (pytest.approx(765 / 46), 14, 29)
    assert best["net"] == pytest.approx(best["hand"] + best["crib"])
    assert best["helps"][0] == {"points": 29, "starters": ["5"], "ways": 1}


def test_discard_for_people_says_what_missing_suits_cost(capsys):
    _, out, _ = run(capsys, "discard 2,3,7,8,j,k --crib theirs")
    assert out.splitlines()[1].startswith("J K    2 3 7 8       5.39      4     7")
    assert "less their crib" in out
    assert "no flush and no nobs" in out


@pytest.mark.parametrize(
    ("option", "throws", "kept"),
    [("--players 3", 5, 4), ("--players 4", 5, 4), ("--five-card", 10, 3)],
)
def test_discard_from_five_cards_has_the_same_shape(capsys, option, throws, kept):
    six = json.loads(run(capsys, "discard 5H 5C 5S JD 4C 4D --crib mine --json")[1])
    five = json.loads(run(capsys, f"discard 5H 5C JD 4C 9D --crib mine {option} --json")[1])
    assert (len(five), len(five[0]["keep"]), five[0].keys()) == (throws, kept, six[0].keys())
    assert "9D" in five[0]["throw"]


def test_identical_throws_are_listed_once_except_in_json(capsys):
    line = "discard 5 J 5 4 5 4 --crib mine"
    throws = [row[:3] for row in run(capsys, line)[1].splitlines()[1:-2]]
    assert sorted("".join(sorted(throw.split())) for throw in throws) == [
        "44",
        "45",
        "4J",
        "55",
        "5J",
    ]
    assert len(json.loads(run(capsys, f"{line} --json")[1])) == 15


def test_odds_are_the_dealers(capsys):
    assert 0.55 <= json.loads(run(capsys, "odds 0 0 --json")[1])["dealer_wins"] <= 0.57
    assert json.loads(run(capsys, "odds 60 100 --json")[1])["dealer_wins"] < 0.05
    assert "simulated" in run(capsys, "odds 100 60")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("discard 5H 5C 5S --crib mine", "not 3"),
        ("discard 1X 5C 5S JD 4C 4D --crib mine", "1X"),
        ("discard 5H 5C JD 4C 9D --crib mine", "add --players or --five-card"),
        ("discard A 2 3 4 5 6 --crib mine --players 3", "the 5 cards that were dealt, not 6"),
        ("discard A 2 3 4 5 --crib mine --players 3 --five-card", "for two players"),
        ("discard A 2 3 4 5 --crib mine --players 5", "--players"),
        ("discard 5H 5H 5S JD 4C 4D --crib mine", "5H"),
        ("discard 5 5 5 5 5 J --crib mine", "fifth five"),
        ("discard A 2 3 4 5 6", "--crib"),
        ("discard A 2 3 4 5 6 --crib ours", "ours"),
        ("odds 121 0", "not 121"),
        ("odds 0 -1", "not -1"),
        ("odds ten 0", "ten"),
        ("odds 4", "OTHER_SCORE"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, line, cause):
    status, out, err = run(capsys, line)
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
