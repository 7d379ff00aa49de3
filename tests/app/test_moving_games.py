"""Export and import, between two devices."""

from dataclasses import replace

import pytest

from pegboard.formats.limits import MOST_PLAYERS
from pegboard.history.players import Player
from pegboard.rules.errors import PegboardError
from pegboard.store.base import Change, ConflictError
from pegboard.store.sqlite import SqliteStore
from pegboard.table import progress
from pegboard.table.exporting import export_backup, export_sheet, note_backed_up
from pegboard.table.importing import carry_out, plan_file
from pegboard.table.naming import rename_player
from pegboard.table.past_games import Result, save_result, set_note
from pegboard.table.table import Table
from tests.history.notebook import NOTEBOOK, fill, played, records_in, rows_in

SHEET = b"Date,Ann,Bob\n2026-03-14,121,104\n2026-03-14,121,104\n2026-03-14,90,121\n"
NAMES = [
    "李明",
    "محمد",
    "👨‍👩‍👧 Åsa",
    "Дима",
    "ก้อย",
    'O"Neil, Jr; 2nd',
    "=SUM(A1)",
    "Total",
    "W" * 40,
]


@pytest.fixture
async def old(tmp_path):
    """The device that has the games. `table` is a new one."""
    store = SqliteStore(tmp_path / "old")
    await fill(store)
    yield Table(store)
    await store.close()


async def bring(table, content):
    plan = await plan_file(table, "file", content)
    await carry_out(table, plan)
    return plan


async def backup(table):
    return (await export_backup(table)).content


async def sheet(table):
    return (await export_sheet(table)).content


async def test_a_backup_moves_every_game_and_the_settings(old, table):
    await old.choose(british_words=True)
    plan = await bring(table, await backup(old))
    assert plan.preview()[:2] == [
        "8 new games, played from 5 January 2026 to 3 February 2026.",
        "New players: Ann, Bob, Cat.",
    ]
    assert await records_in(table) == NOTEBOOK
    assert await table.archive.summaries() == await old.archive.summaries()
    assert table.settings.british_words


@pytest.mark.parametrize("export", [backup, sheet])
async def test_a_file_imported_twice_or_where_it_was_made_adds_nothing(old, table, export):
    await bring(table, await export(old))
    for device in (table, old):
        assert (await plan_file(device, "file", await export(old))).changes == []


async def test_our_sheet_imports_and_exports_again_unchanged(old, table):
    rules = {"five_card": True, "muggins": True, "head_start": [0, 5], "game_points": [2, 3, 3]}
    more = [
        played("g9", "2026-03-01", "Ann Bob Cat Dan", scores=[99, 121], first_dealer=4),
        played("12e4", "2026-03-01", scores=[61, 9], rules=rules, note='Two\n"lines", here'),
    ]
    await fill(old.store, more)
    export = await export_sheet(old)
    assert export.remarks == ["Left out: 1 unfinished game. A backup has everything."]
    await bring(table, export.content)
    assert await sheet(table) == export.content


@pytest.mark.parametrize("export", [backup, sheet])
async def test_names_in_any_script_arrive_intact(old, table, export):
    for name in NAMES:
        await save_result(old, Result("2026-03-01", [name, "Ann"], [121, 9], first_dealer=0))
    await bring(table, await export(old))
    assert [game.players[0] for game in (await records_in(table))[-len(NAMES) :]] == NAMES


async def test_a_plan_changes_nothing_until_it_is_carried_out(old, table):
    assert (await plan_file(table, "file", await backup(old))).added == 8
    assert await rows_in(table.store) == {}


async def test_one_bad_game_at_the_end_keeps_them_all_out(old, table):
    with pytest.raises(PegboardError, match="Game 8: event 2"):
        await bring(table, (await backup(old)).replace(b"p2 hand 29", b"p2 hand 19"))
    assert await rows_in(table.store) == {}


async def test_a_plan_that_has_been_overtaken_is_refused_whole(old, table):
    await fill(table.store, NOTEBOOK[:1])
    plan = await plan_file(table, "file", await backup(old))
    await fill(table.store, NOTEBOOK[-1:])
    with pytest.raises(ConflictError):
        await carry_out(table, plan)
    assert len(await records_in(table)) == 2


async def test_the_later_correction_wins_in_both_directions(old, table):
    await bring(table, await backup(old))
    await set_note(old, "g4", "From the phone")
    await set_note(table, "g5", "From the computer")
    assert (await bring(table, await backup(old))).replaced == 1
    await bring(old, await backup(table))
    assert await records_in(table) == await records_in(old)
    assert [g.note for g in await records_in(old)][3:5] == ["From the phone", "From the computer"]


async def test_a_backup_fills_in_the_score_sheets_that_a_spreadsheet_lacked(old, table):
    await bring(table, await sheet(old))
    await bring(table, await backup(old))
    assert [game.events for game in await records_in(table)] == [game.events for game in NOTEBOOK]
    assert len(await table.archive.roster()) == 3


async def test_someone_renamed_here_is_still_recognised(table):
    await bring(table, SHEET)
    await rename_player(table, (await table.archive.roster()).find("Bob"), "Robert")
    plan = await bring(table, SHEET + b"2026-03-20,121,77\n")
    assert (plan.added, plan.remarks) == (1, ["Bob in the file is Robert here."])
    assert {game.players for game in await records_in(table)} == {("Ann", "Robert")}


async def test_a_growing_sheet_adds_only_its_new_rows_in_order(table):
    await bring(table, SHEET)
    plan = await bring(table, SHEET + b"2026-03-14,121,104\n")
    assert (plan.added, plan.already_here) == (1, 3)
    assert [game.scores[1] for game in await records_in(table)] == [104, 104, 121, 104]


async def test_a_row_for_a_game_that_was_pegged_here_is_not_a_second_game(old):
    plan = await bring(old, b"Date,bob,ANN\n2026-01-05,52,125\n")
    assert (plan.added, plan.already_here) == (0, 1)


async def test_an_edit_to_our_sheet_is_not_dropped_in_silence(old):
    plan = await bring(old, (await sheet(old)).replace(b"121,118", b"121,117"))
    assert plan.remarks == ["The sheet has another day or score for 1 game. Those here stand."]


async def test_a_damaged_game_is_kept_in_a_backup_and_mended_by_an_earlier_one(old, table):
    earlier = await backup(old)
    await old.store.write([Change("game/g2", "{broken")])
    export = await export_backup(old)
    assert b'{"id":"g2","text":"{broken"}' in export.content
    assert (await bring(table, export.content)).added == 7
    assert (await bring(old, earlier)).replaced == 1
    assert await records_in(old) == NOTEBOOK


async def test_only_games_that_a_saved_backup_holds_stop_being_due(old, table):
    await note_backed_up(old, await export_sheet(old))
    export = await export_backup(old)
    assert len(await old.archive.not_backed_up()) == 7
    await set_note(old, "g4", "Written while the file was being saved")
    await note_backed_up(old, export)
    assert [row.key for row in await old.archive.not_backed_up()] == ["unsaved/g4"]
    await bring(table, export.content)
    assert await table.archive.not_backed_up() == []


async def test_two_in_a_file_who_are_one_here_are_refused(old, table):
    await fill(table.store, [replace(NOTEBOOK[3], id="x", player_ids=("ann", "other"))])
    await rename_player(table, Player("other", "Ann"), "Dan")
    with pytest.raises(PegboardError, match="are both Bob here"):
        await bring(table, await backup(old))


async def test_too_many_players_are_refused(table):
    rows = "".join(f"2026-03-14,Ann,Guest {nth},121,9\n" for nth in range(MOST_PLAYERS))
    with pytest.raises(PegboardError, match="1,000 players at most"):
        await bring(table, f"Date,Player 1,Player 2,Score 1,Score 2\n{rows}".encode())


async def test_long_work_says_how_far_it_is(old, table, monkeypatch):
    monkeypatch.setattr(progress, "SLICE_SECONDS", 0)
    heard = []
    await plan_file(table, "file", await backup(old), heard.append)
    assert {"Reading games: 4 of 8", "Checking games: 7 of 8"} <= set(map(str, heard))
