"""Names and notes are stored as typed, and can do nothing on their way out."""

import csv
import io
import json

import pytest

from pegboard.text.plain import in_order
from tests.support import run

NOTES = [";=1+1", "a;+1", 'a;"=1+1', "a\t@SUM(A1)", "a\n=1+1", "a; -1", "a;'=1", "it's; fine"]


@pytest.mark.parametrize("note", NOTES)
def test_no_separator_makes_a_formula_of_a_note_and_it_comes_back_whole(
    note, tmp_path, monkeypatch
):
    run("add", "Ann", "Bob", 121, 98, f"--note={note}")
    [stored] = json.loads(run("history", "--json")[1])
    run("export", sheet := tmp_path / "games.csv")
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(sheet.read_text("utf-8-sig")), delimiter=separator)
        cells = [cell.lstrip(' "') for row in rows for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    monkeypatch.setenv("PEGBOARD_DATA", str(tmp_path / "another"))
    run("import", sheet)
    assert json.loads(run("history", "--json")[1])[0]["note"] == stored["note"]


def test_escape_codes_and_overrides_in_a_file_do_not_reach_the_terminal(tmp_path):
    note, name = "\x1b[2J\x9b31m\x07hello", "Ann\u202e"
    game = {"format": 1, "players": [name, "Bob"], "scores": [121, 98], "date": "2026-01-01"}
    (file := tmp_path / "games.json").write_text(
        json.dumps({"format": 1, "games": [game | {"note": note}]})
    )
    commands = [("import", file), ("history",), ("history", "--json"), ("stats",), ("stats", note)]
    printed = "".join("".join(run(*words)[1:]) for words in commands)
    assert "Ann 121, Bob 98" in printed
    assert not {*"\x1b\x9b\x07\u202e"} & {*printed}


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("Ann\u202e 121, Bob 98", "Ann 121, Bob 98"),
        ("\u2067Ann 121", "Ann 121"),
        ("ليلى 121, Bob 98", "ليلى\u200e 121, Bob 98"),
        ("ليلى حسن: 8", "ليلى حسن\u200e: 8"),
        ("Zoë 👩\u200d🦳 121", "Zoë 👩\u200d🦳 121"),
    ],
)
def test_a_score_stays_after_its_name_and_the_right_way_round(line, shown):
    assert in_order(line) == in_order(shown) == shown


@pytest.mark.parametrize("pasted", ["Eve\u202e", "\u202aEve\u202c", "\u200eEve", "E\u00adve"])
@pytest.mark.parametrize("order", [1, -1])
def test_an_invisible_mark_does_not_make_a_second_player(pasted, order):
    for name in (pasted, "Eve")[::order]:
        run("add", name, "Tom", 121, 98)
    assert "Eve 2, Tom 0" in run("rivalry", "Eve", "Tom")[1].replace("\u00ad", "")
