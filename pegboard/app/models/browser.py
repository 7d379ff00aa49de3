"""How the phone app stands with its browser, for the first screen and the one about installing."""

from pegboard.app import routes
from pegboard.app.actions import Action, Open, Run, call
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Panel, Part, Text, item
from pegboard.app.shell import Browser, Request
from pegboard.i18n import tr


def notices(nav: Navigator) -> tuple[tuple[Part, ...], tuple[Part, ...]]:
    """What needs doing, and what is only good to know."""
    browser = nav.shell.browser
    if browser is None:
        return (), ()
    in_a_tab = item(
        tr("Add it to your Home Screen first"),
        Open(routes.Install()),
        tr("Safari can erase games kept in a tab, and they do not move to the app."),
    )
    at_risk = browser.status.apple and not browser.status.installed
    return (*update_notice(nav, browser), *[in_a_tab] * at_risk), (offline_line(browser),)


def offline_line(browser: Browser) -> Text:
    words = {
        "fetching": tr("Getting ready to work offline…"),
        "ready": tr("✓ Ready to work offline"),
        "failed": tr("Not yet ready to work offline"),
        "unavailable": tr("Needs a connection to open"),
    }
    return Text(words[browser.status.offline], "status")


def update_notice(nav: Navigator, browser: Browser) -> list[Part]:
    table = nav.app.table
    if not browser.status.update_ready or (table and table.saved.sheet.game.winner is None):
        return []
    update = Key(tr("Update now"), request(browser, "update"))
    return [Panel((Text(tr("A new version is ready. Your games are kept.")), update))]


def request(browser: Browser, what: Request) -> Action:
    return Run(call(_ask, browser, what))


async def _ask(nav: Navigator, browser: Browser, what: Request) -> Action:
    browser.ask(what)
    return ()
