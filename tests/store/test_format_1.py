"""Files that release 1.0 wrote. Every later release must open them, so never make them again."""

import shutil

import pytest

from pegboard.history.statistics import STANDARD
from pegboard.rules.events import parse_event
from pegboard.rules.options import Match, Rules
from pegboard.store.sqlite import SqliteStore
from pegboard.table.importing import carry_out, plan_file
from pegboard.table.rivalry import statistics_for
from pegboard.table.table import Table
from tests.history.notebook import NOTEBOOK, records_in
from tests.support import DATA

FILES = DATA / "format-1"


@pytest.fixture
async def old_table(tmp_path):
    shutil.copy(FILES / "pegboard.sqlite3", tmp_path)
    table = Table(SqliteStore(tmp_path))
    await table.refresh()
    yield table
    await table.store.close()


async def check_everything_is_there(table):
    *notebook, partners, five_card = await records_in(table)
    assert notebook == NOTEBOOK
    assert partners.players == ("José", "Zoë", "李明", "Nan 👵")
    assert (await table.archive.game(partners.id)).sheet.game.scores == (121, 111)
    assert five_card.rules == Rules(61, True, True, (0, 5), (2, 3, 3))
    assert (five_card.abandoned, five_card.match) == (True, Match("years", "tally", 0, True))
    statistics, _ = await statistics_for(table.archive, "ann", "bob")
    ann, _ = statistics.variants[STANDARD]
    assert (ann.wins, ann.spread, ann.averages["crib"].total, ann.match_wins.total) == (
        2,
        67,
        52,
        1,
    )
    assert table.settings.british_words


async def test_the_database_opens_and_its_game_plays_on(old_table):
    await check_everything_is_there(old_table)
    await old_table.score(old_table.sitting.any_moment, parse_event("p1 hand 8"))
    assert old_table.sitting.game.scores == (10, 29)


async def test_the_backup_imports(table):
    await carry_out(table, await plan_file(table, "file", (FILES / "backup.json").read_bytes()))
    await check_everything_is_there(table)
