"""Every rivalry, and the standings of three or more."""

from collections import Counter

from pegboard.app import routes
from pegboard.app.actions import Action, Open, Show, call
from pegboard.app.models.choosers import MOST_LISTED
from pegboard.app.models.rivalry.periods import period_keys, stepper, within
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Group, Key, Page, Part, Text, item, line
from pegboard.app.progress import Pace
from pegboard.app.queries import read_history
from pegboard.history import club
from pegboard.history.summary import Summary, sides_of
from pegboard.i18n import tr
from pegboard.rules.options import side_names
from pegboard.store.archive import Filter
from pegboard.store.wins import all_time
from pegboard.text.game import score_line
from pegboard.text.history import games_count
from pegboard.text.rivalry import club_total, club_total_said, dashed, versus


async def rivalries(nav: Navigator, route: routes.Rivalries, most: int = MOST_LISTED) -> Page:
    """The longest first."""
    title, archive = tr("Rivalries"), nav.app.archive
    roster, games = await archive.roster(), await _results(nav, title, route.player)
    seats = {frozenset(game.sides): game.player_ids for game in games}
    lengths = Counter(frozenset(game.sides) for game in games)
    for sides, tally in (await archive.tallies()).items():
        if route.player is None or roster.resolve(route.player) in tally.player_ids:
            seats.setdefault(sides, tally.player_ids)
            lengths[sides] += sum(tally.wins)
    lines = []
    for ids in (seats[sides] for sides, _ in lengths.most_common(most)):
        names, wins = side_names(roster.seated(ids)), (await all_time(archive, sides_of(ids))).wins
        to = Open(routes.Rivalry(ids))
        lines.append(line(versus(names), dashed(wins), to, name=score_line(names, wins)))
    more = Key(tr("More rivalries"), Show(call(rivalries, route, most + MOST_LISTED)))
    table = item(tr("Standings"), Open(routes.Standings()), tr("Everyone, in one table"))
    body = (
        *[table] * (len(roster) > 2 and route.player is None),
        Group(tuple(lines), tight=True),
        *[more] * (len(lengths) > most),
        item(tr("We have a tally already"), Open(routes.Tally())),
    )
    return Page(title, body, follows=False)


async def standings(
    nav: Navigator, route: routes.Standings, period: str = "", most: int = MOST_LISTED
) -> Page:
    def show(new: str, most: int = MOST_LISTED) -> Action:
        return Show(call(standings, route, new, most))

    title, roster, today = tr("Standings"), await nav.app.archive.roster(), nav.app.today
    games = await _results(nav, title, None)
    places, lines = club.standings(within(period, games)), list[Part]()
    for rank, player, total in places[:most]:
        name, played = f"{rank}. {roster.player(player).name}", games_count(total.games)
        said = ", ".join([name, club_total_said(total), played])
        lines.append(line(name, club_total(total), Open(routes.Rivalries(player)), played, said))
    how = tr("Game points, then wins, then spread. Tallies from before Pegboard are left out.")
    body = (
        Group(stepper(period, today, games, show)),
        Group(tuple(lines), tight=True),
        *[Key(tr("More players"), show(period, most + MOST_LISTED))] * (len(places) > most),
        Text(how if lines else tr("There are no games like that."), "note"),
    )
    return Page(title, body, head=(period_keys(period, today, show),), scroll=period, follows=False)


async def _results(nav: Navigator, title: str, player: str | None) -> list[Summary]:
    async def read() -> list[Summary]:
        games, _ = await read_history(nav.app.archive, Pace(nav.reporter(title)), Filter(player))
        return [game for game in games if game.winner is not None]

    return await nav.remember("results", nav.app.head.revision, read)
