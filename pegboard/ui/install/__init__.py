"""Getting the app onto a phone. Here is the little that the first screen says about it."""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakSet

import flet as ft

from pegboard.ui import kit
from pegboard.ui.host import Browser

if TYPE_CHECKING:
    from pegboard.ui.app import App

OFFLINE = {
    "fetching": "Getting ready to work offline…",
    "ready": "✓ Ready to work offline",
    "failed": "Not yet ready to work offline",
    "unavailable": "Needs a connection to open",
}

_listening: "WeakSet[App]" = WeakSet()


def home_notices(app: "App") -> list[ft.Control]:
    browser = app.host.browser
    if browser is None:
        return []
    if app not in _listening:
        _listening.add(app)
        browser.watch(lambda: app.spawn(partial(_refresh_home, app)))
    status = browser.status
    notices = [offline_line(browser), *update_notice(app, browser)]
    if status.apple and not status.installed:
        notices.append(
            kit.panel(
                kit.heading("Add it to your Home Screen first"),
                kit.text("Safari can erase games kept in a tab, and they do not move to the app."),
                kit.button("Show me how", partial(_show_how, app), "primary"),
            )
        )
    return notices


def offline_line(browser: Browser) -> ft.Control:
    line = kit.text(OFFLINE[browser.status.offline], bold=True)
    return ft.Semantics(live_region=True, container=True, content=line)


def update_notice(app: "App", browser: Browser) -> list[ft.Control]:
    sitting = app.table.sitting
    if not browser.status.update_ready or (sitting and sitting.game.winner is None):
        return []
    return [
        kit.panel(
            kit.text("A new version is ready. Your games are kept."),
            kit.button("Update now", partial(browser.ask, "update")),
        )
    ]


def _refresh_home(app: "App") -> None:
    if app.root and app.table.sitting is None:
        app.root.refresh()


async def _show_how(app: "App") -> None:
    from pegboard.ui.install.screen import InstallScreen

    await app.open(InstallScreen(app))
