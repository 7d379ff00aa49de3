"""Learn: all that teaches, and needs no game."""

from pegboard.app import routes
from pegboard.app.actions import Open
from pegboard.app.models.tabs import tabs
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Page, item
from pegboard.i18n import tr


async def learn(nav: Navigator, route: routes.Learn) -> Page:
    screens = [
        (tr("Practice"), tr("Count hands and peg cards, ten at a time"), routes.Practice()),
        (tr("Calculator"), tr("Count any hand or crib"), routes.Calculator()),
        (tr("What should I have thrown?"), tr("Every throw, ranked"), routes.Discard()),
        (tr("How to play"), tr("The rules, with examples"), routes.Guide()),
    ]
    body = tuple(item(name, Open(to), about, name) for name, about, to in screens)
    return Page(tr("Learn"), body, tabs=tabs(nav, routes.Learn))
