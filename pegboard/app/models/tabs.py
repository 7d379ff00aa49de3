"""The app's four places."""

from pegboard.app import routes
from pegboard.app.actions import Action, Close, Open, Route
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Segments
from pegboard.i18n import tr


def tabs(nav: Navigator, here: type[Route]) -> Segments | None:
    """None on a screen that was opened straight from the table."""

    def go(place: type[Route]) -> Action:
        if nav.depth_of(place):
            return Close(to=place)
        return Close(to=routes.Home), Open(place())

    places = {
        routes.Home: tr("Play"),
        routes.History: tr("History"),
        routes.Learn: tr("Learn"),
        routes.Settings: tr("Settings"),
    }
    keys = (Key(name, go(place), selected=place is here) for place, name in places.items())
    return Segments(tuple(keys)) if nav.depth_of(routes.Home) else None
