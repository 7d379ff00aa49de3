"""Statistics for a player, or for two head to head."""

from pegboard.history.statistics import Statistics
from pegboard.store.archive import Archive, Filter
from pegboard.table.progress import Pace, Report, read_history, silently


async def statistics_for(
    archive: Archive, player: str, rival: str | None = None, report: Report = silently
) -> tuple[Statistics, int]:
    """The figures, and how many of the player's games are too damaged to be in them."""
    pace = Pace(report)
    games, damaged = await read_history(archive, pace, Filter(player))
    statistics = Statistics(player, rival)
    async for game in pace.over(games, "Adding up", len(games)):
        statistics.add(game)
    return statistics, len(damaged)
