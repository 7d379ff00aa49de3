"""The store on a computer: one SQLite file."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from pegboard.i18n import tr
from pegboard.store import disk
from pegboard.store.base import Change, ConflictError, Row, StoreError
from pegboard.store.copies import copies_of, keep_copy

FILE_NAME = "pegboard.sqlite3"
FORMAT_1_COPY = "pegboard-format-1.sqlite3"
VERSION = 2
WAIT_SECONDS = 5.0
COPY_SECONDS = 600
_APPLICATION_ID = int.from_bytes(b"PEGB")
# By version. The name changed so that the first release, if it is still running, cannot write.
TABLES = {2: "rows_2", 1: "rows"}
_SCHEMA = (
    "CREATE TABLE rows_2 (key TEXT PRIMARY KEY, revision INTEGER NOT NULL, text TEXT NOT NULL)"
)
# A damaged row can hold a value of any type.
_SELECT = "SELECT CAST(key AS TEXT), CAST(revision AS INTEGER), CAST(text AS TEXT) FROM rows_2"

T = TypeVar("T")


class DamagedStoreError(StoreError):
    """The file has been left as it is. `store.repair` makes a sound one."""


class SqliteStore:
    def __init__(self, folder: Path, copies: bool = True) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = self._open()
        except OSError as error:
            problem = tr(
                "The data folder {folder} cannot be used: {cause}.",
                folder=folder,
                cause=error.strerror,
            )
            raise StoreError(problem) from error
        except sqlite3.Error as error:
            raise self._damaged() if _is_damage(error) else self._refusal(cause(error)) from error
        except UnicodeDecodeError as error:
            # SQLite's complaint quotes the damaged schema, which may no longer be text.
            raise self._damaged() from error
        # One thread keeps calls in order, and a slow disk off the event loop.
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._copier = ThreadPoolExecutor(max_workers=1) if copies else None
        self._copy_due, self._uncopied = 0.0, False
        self._closed = False

    def _open(self) -> sqlite3.Connection:
        mode, deadline = "ro", time.monotonic() + WAIT_SECONDS
        while True:
            try:
                if self.path.exists():
                    self._inspect(mode)
                elif copies_of(self.path):
                    # A new, empty file would soon be copied over them.
                    raise self._refusal(tr("The file of saved games is gone."), DamagedStoreError)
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
        with closing(disk.connect(self.path, mode, WAIT_SECONDS)) as db:
            db.execute("BEGIN")
            owner, version, tables = db.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            columns = db.execute("SELECT name FROM pragma_table_info(?)", [TABLES.get(version, "")])
            has_rows = {name for (name,) in columns} >= {"key", "revision", "text"}
            if not (owner or version or tables):
                # Not new but emptied, if it was once copied.
                if copies_of(self.path):
                    raise self._damaged()
            elif owner != _APPLICATION_ID and not (has_rows and version == VERSION):
                problem = tr("This database is not Pegboard’s, and has been left as it is.")
                raise self._refusal(problem)
            elif version > VERSION:
                problem = tr("The saved games are from a newer Pegboard. Update to open them.")
                raise self._refusal(problem)
            elif owner != _APPLICATION_ID or not (has_rows and disk.is_sound(db)):
                raise self._damaged()

    def _refusal(self, problem: str, kind: type[StoreError] = StoreError) -> StoreError:
        return kind(tr("{problem} See {path}", problem=problem, path=self.path))

    def _damaged(self) -> StoreError:
        return self._refusal(tr("The file of saved games is damaged."), DamagedStoreError)

    def _connect(self) -> sqlite3.Connection:
        db = disk.connect(self.path, "rwc", WAIT_SECONDS)
        try:
            # On macOS a plain sync leaves the data in the drive's cache.
            db.execute("PRAGMA fullfsync = ON")
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            if db.execute("PRAGMA user_version").fetchone() != (VERSION,):
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    self._upgrade(db)
        except (sqlite3.Error, OSError):
            db.close()
            raise
        return db

    def _upgrade(self, db: sqlite3.Connection) -> None:
        """With other writers locked out. One of them may have done this first."""
        [version] = db.execute("PRAGMA user_version").fetchone()
        if version == 0:
            db.execute(_SCHEMA)
            db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        elif version == 1:
            self._keep_copy()
            db.execute("ALTER TABLE rows RENAME TO rows_2")
        db.execute(f"PRAGMA user_version = {max(version, VERSION)}")

    def _keep_copy(self) -> None:
        """The copy gets its name only once it is whole."""
        draft = self.path.with_name(f".{FORMAT_1_COPY}")
        for leftover in draft.parent.glob(f"{draft.name}*"):
            leftover.unlink()
        with closing(sqlite3.connect(self.path)) as old, closing(sqlite3.connect(draft)) as copy:
            old.backup(copy)
        draft.replace(self.path.with_name(FORMAT_1_COPY))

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
        self._uncopied = True
        if time.monotonic() >= self._copy_due and not self._closed:
            self._copy()

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._copy()
            if self._copier:
                await asyncio.to_thread(self._copier.shutdown)
            await asyncio.wrap_future(self._thread.submit(self._db.close))
            self._thread.shutdown()

    def _copy(self) -> None:
        """On a thread and a connection of its own, so that no tap waits for it."""
        if self._copier and self._uncopied:
            self._copy_due, self._uncopied = time.monotonic() + COPY_SECONDS, False
            self._copier.submit(keep_copy, self.path)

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
                self._db.execute("DELETE FROM rows_2 WHERE key = ?", (key,))
            else:
                self._db.execute("REPLACE INTO rows_2 VALUES (?, ?, ?)", (key, revision + 1, text))

    async def _transact(self, begin: str, work: Callable[[], T]) -> T:
        def run() -> T:
            try:
                with self._db:
                    self._db.execute(begin)
                    return work()
            except sqlite3.Error as error:
                raise StoreError(cause(error)) from error

        if self._closed:
            raise StoreError(tr("Pegboard has been shut down."))
        return await asyncio.wrap_future(self._thread.submit(run))


def _code(error: sqlite3.Error) -> int:
    """The primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: sqlite3.Error) -> bool:
    # A damaged header or schema can also give a plain error, such as "unsupported file format".
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def cause(error: sqlite3.Error) -> str:
    match _code(error):
        case sqlite3.SQLITE_FULL:
            return tr("The disk is full.")
        case sqlite3.SQLITE_READONLY:
            return tr("The data folder is read-only.")
        case sqlite3.SQLITE_CANTOPEN:
            return tr("The data folder is read-only or out of reach.")
        case sqlite3.SQLITE_BUSY:
            return tr("Another program is holding the saved games.")
        case sqlite3.SQLITE_IOERR:
            return tr("The disk is full or failing.")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return tr("The file of saved games is damaged. Start Pegboard again to repair it.")
    return tr("The saved games cannot be used ({cause}).", cause=error)
