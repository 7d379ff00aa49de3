"""Questions about the history that more than one screen or command asks."""

from collections.abc import Sequence

from pegboard.app.progress import Pace, Report, silently
from pegboard.history.matches import Standing, next_dealer
from pegboard.history.statistics import Statistics
from pegboard.history.summary import Sides, Summary, sides_of
from pegboard.i18n import tr
from pegboard.rules.options import Match
from pegboard.store.archive import EVERY_GAME, Archive, Filter
from pegboard.store.standings import standing_of

_GAMES_BACK = 100
_GAMES_FOR_THE_DEAL = 10


async def read_history(
    archive: Archive, pace: Pace, which: Filter = EVERY_GAME, notes: bool = False
) -> tuple[list[Summary], list[str]]:
    """The games, oldest first, and the ids of any that cannot be read."""
    games: list[Summary] = []
    damaged: list[str] = []
    async for page in archive.pages(which, notes=notes):
        games += page.games
        damaged += page.damaged
        await pace.step(tr("Reading the history"), len(games))
    return games[::-1], damaged


async def statistics_for(
    archive: Archive, player: str, rival: str | None = None, report: Report = silently
) -> tuple[Statistics, int]:
    """The figures, and how many of the player's games are too damaged to be in them."""
    pace = Pace(report)
    games, damaged = await read_history(archive, pace, Filter(player))
    statistics = Statistics(player, rival)
    async for game in pace.over(games, tr("Adding up"), len(games)):
        statistics.add(game)
    return statistics, len(damaged)


async def open_matches(archive: Archive, names: Sequence[str]) -> list[Standing]:
    """These sides' latest match of each format, if it is undecided. The newest comes first."""
    roster = await archive.roster()
    ids = [player.id for player in map(roster.find, names) if player]
    if len(set(ids)) < len(names):
        return []
    sides = sides_of(ids)
    latest: dict[object, Match] = {}
    for game in await _games_between(archive, sides, _GAMES_BACK):
        if game.match and not game.unplayed:
            latest.setdefault((game.match.kind, game.match.length), game.match)
    standings = [await standing_of(archive, match, sides) for match in latest.values()]
    return [standing for standing in standings if standing.is_open]


async def last_game_of(archive: Archive, standing: Standing) -> Summary:
    """Of a match that `open_matches` has found."""
    games = await _games_between(archive, standing.sides, _GAMES_BACK)
    return next(game for game in games if game.match == standing.match)


async def dealer_after(archive: Archive, last: Summary) -> int:
    """The seat that deals next, by the latest games of its match or else of its sides."""
    match = last.match.id if last.match else None
    games = await _games_between(archive, last.sides, _GAMES_FOR_THE_DEAL, match)
    if not match and last.winner is None:
        games = []  # It is played again as it began.
    return last.player_ids.index(next_dealer(games or [last]))


async def last_head_start(archive: Archive, player_ids: Sequence[str]) -> tuple[int, ...]:
    """By side, as in the last game that was pegged between these sides."""
    if not all(player_ids) or len(set(player_ids)) < len(player_ids):
        return ()
    sides = sides_of(player_ids)
    games = await _games_between(archive, sides, _GAMES_FOR_THE_DEAL)
    last = next((game for game in games if not game.wooden), None)
    start = dict(zip(last.sides, last.rules.head_start, strict=False)) if last else {}
    return tuple(start.get(side, 0) for side in sides)


async def _games_between(
    archive: Archive, sides: Sides, most: int, match: str | None = None
) -> list[Summary]:
    which = Filter(match=match, pair=(min(sides[0]), min(sides[1])))
    return [game for game in await archive.latest(which, most) if game.is_between(sides)]
