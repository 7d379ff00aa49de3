import json
import os
import subprocess
import sys

import pytest

from tests.support import cases, run

RECORD = {
    "format": 1,
    "players": ["Zoë", "李明"],
    "first_dealer": 2,
    "events": [
        "starter 6H",
        "p1 peg 2",
        "p2 peg 1",
        "p1 hand 7S 8S 8D 9C",
        "p2 hand 6",
        "p2 crib 0",
    ],
}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(RECORD, ensure_ascii=False), encoding="utf-8")
    return path


def answer(*words):
    status, out, err = run(*words, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def refusal(*words):
    status, out, err = run(*words)
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    return err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_reads_a_record_as_notepad_saves_it(file, encoding):
    file.write_text(json.dumps(RECORD, ensure_ascii=False, indent=2), encoding, newline="\r\n")
    assert answer("replay", file) == {
        "scores": [18, 7],
        "back_pegs": [2, 1],
        "skunks": [0, 0],
        "winner": None,
        "dealer": 1,
        "phase": "play",
    }


@pytest.mark.parametrize("case", cases("rulings"), ids=lambda case: case["why"])
def test_replay_gives_each_ruling(file, case):
    file.write_text(json.dumps(case["record"]))
    if "refused_at" in case:
        assert f"event {case['refused_at']}: " in refusal("replay", file, "--json")
    else:
        assert case["expect"].items() <= answer("replay", file).items()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\r\n", "This file is empty"),
        (b'{"format": 1,\n "players": [}', "line 2, column 14"),
        (b"[]", "a JSON object"),
        ('{"players": ["Zoë"]}'.encode("cp1252"), "Save it as UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * 1_000_001, "1 MB at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_replay_names_what_is_wrong_with_a_file(file, content, cause):
    file.write_bytes(content)
    assert cause in refusal("replay", file)


def test_replay_names_a_file_that_it_cannot_open(tmp_path):
    assert "gone.json: No such file" in refusal("replay", tmp_path / "gone.json")
    assert str(tmp_path) in refusal("replay", tmp_path)


def test_score_gives_one_item_for_each_combination():
    assert answer("score", "5H", "kh", "K♠,JH", "2h") == {
        "total": 9,
        "items": [
            {"kind": "fifteen", "cards": ["5H", "JH"], "points": 2},
            {"kind": "fifteen", "cards": ["5H", "KH"], "points": 2},
            {"kind": "fifteen", "cards": ["5H", "KS"], "points": 2},
            {"kind": "pair", "cards": ["KH", "KS"], "points": 2},
            {"kind": "nobs", "cards": ["JH"], "points": 1},
        ],
        "spoken": "fifteen two, fifteen four, fifteen six, a pair is eight, "
        "and one for nobs is nine",
    }


@pytest.mark.parametrize(
    ("line", "total"),
    [("2H 4H 8H QH KS", 4), ("2H 4H 8H QH KS --crib", 0), ("2H 4H 8H KS --five-card", 3)],
)
def test_score_applies_the_flush_rule_of_what_is_counted(line, total):
    assert answer("score", *line.split())["total"] == total


def test_play_gives_the_count_and_each_cards_points():
    assert answer("play", "7", "8", "9", "6") == {"count": 30, "points": [0, 2, 3, 4]}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score 1X 8S 8D 9C 6H", "1X"),
        ("score 7S 7S 8D 9C 6H", "7S"),
        ("score 7S 8S 8D", "not 3"),
        ("score 7 7 7 7 7", "fifth seven"),
        ("score", "CARD"),
        ("play K Q J 2", "would make 32"),
        ("play ,", "at least one card"),
        ("replay", "FILE"),
        ("replay a b\nc", "b c"),
        ("shuffle", "shuffle"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(line, cause):
    assert cause in refusal(*line.split(" "))


def pegboard(*words, **how):
    command = [sys.executable, "-m", "pegboard", *words]
    return subprocess.run(command, stderr=subprocess.PIPE, check=False, **how)


def test_a_name_that_the_terminal_cannot_show_does_not_stop_the_answer(file):
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = pegboard("replay", file, stdout=subprocess.PIPE, env=windows)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode("cp1252").startswith("Zoë 18, ?? 7.")


def test_a_reader_that_has_gone_causes_no_complaint():
    reading, writing = os.pipe()
    os.close(reading)
    done = pegboard("play", "7", "8", stdout=writing, env=os.environ | {"PYTHONUNBUFFERED": ""})
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
