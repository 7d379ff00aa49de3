import random
from dataclasses import replace

import pytest

from pegboard.history.matches import Standing
from pegboard.rules.options import Match
from pegboard.rules.record import replay
from pegboard.store.archive import Archive, Filter
from pegboard.store.base import Change
from pegboard.store.layout import END, DamagedGameError, place, removing, saving
from tests.history.notebook import DOUBLE_SKUNK, fill, played, rows_in, summary

TALLY = {"id": "years", "kind": "tally"}


class Counting:
    """A store that counts the rows it hands out."""

    def __init__(self, store):
        self.store, self.write, self.rows = store, store.write, 0

    async def read(self, keys):
        self.rows += len(keys)
        return await self.store.read(keys)

    async def scan(self, *bounds):
        rows = await self.store.scan(*bounds)
        self.rows += len(rows)
        return rows


def tally(games):
    return [
        played(f"t{nth:04}", "2026-01-01", scores=[121, 100], match=TALLY) for nth in range(games)
    ]


@pytest.fixture
async def archive(store):
    await fill(store)
    return Archive(store)


async def ids(archive, which):
    return " ".join(game.id for game in (await archive.page(which, 99)).games)


async def test_games_are_found_by_player_day_and_match_newest_first(archive):
    assert await ids(archive, Filter()) == "g8 g7 g6 g5 g4 g3 g2 g1"
    assert await ids(archive, Filter("cat")) == "g7 g5"
    assert await ids(archive, Filter("bob", "2026-01-06", "2026-02-01")) == "g6 g4 g3"
    assert await ids(archive, Filter(match="january")) == "g3 g2 g1"


async def test_pages_miss_no_game_and_repeat_none(archive):
    first = await archive.page(Filter(), 4)
    second = await archive.page(Filter(), 4, first.older)
    assert [game.id for game in first.games + second.games] == [f"g{n}" for n in range(8, 0, -1)]
    assert second.older is None


async def test_a_damaged_summary_is_worked_out_again(archive):
    await archive.store.write([Change(f"summary/{place(DOUBLE_SKUNK)}", '{"id": 7')])
    assert (await archive.summaries())[-1] == summary(DOUBLE_SKUNK)


async def test_one_damaged_game_leaves_the_rest_open(archive):
    keys = ("game/g1", f"summary/{place(DOUBLE_SKUNK)}")
    await archive.store.write([Change(key, "\0\0") for key in keys])
    page = await archive.page(Filter(), 99)
    assert (len(page.games), page.damaged) == (7, ["g1"])
    assert (await archive.game("g2")).sheet.game.scores == (91, 121)
    with pytest.raises(DamagedGameError):
        await archive.game("g1")


async def test_moving_a_game_to_another_day_and_player_leaves_no_trace(archive):
    before = await archive.game("g5")
    moved = replace(
        before.record, date="2025-01-01", players=("Ann", "Dan"), player_ids=("ann", "dan")
    )
    await archive.store.write(saving(moved, replay(moved), before))
    assert (await ids(archive, Filter("cat")), await ids(archive, Filter("dan"))) == ("g7", "g5")
    await archive.store.write(removing(await archive.game("g5")))
    assert not [key for key in await rows_in(archive.store) if key.endswith("g5")]
    assert [player.name for player in (await archive.roster()).players] == ["Ann", "Bob", "Cat"]


async def test_a_page_and_a_long_tally_read_no_more_rows_as_the_history_grows(store):
    games, counting, costs = tally(600), Counting(store), []
    archive = Archive(counting)
    for start, end in ((0, 60), (60, 600)):
        await fill(store, games[start:end])
        await archive.standing(games[0].match, 2)
        counting.rows = 0
        assert (await archive.standing(games[0].match, 2)).wins == (end, 0)
        recent = await archive.game(games[end - 5].id)
        await store.write(saving(replace(recent.record, note="Close"), recent.sheet, recent))
        earlier = await archive.standing(games[0].match, 2, place(recent.record))
        assert earlier.wins == (end - 5, 0)
        await archive.page(Filter(), 15)
        await archive.roster()
        costs.append(counting.rows)
    assert costs[0] == costs[1] < 50


async def test_a_kept_standing_follows_every_correction_and_deletion(store):
    dice, archive, match = random.Random(1), Archive(store), Match("years", "tally")
    games = tally(90)
    waiting, games = games[::3], [game for nth, game in enumerate(games) if nth % 3]
    await fill(store, games)
    for _ in range(90):
        stored = await archive.game(dice.choice(games).id)
        action = dice.choice(["correct", "delete", "add"])
        if action == "add" and waiting:
            games.append(waiting.pop())
            await fill(store, games[-1:])
        else:
            games.remove(stored.record)
            if action == "delete":
                await store.write(removing(stored))
            else:
                games.append(replace(stored.record, scores=(dice.randrange(121), 121)))
                await store.write(saving(games[-1], replay(games[-1]), stored))
        before = dice.choice([END, place(dice.choice(games))])
        earlier = [summary(game) for game in sorted(games, key=place) if place(game) < before]
        assert await archive.standing(match, 2, before) == Standing.of(match, 2, earlier)
