import logging

import pytest

from pegboard.table.table import Table
from pegboard.ui.table import screen
from tests.ui.headless import Player, WatchedStore


@pytest.fixture
def table(store):
    return Table(WatchedStore(store))


@pytest.fixture
async def player(table, monkeypatch, caplog):
    """Someone looking at the first screen of a first run."""
    monkeypatch.setattr(screen, "RESULT_SECONDS", 0)
    player = await Player(table).open()
    yield player
    await player.leave()
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors
