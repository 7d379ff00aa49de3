"""The first screen. It comes filled in as the last game was, so the next is one tap away."""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import partial

from pegboard.app import routes
from pegboard.app.actions import Action, Call, Close, Open, Route, Run, Show, call
from pegboard.app.commands.table import PlayAgain, PutAway, Resume, StartGame
from pegboard.app.models.browser import notices
from pegboard.app.models.choosers import name_field
from pegboard.app.models.options import in_brief, options
from pegboard.app.models.questions import Confirm, action_of, asking, command_key
from pegboard.app.models.setup import FIRST_NAMES, Setup
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Field, Group, Key, Page, Panel, Part, Rule, Text, choice, item
from pegboard.app.queries import dealer_after, last_game_of, last_head_start, open_matches
from pegboard.history.players import Player
from pegboard.history.summary import Summary
from pegboard.i18n import tr
from pegboard.rules.options import Match, side_count
from pegboard.store.archive import EVERY_GAME
from pegboard.store.standings import standing_of
from pegboard.text.game import score_line, short_names
from pegboard.text.history import match_line, match_name

_RECENT_GAMES = 10


async def home(nav: Navigator, route: routes.Home) -> Page:
    return await _home(nav, None, ())


async def _home(nav: Navigator, setup: Setup | None, made_for: tuple[str, ...]) -> Page:
    """What has been chosen is kept until the last game's players are not `made_for`."""
    app = nav.app
    recent = await app.archive.latest(EVERY_GAME, _RECENT_GAMES)
    played = [game for game in recent if not game.unplayed] or recent
    last = next((game for game in played if game.match or not game.wooden), None)
    last = last or next(iter(played), None)
    if setup is None or made_for != (last.players if last else ()):
        setup, made_for = Setup(), last.players if last else ()
        if last:
            setup = Setup(
                last.players, await dealer_after(app.archive, last), last.rules, last.match
            )

    def state(new: Setup) -> Call:
        return call(_home, new, made_for)

    roster = await app.archive.roster()
    now, known = setup.settled, roster.players
    damaged = Panel((Text(tr("A saved game cannot be opened, and is kept."), "bold"),))
    top = [*[damaged] * app.table_damaged, *notices(nav)]
    top += [panel async for panel in _under_way(nav, recent, last)]
    partners = tr("Players 1 and 3 are partners, against 2 and 4. Seats go clockwise.")
    notes = [partners] * (len(now.names) == 4)
    ids = [player.id if player else "" for player in map(roster.find, now.players)]
    if not now.start_chosen:
        now = now.with_head_starts(await last_head_start(app.archive, ids))
    body = (
        Group(tuple(top)),
        Text(tr("New game"), "heading"),
        Group(tuple(_player(setup, seat, known, state) for seat in range(len(now.names)))),
        Group(tuple(Text(note, "note") for note in notes)),
        choice(
            tr("First deal"),
            dict(enumerate(short_names(now.players))),
            now.first_dealer,
            lambda seat: Show(state(replace(now, first_dealer=seat))),
        ),
        item(
            tr("Game options"), Open(call(options, now, state)), in_brief(now), tr("Game options")
        ),
        Rule(),
        *(item(title, Open(route), detail, title) for title, detail, route in _other_screens()),
    )
    start = await _start_key(nav, now, replace(now.match, id="") if now.match else None)
    if start.action is not None and now.match:
        start = replace(start, action=Run(call(_start_or_carry_on, now, now.match)))
    return Page(tr("Pegboard"), body, (start,), colours=app.colours_of(ids))


def _other_screens() -> list[tuple[str, str, Route]]:
    return [
        (tr("History"), tr("Games, players, statistics and backups"), routes.History()),
        (tr("Learn"), tr("Practice, the calculator, the coach and the rules"), routes.Learn()),
        (tr("Settings"), "", routes.Settings()),
        (tr("Put it on a phone"), "", routes.Install()),
    ]


def _player(setup: Setup, seat: int, known: list[Player], state: Callable[[Setup], Call]) -> Field:
    def typed(name: str) -> Action:
        return Show(state(setup.naming(seat, name)))

    name = setup.names[seat]
    field = name_field(seat, name, known, typed, lambda new: Show(state(setup.picking(seat, new))))
    # Or the first name typed would come out as "RedMargaret".
    focused = typed("") if name == FIRST_NAMES[seat] else None
    return replace(
        field, hint=FIRST_NAMES[seat], focused=focused, side=seat % side_count(setup.names)
    )


async def _under_way(
    nav: Navigator, recent: list[Summary], last: Summary | None
) -> AsyncIterator[Part]:
    table, key = nav.app.table, partial(command_key, nav, then=Close(all=True))
    waiting = [g for g in recent if g.winner is None and not (g.abandoned or g.unplayed)]
    if table and table.saved.sheet.game.winner is None:
        waiting.insert(0, table.saved.summary)
    for game in waiting[:1]:
        kept = tr("It stays in the history, where it can be resumed, and counts in no result.")
        if game.unplayed:
            kept = tr("Nothing has been scored, so it is not kept.")
        abandon = Confirm(tr("Abandon this game?"), tr("Abandon it"), kept)
        yield Panel(
            (
                Text(tr("Unfinished game"), "heading"),
                Text(score_line(game.side_names, game.scores)),
                await resume_key(nav, game.id),
                await key(tr("Abandon game"), PutAway(game.id), confirm=abandon),
            )
        )
    if not (last and last.match) or any(game.match == last.match for game in waiting[:1]):
        return
    standing = await standing_of(nav.app.archive, last.match, last.sides)
    if standing.is_open:
        play = await key(
            tr("Play the next game"), PlayAgain(last.id), look="primary", confirm=_leave()
        )
        score = Text(score_line(last.side_names, standing.score))
        yield Panel((Text(match_name(last.match), "heading"), score, play))


async def resume_key(nav: Navigator, game_id: str) -> Key:
    confirm = Confirm(tr("Resume this game?"), tr("Resume it"), look="primary")
    return await command_key(
        nav, tr("Resume game"), Resume(game_id), Close(all=True), "primary", confirm
    )


async def _start_key(nav: Navigator, setup: Setup, match: Match | None, label: str = "") -> Key:
    start = StartGame(setup.players, setup.first_dealer or 0, setup.rules, match)
    return await command_key(
        nav, label or tr("Start game"), start, Close(all=True), "primary", _leave()
    )


async def _start_or_carry_on(nav: Navigator, setup: Setup, like: Match) -> Action:
    archive = nav.app.archive
    afresh = await _start_key(nav, setup, replace(like, id=""), tr("Begin a new match"))
    for standing in await open_matches(archive, setup.players):
        match = standing.match
        if (match.kind, match.length) == (like.kind, like.length):
            # Everyone goes back to the seat, and so the colour, that they have had in it.
            last = await last_game_of(archive, standing)
            seated = setup.seating(last.players).settled
            carry_on = await _start_key(nav, seated, match, tr("Carry it on"))
            score = match_line(standing.facing(last.sides), last.side_names)
            keys = (replace(key, look="plain") for key in (carry_on, afresh))
            return asking(tr("You have a match under way"), keys, [score])
    return action_of(afresh)


def _leave() -> Confirm:
    return Confirm(tr("Leave the game on the table?"), tr("Start a new game"), look="primary")
