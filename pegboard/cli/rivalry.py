"""`pegboard rivalry`."""

import argparse

from pegboard.app.app import App
from pegboard.app.commands.tallies import SetTally
from pegboard.app.progress import Pace
from pegboard.app.queries import read_rivalry
from pegboard.cli.output import show_progress, warn
from pegboard.cli.stored import Answer, player_called, read_day, with_app
from pegboard.history.players import Roster
from pegboard.history.rivalry import Rivalry, leader
from pegboard.history.summary import sides_of
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import Rules, check_table, seats_of, side_names
from pegboard.text.game import score_line, signed
from pegboard.text.history import damaged_left_out, day
from pegboard.text.rivalry import champion, opening_line, record_name


@with_app
async def rivalry(app: App, args: argparse.Namespace) -> Answer:
    since, until = read_day(args.since), read_day(args.until)
    seated = _seated(await app.archive.roster(), args.one, args.other)
    if args.start:
        skunks, includes = tuple(args.start_skunks or ()), args.start_includes or None
        await app.run(SetTally(seated, tuple(args.start), skunks, args.start_year, includes))
    elif args.start_skunks or args.start_year or args.start_includes:
        raise IllegalError(tr("Give the wins too, with --start."))
    # Taking a tally away can leave its players with nothing here.
    roster = await app.archive.roster()
    unlisted = bool(args.start)
    players = [roster.find(name, unlisted) or await player_called(app, name) for name in seated]
    sides = sides_of([player.id for player in players])
    names = side_names([player.name for player in players])
    games, damaged = await read_rivalry(app.archive, sides, Pace(show_progress), since, until)
    if damaged:
        warn(damaged_left_out(len(damaged)))
    opening = None if since or until else await app.archive.tally(sides)
    if args.start and opening and games and not opening.through:
        warn(
            tr("The games here count on top. If these numbers include them, add --start-includes.")
        )
    found = Rivalry(sides, games, opening)
    years = sorted(found.years.items(), reverse=True)
    data = {
        "players": names,
        "wins": found.wins,
        "skunks": found.skunks,
        "game_points": found.game_points,
        "spread": found.spreads,
        "games": len(games),
        "start": opening and {"wins": opening.wins, "skunks": opening.skunks or None},
        "years": [
            {"year": int(year), "wins": wins, "champion": _numbered(leader(wins))}
            for year, wins in years
        ],
        "records": [
            {"kind": kind, "number": number, "side": side + 1, "date": game.date or None}
            for kind, number, side, game in found.records
        ],
    }
    spreads = ", ".join(f"{n} {signed(s)}" for n, s in zip(names, found.spreads, strict=True))
    lines = [
        tr("Wins: {figures}", figures=score_line(names, found.wins)),
        tr("Skunks: {figures}", figures=score_line(names, found.skunks)),
        tr("Game points: {figures}", figures=score_line(names, found.game_points)),
        tr("Spread: {figures}", figures=spreads),
        *([opening_line(names, opening)] if opening else []),
        *(f"{year}: {champion(names, wins)} ({score_line(names, wins)})" for year, wins in years),
        *(
            f"{record_name(kind)}: {number}, {names[side]}, {day(game.date)}"
            for kind, number, side, game in found.records
        ),
    ]
    return data, "\n".join(lines)


def _seated(roster: Roster, *sides: str) -> tuple[str, ...]:
    partners = [[name] if roster.find(name) else name.split("&") for name in sides]
    if [*map(len, partners)] not in ([1, 1], [2, 2]):
        raise IllegalError(tr('Name two players, or two partnerships such as "Ann & Cat".'))
    check_table(seats_of(partners), Rules())
    return seats_of(partners)


def _numbered(side: int | None) -> int | None:
    return None if side is None else side + 1
