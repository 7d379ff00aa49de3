"""Files that must survive a power cut."""

import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote

if sys.platform == "darwin":
    import fcntl


def sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            # There fsync leaves the data in the drive's cache. A network share may lack this.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def address(path: PurePath, mode: str) -> str:
    """`Path.as_uri` would make a host of a network share's server, which SQLite refuses."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')))}?mode={mode}"


def connect(path: Path, mode: str, wait: float = 5) -> sqlite3.Connection:
    db = sqlite3.connect(
        address(path.resolve(), mode), wait, isolation_level=None, check_same_thread=False, uri=True
    )
    # One damaged row must not hide its neighbours.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def is_sound(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
