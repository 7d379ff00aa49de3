"""`pegboard export` over a file that is already there."""

import json
import stat

import pytest

from tests.support import POSIX_ONLY, run


@pytest.fixture
def folder(tmp_path):
    run("add", "Ann", "Bob", 121, 98)
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


@pytest.mark.parametrize("name", ["games.json", "games.csv"])
def test_a_file_with_games_that_the_new_one_lacks_is_kept_beside_it(
    folder, name, tmp_path, monkeypatch
):
    run("export", folder / name)
    old = (folder / name).read_bytes()
    monkeypatch.setenv("PEGBOARD_DATA", str(tmp_path / "empty"))
    status, out, _ = run("export", folder / name)
    [kept] = folder.glob("games-before-*")
    assert (status, kept.read_bytes(), kept.suffix) == (0, old, (folder / name).suffix)
    assert f"has 1 game that this one lacks. It is kept as {kept}." in out
    assert b"Ann" not in (folder / name).read_bytes()


@pytest.mark.parametrize("name", ["games.json", "games.csv"])
def test_a_file_that_the_new_one_covers_is_simply_replaced(folder, name):
    run("export", folder / name)
    run("add", "Ann", "Bob", 90, 121)
    assert json.loads(run("export", folder / name, "--json")[1]) == {"games": 2, "remarks": []}
    assert [path.name for path in folder.iterdir()] == [name]


def test_a_file_that_cannot_be_read_is_kept_and_never_over_another(folder):
    for words in ("my own sheet", "another"):
        (folder / "games.csv").write_text(words)
        assert "may hold other games" in run("export", folder / "games.csv")[1]
    assert {path.read_text("utf-8") for path in folder.glob("*-before-*")} == {
        "my own sheet",
        "another",
    }


@POSIX_ONLY
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_link_is_followed_and_the_permissions_stay(folder, tmp_path, mode):
    target, link = folder / "games.json", tmp_path / "latest.json"
    target.write_text("old")
    target.chmod(mode)
    link.symlink_to(target)
    run("export", link)
    assert link.is_symlink()
    assert len(json.loads(target.read_bytes())["games"]) == 1
    assert [stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()] == [mode, mode]


def test_sent_games_are_not_written_under_a_spreadsheets_name(tmp_path):
    run("add", "Ann", "Bob", 121, 98)
    status, _, problem = run("send", tmp_path / "bob.csv", "--with", "Bob")
    assert (status, "End the file’s name with .txt." in problem) == (1, True)
    assert not (tmp_path / "bob.csv").exists()
