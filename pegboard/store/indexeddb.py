"""The store in a browser: IndexedDB, through the transactions in `indexeddb.js`."""

import json
from collections.abc import Awaitable, Sequence
from typing import Protocol

from pegboard.store.base import Change, ConflictError, Row, StoreError

_CAUSES = {
    "QuotaExceededError": "This device has no room left. Free some space and try again.",
    "VersionError": "The saved games are from a newer Pegboard. Close the app and open it again.",
    "SecurityError": "This browser is set to keep nothing for this site. Allow it to store data.",
}


class Transactions(Protocol):
    """What `indexeddb.js` exports. Each call takes JSON and gives JSON."""

    def read(self, keys: str) -> Awaitable[str]: ...
    def scan(self, bounds: str) -> Awaitable[str]: ...
    def write(self, changes: str) -> Awaitable[str]: ...
    def close(self) -> None: ...


class IndexedDbStore:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def read(self, keys: Sequence[str]) -> list[Row | None]:
        return _rows(await self._transactions.read(json.dumps(list(keys))))

    async def scan(self, low: str, high: str, limit: int | None = None) -> list[Row]:
        found = _rows(await self._transactions.scan(json.dumps([low, high, limit])))
        return [row for row in found if row]

    async def write(self, changes: Sequence[Change]) -> None:
        _rows(await self._transactions.write(json.dumps(list(changes))))

    async def close(self) -> None:
        self._transactions.close()


def _rows(answer: str) -> list[Row | None]:
    result = json.loads(answer)
    error = result.get("error")
    if error == "ConflictError":
        raise ConflictError
    if error:
        raise StoreError(_CAUSES.get(error, f"The saved games cannot be used ({error})."))
    return [Row(*row) if row else None for row in result["rows"]]
