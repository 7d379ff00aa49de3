import json

import pytest

from pegboard.cli import main
from tests.support import DATA

SHEET = DATA / "spreadsheets/by-player-columns.csv"


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main([*map(str, words)]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in words else out

    return run


@pytest.fixture
def refusal(capsys):
    def refusal(*words):
        assert main([*map(str, words)]) == 1
        [line] = capsys.readouterr().err.splitlines()
        return line

    return refusal


def test_an_empty_history_says_what_will_be_there(run):
    assert run("history", "--json") == []
    assert run("history").startswith("No games yet.")
    assert run("stats").startswith("No games yet.")


def test_an_imported_sheet_is_listed_newest_first(run):
    assert run("import", SHEET).splitlines() == [
        "4 new games, played from 14 March 2026 to 30 May 2026.",
        "New players: José, Zoë, Łucja.",
        "Imported.",
    ]
    assert run("history", "--json")[0] == {
        "date": "2026-05-30",
        "players": ["José", "Łucja"],
        "scores": [121, 59],
        "winner": 1,
    }
    assert run("history", "--player", "ZOË", "--since", "2026-03-15", "--until", "2026-03-31") == (
        "2026-03-15  Zoë 121, José 90. José skunked. Wooden board\n"
    )
    assert run("import", SHEET, "--json")["already_here"] == 4


def test_a_dry_run_adds_nothing(run):
    assert run("import", SHEET, "--dry-run").endswith("Nothing was changed.\n")
    assert run("history", "--json") == []


def test_head_to_head(run):
    run("import", SHEET)
    both = run("stats", "zoë", "--against", "josé", "--json")
    assert [(each["player"], each["wins"], each["spread"]) for each in both] == [
        ("Zoë", 2, 17),
        ("José", 1, -17),
    ]
    assert "Games won 2 of 4 (50%)" in " ".join(run("stats", "José").split())


@pytest.mark.parametrize("name", ["games.json", "games.CSV"])
def test_export_then_import_gives_the_same_history(run, tmp_path, monkeypatch, name):
    run("import", SHEET)
    history, statistics = run("history"), run("stats")
    assert run("export", tmp_path / name).startswith("Saved 4 games")
    monkeypatch.setenv("PEGBOARD_DATA", str(tmp_path / "another"))
    run("import", tmp_path / name)
    assert (run("history"), run("stats")) == (history, statistics)


def test_a_doubtful_sheet_names_the_flag_that_settles_it(run, refusal, tmp_path):
    sheet = tmp_path / "games.csv"
    sheet.write_bytes("Date;Źdźbło;Bob\n03/04/2026;121;90\n".encode("cp1250"))
    assert "--code-page" in refusal("import", sheet)
    assert "--day-first or --month-first" in refusal("import", sheet, "--code-page", "cp1250")
    run("import", sheet, "--code-page", "cp1250", "--month-first")
    assert run("history").startswith("2026-03-04  Źdźbło 121, Bob 90")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["stats", "Nobody"], 'Nobody called "Nobody"'),
        (["stats", "--against", "Ann"], "needs two names"),
        (["history", "--since", "March"], '"March" is not a day'),
        (["export", "games.txt"], ".json for a backup"),
        (["export", "no/such/games.json"], "no/such/games.json: No such file"),
        (["import", "missing.csv"], "missing.csv: No such file"),
    ],
)
def test_bad_input_gets_one_line(refusal, words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in refusal(*words)
