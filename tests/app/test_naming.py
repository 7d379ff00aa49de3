import pytest

from pegboard.history.players import Player
from pegboard.rules.errors import IllegalError
from pegboard.store.base import Change
from pegboard.table.naming import merge_players, rename_player
from tests.history.notebook import fill, played, records_in, rows_in

ANN, BOB, ROBERT = Player("ann", "Ann"), Player("bob", "Bob"), Player("robert", "Robert")


@pytest.fixture(autouse=True)
async def notebook(store):
    await fill(store)
    await fill(store, [played("g9", "2026-03-01", "Robert Cat", scores=[121, 99])])


async def test_a_new_name_reaches_every_game_and_the_table(table):
    await table.resume("g8")
    await rename_player(table, BOB, "  Grandpa   Bob ")
    assert table.sitting.record.players == ("Ann", "Grandpa Bob")
    assert sum("Grandpa Bob" in game.players for game in await records_in(table)) == 7
    assert not [text for text in (await rows_in(table.store)).values() if '"Bob"' in text]


async def test_a_name_can_change_its_case_but_not_become_anothers(table):
    await rename_player(table, ANN, "ANN")
    with pytest.raises(IllegalError, match="already a ANN"):
        await rename_player(table, BOB, "ann")


async def test_merging_gives_one_players_games_to_the_other(table):
    await merge_players(table, BOB, ROBERT)
    assert [p.name for p in (await table.archive.roster()).players] == ["Ann", "Cat", "Robert"]
    assert await table.archive.games_played("robert") == 8


async def test_two_who_have_played_each_other_cannot_be_merged(table):
    before = await rows_in(table.store)
    with pytest.raises(IllegalError, match="in the same game on 3 February 2026"):
        await merge_players(table, BOB, ANN)
    assert await rows_in(table.store) == before


async def test_a_damaged_game_does_not_stop_a_renaming(table):
    await table.store.write([Change("game/g1", "{broken")])
    await rename_player(table, BOB, "Bobby")
    assert (await table.archive.game("g2")).record.players == ("Ann", "Bobby")
    assert (await rows_in(table.store))["game/g1"] == "{broken"
