import pytest

from tests.app.actions import device
from tests.app.screens.player import Player


@pytest.fixture
async def player():
    return await Player(await device()).open()
