"""Evenings. A game that starts after midnight belongs to the evening before."""

import datetime

from pegboard.app.app import App
from pegboard.formats.written import DAWN, NO_TIME
from pegboard.history.summary import Summary
from pegboard.store.archive import Filter
from pegboard.store.standings import games_of


def tonight(app: App) -> str:
    return (app.clock() - datetime.timedelta(hours=DAWN)).date().isoformat()


def evening_of(app: App, game: Summary) -> str:
    """Its day, or nothing if it has no date."""
    if not (game.date and game.started) or NO_TIME in game.started:
        return game.date
    try:
        started = datetime.datetime.fromisoformat(game.started).astimezone(app.clock().tzinfo)
    except (OverflowError, ValueError):
        return game.date
    # A result that was written down on another day says nothing of its hour.
    late = started.date().isoformat() == game.date and started.hour < DAWN
    return shifted(game.date, -1) if late else game.date


async def games_in(app: App, evening: str, which: Filter) -> list[Summary]:
    """Newest first."""
    days = which._replace(since=evening, until=shifted(evening, 1))
    return [game for game in await games_of(app.archive, days) if evening_of(app, game) == evening]


def shifted(date: str, days: int) -> str:
    day = datetime.date.fromisoformat(date).toordinal() + days
    return datetime.date.fromordinal(min(day, datetime.date.max.toordinal())).isoformat()
