"""Screens that the navigator opens by itself."""

from pegboard.app import routes
from pegboard.app.actions import Close
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Page, Panel, Text
from pegboard.i18n import tr


async def leaving(nav: Navigator, route: routes.Leaving) -> Page:
    body = (
        Text(tr("What you typed has not been saved.")),
        Key(tr("Go back to it"), Close(), "primary"),
        Key(tr("Throw it away"), (Close(), Close()), "danger"),
    )
    return Page(tr("Leave without saving?"), body, follows=False)


async def repaired(nav: Navigator, route: routes.Repaired) -> Page:
    first, *rest = route.lines
    said = Panel((Text(first, "bold"), *map(Text, rest)), announced=True)
    return Page(tr("Games repaired"), (said,), (Key(tr("Done"), Close(), "primary"),))
