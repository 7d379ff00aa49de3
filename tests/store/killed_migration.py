"""Opens a store, and is killed just before the SQL statement whose number it is given.

If it outlives them all, it prints them.
"""

import asyncio
import os
import sqlite3
import sys

from pegboard.app.app import App
from pegboard.store.folder import data_folder
from pegboard.store.sqlite import SqliteStore

statements = []
connect = sqlite3.connect


def trace(statement):
    if len(statements) == int(sys.argv[1]):
        os._exit(9)  # As abrupt as a kill, on any system.
    statements.append(statement.split()[0])


class Connection(sqlite3.Connection):
    def __init__(self, *arguments, **how):
        super().__init__(*arguments, **how)
        self.set_trace_callback(trace)

    def backup(self, target):
        super().backup(target, pages=8, progress=lambda *_: trace("COPY"))


sqlite3.connect = lambda *arguments, **how: connect(*arguments, factory=Connection, **how)
asyncio.run(App(SqliteStore(data_folder())).open())
print(*statements)
