"""The store in a browser: IndexedDB, through the transactions in `indexeddb.js`."""

import json
from collections.abc import Awaitable, Iterable, Iterator, Sequence
from typing import Protocol

from pegboard.i18n import tr
from pegboard.store.base import Change, ConflictError, Row, StoreError

CHANGES_AT_ONCE = 200


class Transactions(Protocol):
    """What `indexeddb.js` exports. Each call takes JSON and gives JSON."""

    def read(self, keys: str) -> Awaitable[str]: ...
    def scan(self, bounds: str) -> Awaitable[str]: ...
    def write(self, parts: Iterable[str]) -> Awaitable[str]: ...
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
        _rows(await self._transactions.write(_Parts(changes)))

    async def close(self) -> None:
        self._transactions.close()


class _Parts:
    """Made one at a time as the transaction asks, and again if it has to be tried again."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self._changes = changes

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self._changes), CHANGES_AT_ONCE):
            yield json.dumps(self._changes[start : start + CHANGES_AT_ONCE])


def _rows(answer: str) -> list[Row | None]:
    result = json.loads(answer)
    error = result.get("error")
    if error == "ConflictError":
        raise ConflictError
    if error:
        raise StoreError(_cause(error))
    return [Row(*row) if row else None for row in result["rows"]]


def _cause(error: str) -> str:
    match error:
        case "QuotaExceededError":
            return tr("This device has no room left. Free some space and try again.")
        case "VersionError":
            return tr("The saved games are from a newer Pegboard. Close the app and open it again.")
        case "SecurityError":
            return tr("This browser is set to keep nothing for this site. Allow it to store data.")
        case "BlockedError":
            return tr("An older Pegboard is open in another tab. Close it, and open this again.")
    return tr("The saved games cannot be used ({cause}).", cause=error)
