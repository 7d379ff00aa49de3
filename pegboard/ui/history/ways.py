"""The ways on from the history. Each screen is imported when it is first opened."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pegboard.ui.app import App


async def statistics(app: "App", player: str | None = None) -> None:
    from pegboard.ui.statistics.screen import StatisticsScreen

    await app.open(StatisticsScreen(app, player))


async def players(app: "App") -> None:
    from pegboard.ui.players.screen import PlayersScreen

    await app.open(PlayersScreen(app))


async def add_result(app: "App") -> None:
    from pegboard.ui.history.result import ResultScreen

    await app.open(ResultScreen(app))


async def backups(app: "App") -> None:
    from pegboard.ui.data.screen import DataScreen

    await app.open(DataScreen(app))


async def bring_in(app: "App") -> None:
    from pegboard.ui.data.bringing import ImportScreen

    await app.open(ImportScreen(app))
