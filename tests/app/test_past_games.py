import pytest

from pegboard.history.players import Player
from pegboard.rules.errors import IllegalError
from pegboard.store.base import Change, ConflictError
from pegboard.table.naming import rename_player
from pegboard.table.past_games import Result, delete_game, save_result, set_note, undelete
from tests.history.notebook import DOUBLE_SKUNK, NOTEBOOK, fill, records_in, rows_in


@pytest.fixture(autouse=True)
async def notebook(store):
    await fill(store)


async def january(table):
    return await table.archive.standing(DOUBLE_SKUNK.match, 2)


async def test_a_note_is_kept_and_one_too_long_changes_nothing(table):
    await set_note(table, "g4", "  At the cabin 🏕️\n")
    with pytest.raises(IllegalError, match="2,000 characters"):
        await set_note(table, "g4", "x" * 2001)
    assert (await table.archive.summaries())[4].note == "At the cabin 🏕️"


async def test_deleting_a_game_reopens_its_match_and_undo_puts_all_back(table):
    rows = await delete_game(table, "g3")
    assert ((await january(table)).wins, (await january(table)).winner) == ((1, 1), None)
    await undelete(table, rows)
    assert (await january(table)).winner == 0
    assert await records_in(table) == NOTEBOOK


async def test_the_game_on_the_table_leaves_it_when_deleted_and_returns_with_undo(table):
    await table.resume("g8")
    rows = await delete_game(table, "g8")
    assert table.sitting is None
    await undelete(table, rows)
    assert table.sitting.game.scores == (2, 29)


async def test_a_game_put_back_after_a_renaming_has_the_new_name(table):
    rows = await delete_game(table, "g5")
    await rename_player(table, Player("cat", "Cat"), "Catherine")
    await undelete(table, rows)
    assert (await table.archive.game("g5")).record.players == ("Ann", "Catherine")


async def test_a_damaged_game_can_be_deleted_and_put_back_as_it_was(table, store):
    await store.write([Change("game/g5", "{broken")])
    before = await rows_in(store)
    rows = await delete_game(table, "g5")
    assert not [key for key in await rows_in(store) if key.endswith("g5")]
    await undelete(table, rows)
    assert await rows_in(store) == before


async def test_a_wooden_result_finds_its_players_whatever_the_case_and_spaces(table):
    added = await save_result(table, Result("2026-01-02", [" ANN ", "Dan"], [124, 88]))
    record = (await records_in(table))[0]
    assert (record, record.players, record.scores) == (added, ("Ann", "Dan"), (121, 88))
    assert record.player_ids[0] == "ann"


async def test_correcting_a_wooden_result_changes_who_won_the_match(table):
    wrong = NOTEBOOK[2]
    await save_result(table, Result(wrong.date, wrong.players, [90, 121]), wrong)
    assert (await january(table)).winner == 1
    with pytest.raises(ConflictError):
        await save_result(table, Result(wrong.date, wrong.players, [80, 121]), wrong)


async def test_a_result_from_the_future_is_refused(table):
    with pytest.raises(IllegalError, match="not come yet"):
        await save_result(table, Result("2999-01-01", ["Ann", "Bob"], [121, 88]))
