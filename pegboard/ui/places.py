"""The ways to screens that a game does not need. Each is imported when first opened, so that the
phone app starts without them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pegboard.rules.record import ScoreSheet
    from pegboard.ui.app import App


async def calculator(app: "App") -> None:
    from pegboard.ui.counting.calculator import CalculatorScreen

    await app.open(CalculatorScreen(app))


async def history(app: "App") -> None:
    from pegboard.ui.history.screen import HistoryScreen

    await app.open(HistoryScreen(app))


async def discards(app: "App") -> None:
    from pegboard.ui.coach.discard import DiscardScreen

    await app.open(DiscardScreen(app))


async def guide(app: "App") -> None:
    from pegboard.ui.guide.screen import GuideScreen

    await app.open(GuideScreen(app))


async def settings(app: "App") -> None:
    from pegboard.ui.settings import SettingsScreen

    await app.open(SettingsScreen(app))


async def install(app: "App") -> None:
    from pegboard.ui.install.screen import InstallScreen

    await app.open(InstallScreen(app))


async def review(app: "App", sheet: "ScoreSheet") -> None:
    from pegboard.ui.coach.review import ReviewScreen

    await app.open(ReviewScreen(app, sheet))


async def backup(app: "App") -> None:
    from pegboard.ui.data.reminder import offer_backup

    await offer_backup(app)
