"""What people do at a table, in the record's words. Red and Blue play, and Blue deals first."""

from pegboard.rules.corrections import outcome
from pegboard.rules.options import Rules
from pegboard.table.table import Table
from tests.support import record, written

RED_WINS = "p2 adjust +100; p1 adjust +121"
BLUE_WINS = "p1 adjust +100; p2 adjust +121"


async def begin(table, events="", match=None, names=("Red", "Blue")):
    await table.start(names, 1, Rules(), match)
    await tap(table, events)


async def tap(table, events):
    for event in record(events).events:
        await table.score(table.sitting.any_moment, event)


async def undo(table):
    await table.undo(table.sitting.any_moment)
    return table.sitting.notice


async def redo(table):
    await table.redo(table.sitting.any_moment)
    return table.sitting.notice


async def mend(table, stored, correct, *how):
    correction = correct(stored.sheet, *how)
    result = outcome(stored.record, stored.sheet, correction)
    await table.correct(stored.record, result.record, correction.description)


async def reloaded(table):
    """The table that a new process would open on the same store."""
    again = Table(table.store)
    await again.refresh()
    return again


def shown(table):
    return written(table.sitting.record.events)
