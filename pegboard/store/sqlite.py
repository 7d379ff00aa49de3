"""The store on a computer: one SQLite file."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from pegboard.store.base import Change, ConflictError, Row, StoreError

FILE_NAME = "pegboard.sqlite3"
VERSION = 1
WAIT_SECONDS = 5.0
_APPLICATION_ID = int.from_bytes(b"PEGB")
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS rows
        (key TEXT PRIMARY KEY, revision INTEGER NOT NULL, text TEXT NOT NULL);
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
# A damaged row can hold a value of any type.
_SELECT = "SELECT CAST(key AS TEXT), CAST(revision AS INTEGER), CAST(text AS TEXT) FROM rows"
_DAMAGED = "The file of saved games is damaged, and has been left as it is"
_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full",
    sqlite3.SQLITE_READONLY: "The data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "The data folder is read-only or out of reach",
    sqlite3.SQLITE_BUSY: "Another program is holding the saved games",
    sqlite3.SQLITE_IOERR: "The disk is full or failing",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}

T = TypeVar("T")


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = self._open()
        except OSError as error:
            raise StoreError(
                f"The data folder {folder} cannot be used: {error.strerror}."
            ) from error
        except sqlite3.Error as error:
            raise StoreError(f"{_cause(error)}: {self.path}") from error
        except UnicodeDecodeError as error:
            # SQLite's complaint quotes the damaged schema, which may no longer be text.
            raise StoreError(f"{_DAMAGED}: {self.path}") from error
        # One thread keeps calls in order, and a slow disk off the event loop.
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._closed = False

    def _open(self) -> sqlite3.Connection:
        mode, deadline = "ro", time.monotonic() + WAIT_SECONDS
        while True:
            try:
                if self.path.exists():
                    self._inspect(mode)
                return self._connect()
            except sqlite3.OperationalError as error:
                extended = getattr(error, "sqlite_errorcode", 0)
                if extended == sqlite3.SQLITE_READONLY_ROLLBACK and mode == "ro":
                    # Killed while the file was being made. Only a writer can roll that back.
                    mode = "rw"
                elif _code(error) == sqlite3.SQLITE_BUSY and time.monotonic() < deadline:
                    # Two processes turning on WAL at once do not wait for each other.
                    time.sleep(0.01)
                else:
                    raise

    def _inspect(self, mode: str) -> None:
        """Look before writing, so that a file we should not touch stays as it was."""
        address = f"{self.path.resolve().as_uri()}?mode={mode}"
        with closing(sqlite3.connect(address, WAIT_SECONDS, uri=True)) as db:
            owner, version, tables, has_rows = db.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master),"
                " (SELECT count(*) = 3 FROM pragma_table_info('rows')"
                "  WHERE name IN ('key', 'revision', 'text'))"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if not (owner or version or tables):
                return
            if owner != _APPLICATION_ID:
                problem = "This database is not Pegboard’s, and has been left as it is"
            elif version > VERSION:
                problem = "The saved games are from a newer Pegboard. Update to open them"
            elif not has_rows or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                problem = _DAMAGED
            else:
                return
        raise StoreError(f"{problem}: {self.path}")

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        # One damaged row must not hide its neighbours.
        db.text_factory = lambda data: data.decode(errors="replace")
        try:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            if db.execute("PRAGMA user_version").fetchone() == (0,):
                db.executescript(_SCHEMA)
        except sqlite3.Error:
            db.close()
            raise
        return db

    async def read(self, keys: Sequence[str]) -> list[Row | None]:
        return await self._transact("BEGIN", lambda: [self._row(key) for key in keys])

    async def scan(self, low: str, high: str, limit: int | None = None) -> list[Row]:
        query = f"{_SELECT} WHERE key >= ? AND key < ? ORDER BY key DESC LIMIT ?"
        values = (low, high, -1 if limit is None else limit)
        return await self._transact(
            "BEGIN", lambda: [Row(*row) for row in self._db.execute(query, values)]
        )

    async def write(self, changes: Sequence[Change]) -> None:
        await self._transact("BEGIN IMMEDIATE", lambda: self._change(changes))

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            await asyncio.wrap_future(self._thread.submit(self._db.close))
            self._thread.shutdown()

    def _row(self, key: str) -> Row | None:
        found = self._db.execute(f"{_SELECT} WHERE key = ?", (key,)).fetchone()
        return Row(*found) if found else None

    def _change(self, changes: Sequence[Change]) -> None:
        for key, text, base in changes:
            row = self._row(key)
            revision = row.revision if row else 0
            if base not in (None, revision):
                raise ConflictError
            if text is None:
                self._db.execute("DELETE FROM rows WHERE key = ?", (key,))
            else:
                self._db.execute("REPLACE INTO rows VALUES (?, ?, ?)", (key, revision + 1, text))

    async def _transact(self, begin: str, work: Callable[[], T]) -> T:
        def run() -> T:
            try:
                with self._db:
                    self._db.execute(begin)
                    return work()
            except sqlite3.Error as error:
                raise StoreError(f"{_cause(error)}.") from error

        if self._closed:
            raise StoreError("Pegboard has been shut down.")
        return await asyncio.wrap_future(self._thread.submit(run))


def _code(error: sqlite3.Error) -> int:
    """The primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause(error: sqlite3.Error) -> str:
    return _CAUSES.get(_code(error), f"The saved games cannot be used ({error})")
