import pytest
from hypothesis import settings

from pegboard.store.sqlite import SqliteStore
from pegboard.table.table import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the games of whoever runs it."""
    folder = tmp_path / "data"
    monkeypatch.setenv("PEGBOARD_DATA", str(folder))
    return folder


@pytest.fixture
async def store(data_folder):
    store = SqliteStore(data_folder)
    yield store
    await store.close()


@pytest.fixture
def table(store):
    return Table(store)
