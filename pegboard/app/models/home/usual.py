"""Whom the first screen is for, and how they last played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pegboard.app.app import App
from pegboard.app.evenings import evening_of, tonight
from pegboard.app.models.setup import Setup, as_typed
from pegboard.app.queries import dealer_after
from pegboard.history.summary import Sides, Summary, sides_of
from pegboard.rules.options import Rules, seats_of


async def usual_sides(app: App, recent: Sequence[Summary]) -> Sides | None:
    """Tonight's, or else those who play most. `recent` are newest first."""
    played = [game for game in recent if not game.unplayed]
    own = [game for game in played if not _on_a_card(game)] or played
    last = own[0] if own else None
    tallies = (await app.archive.tallies()).values()
    newest = max(tallies, key=lambda tally: tally.date, default=None)
    if last and (evening_of(app, last) == tonight(app) or await _in_mid_match(app, last)):
        return last.sides
    if newest and (last is None or newest.date > last.date):
        return sides_of(newest.player_ids)
    tables = Counter(frozenset(game.sides) for game in own)
    return max(own, key=lambda game: tables[frozenset(game.sides)]).sides if own else None


async def usual_setup(app: App, sides: Sides, games: Sequence[Summary]) -> Setup:
    """`games` are these sides' latest, newest first."""
    games = [game for game in games if not game.unplayed]
    own = [game for game in games if not _on_a_card(game)]
    if not games:
        ids = seats_of([sorted(side) for side in sides])
        return Setup(as_typed((await app.archive.roster()).seated(ids)))
    # A result on its own says little about how they peg.
    like = next((g for g in own if not g.wooden or (g.match and g is own[0])), (own or games)[0])
    last = like if like.match else games[0]
    dealer = like.player_ids.index(last.player_ids[await dealer_after(app.archive, last)])
    setup = Setup(as_typed(like.players), dealer, like.rules, like.match)
    return setup if own else replace(setup, rules=Rules(), match=None)


async def _in_mid_match(app: App, game: Summary) -> bool:
    standing = await app.standing(game)
    return bool(standing and standing.is_open and standing.match.kind != "tally")


def _on_a_card(game: Summary) -> bool:
    return game.match is not None and game.match.is_card
