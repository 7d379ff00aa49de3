"""What people do at a table, in the record's words. Red and Blue play, and Blue deals first."""

from pegboard.app.app import App
from pegboard.app.commands.scoring import Correct, Redo, Score, Undo
from pegboard.app.commands.table import StartGame
from pegboard.rules.options import Rules
from pegboard.text.changes import describe_action
from tests.support import record, written

RED_WINS = "p2 adjust +100; p1 adjust +121"
BLUE_WINS = "p1 adjust +100; p2 adjust +121"


async def begin(app, events="", match=None, names=("Red", "Blue"), first_dealer=1, **rules):
    """Gives the game's id."""
    result = await app.run(StartGame(tuple(names), first_dealer, Rules(**rules), match))
    await tap(app, events)
    return result.id


async def tap(app, events):
    """Each event is an action of its own."""
    for event in record(events).events:
        await app.run(Score(playing(app).id, (event,)))


async def undo(app):
    await app.run(Undo(playing(app).id))
    return notice(app)


async def redo(app):
    await app.run(Redo(playing(app).id))
    return notice(app)


async def correct(app, saved, correction, *how):
    return await app.run(Correct(saved.record, correction(saved.sheet, *how)))


async def reloaded(app):
    """The app that a new process would open on the same store."""
    return await App(app.store, app.clock).open()


def playing(app):
    return app.table.saved.record


def shown(app):
    return written(playing(app).events)


def notice(app):
    """As in "undone: Red pegs 2"."""
    if app.table.notice is None:
        return None
    verb, about, sheet = app.table.notice
    return f"{verb}: {describe_action(about, sheet, playing(app).players)}"
