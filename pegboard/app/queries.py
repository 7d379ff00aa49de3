"""Questions about the history that more than one screen or command asks."""

from collections.abc import Sequence

from pegboard.app.progress import Pace, Report, silently
from pegboard.history.matches import Standing, next_dealer
from pegboard.history.statistics import Statistics
from pegboard.history.summary import Sides, Summary, sides_of
from pegboard.i18n import tr
from pegboard.rules.options import GamePoints, Match, Rules
from pegboard.store.archive import BATCH, EVERY_GAME, Archive, Filter
from pegboard.store.layout import END, MATCH
from pegboard.store.standings import standing_of

_GAMES_BACK = 100
_GAMES_FOR_THE_DEAL = 10
_MORE_PAGES = 2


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
    sides = await sides_called(archive, names)
    if sides is None:
        return []
    latest: dict[object, Match] = {}
    for game in await games_between(archive, sides, _GAMES_BACK):
        if game.match and not (game.unplayed or game.match.is_card):
            latest.setdefault((game.match.kind, game.match.length), game.match)
    standings = [await standing_of(archive, match, sides) for match in latest.values()]
    return [standing for standing in standings if standing.is_open]


async def last_game_of(archive: Archive, standing: Standing) -> Summary:
    """Of a match that `open_matches` has found."""
    games = await games_between(archive, standing.sides, _GAMES_BACK)
    return next(game for game in games if game.match == standing.match)


async def dealer_after(archive: Archive, last: Summary) -> int:
    """The seat that deals next, by the latest games of its match or else of its sides."""
    match = last.match.id if last.match and not last.match.is_card else None
    games = await games_between(archive, last.sides, _GAMES_FOR_THE_DEAL, match)
    if not match and last.winner is None:
        games = []  # It is played again as it began.
    return last.player_ids.index(next_dealer(games or [last]))


async def last_head_start(archive: Archive, player_ids: Sequence[str]) -> tuple[int, ...]:
    """By side, as in the last game that was pegged between these sides."""
    if not all(player_ids) or len(set(player_ids)) < len(player_ids):
        return ()
    sides = sides_of(player_ids)
    games = await games_between(archive, sides, _GAMES_FOR_THE_DEAL)
    last = next((game for game in games if not game.wooden), None)
    start = dict(zip(last.sides, last.rules.head_start, strict=False)) if last else {}
    return tuple(start.get(side, 0) for side in sides)


async def sides_called(archive: Archive, names: Sequence[str]) -> Sides | None:
    """If they are all known, and all different."""
    roster = await archive.roster()
    ids = [player.id for player in map(roster.find, names) if player]
    return sides_of(ids) if len(set(ids)) == len(names) else None


async def recent_tables(archive: Archive, most: int = 12) -> list[Sides]:
    """Those who have played lately, the latest first, and then those who have only a tally."""
    tables: dict[object, Sides] = {}
    for game in await archive.latest(EVERY_GAME, BATCH):
        if game.winner is not None:
            tables.setdefault(frozenset(game.sides), game.sides)
    tallies = await archive.tallies()
    latest = dict(list(tables.items())[:most])
    return [
        *latest.values(),
        *(sides_of(t.player_ids) for k, t in tallies.items() if k not in latest),
    ]


async def usual_points(archive: Archive, sides: Sides | None) -> GamePoints:
    """The scale of these sides' last game, unless that was a club's."""
    games = await games_between(archive, sides, _GAMES_FOR_THE_DEAL) if sides else []
    own = (game.rules for game in games if not (game.match and game.match.is_card))
    return next(own, Rules()).game_points


async def match_began(archive: Archive, match: Match) -> str:
    """The day of its first game that has one."""
    prefix = f"{MATCH}{match.id}/"
    rows = await archive.store.scan(prefix + "0", prefix + END)
    return rows[-1].key.removeprefix(prefix).partition("/")[0] if rows else ""


async def games_between(
    archive: Archive, sides: Sides, most: int, match: str | None = None
) -> list[Summary]:
    """Newest first."""
    found: list[Summary] = []
    which, older = Filter.among(sides)._replace(match=match), END
    # Two who also play at larger tables may have to look further back.
    for size in (most, *[BATCH] * _MORE_PAGES):
        page = await archive.page(which, size, older)
        found += [game for game in page.games if game.is_between(sides)]
        if len(found) >= most or page.older is None:
            break
        older = page.older
    return found[:most]


async def results_between(archive: Archive, sides: Sides, most: int) -> list[Summary]:
    games = await games_between(archive, sides, most + _GAMES_FOR_THE_DEAL)
    return [game for game in games if game.winner is not None][:most]


async def read_rivalry(
    archive: Archive, sides: Sides, pace: Pace, since: str = "", until: str = ""
) -> tuple[list[Summary], list[str]]:
    """Their results, oldest first, and the ids of any games that cannot be read."""
    games, damaged = await read_history(archive, pace, Filter.among(sides, since, until))
    return [g for g in games if g.winner is not None and g.is_between(sides)], damaged
