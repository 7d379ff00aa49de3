"""The first screen: a board and two names the first time, and after that the rivalry."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from pegboard.app import routes
from pegboard.app.actions import Call, Open, call
from pegboard.app.evenings import evening_of, tonight
from pegboard.app.models.browser import notices
from pegboard.app.models.home.new_game import (
    State,
    completed,
    deal_key,
    options_key,
    other_players,
    seats,
)
from pegboard.app.models.home.starting import open_match_like, start_in, start_key, unfinished
from pegboard.app.models.home.usual import usual_setup, usual_sides
from pegboard.app.models.options import club_night, in_brief, result_for
from pegboard.app.models.setup import Setup, as_typed
from pegboard.app.models.sharing.opponent import opponent_among
from pegboard.app.models.tabs import tabs
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Board, Group, Key, Page, Panel, Plaque, Row, Text, line
from pegboard.app.queries import games_between
from pegboard.history.club import ClubCard
from pegboard.history.summary import Sides, Summary, sides_of
from pegboard.i18n import tr
from pegboard.rules.game import Game
from pegboard.rules.options import Rules, side_names
from pegboard.store.archive import EVERY_GAME, Filter
from pegboard.store.standings import games_of
from pegboard.store.wins import all_time
from pegboard.text.game import score_line, short_names
from pegboard.text.history import game_name, match_line, match_name
from pegboard.text.rivalry import PEGS, club_total, dashed, highlight, last_games, streak_line

# Enough to tell the usual pair, and for an evening or a streak.
_RECENT = 30


class _Chosen(NamedTuple):
    sides: Sides | None = None
    setup: Setup | None = None
    # What they were chosen after. Once that changes, the screen follows the games again.
    after: object = None


async def home(nav: Navigator, route: routes.Home) -> Page:
    return await _home(nav, _Chosen())


async def _home(nav: Navigator, chosen: _Chosen) -> Page:
    app, roster = nav.app, await nav.app.archive.roster()
    recent = await app.archive.latest(EVERY_GAME, _RECENT)
    played, tallies = [game for game in recent if not game.unplayed], await app.archive.tallies()
    after = [(game.id, game.winner) for game in played[:1]], tallies, roster.players
    chosen = chosen if chosen.after == after else _Chosen(after=after)

    def state(setup: Setup) -> Call:
        return call(_home, chosen._replace(setup=setup))

    damaged = Panel((Text(tr("A saved game cannot be opened, and is kept."), "bold"),))
    waiting = await unfinished(nav, recent)
    top = Group((*[damaged] * app.table_damaged, *waiting, *await _club_card(nav, played)))
    sides = chosen.sides or await usual_sides(app, recent)
    games = await games_between(app.archive, sides, _RECENT) if sides else []
    usual = await usual_setup(app, sides, games) if sides else Setup()
    if recent and not sides:
        usual = Setup(as_typed(recent[0].players), recent[0].first_dealer, recent[0].rules)
    if sides and (tallies or any(game.winner is not None for game in recent)):
        page = await _rivalry(nav, chosen, usual, games, state, bool(waiting))
    else:
        page = await _first_visit(nav, chosen.setup or usual, state, board=not waiting)
    urgent, calm = notices(nav)
    body = (Group(urgent), top, *page.body, Group(calm))
    return replace(page, body=body, tabs=tabs(nav, routes.Home))


async def _first_visit(nav: Navigator, setup: Setup, state: State, board: bool) -> Page:
    now, ids = await completed(nav, setup)
    game = Game.start(now.players, 0, now.rules)
    words = tr("Lay the phone between you.\nOne tap a score.")
    picture = Board(game, tr("The cribbage board for your real cards"), words)
    unusual = Text(in_brief(now), "centred") if _is_unusual(now) else None
    body = (
        *[picture] * board,
        seats(setup, now, (await nav.app.archive.roster()).players, state),
        Group((unusual,) if unusual else ()),
    )
    tally = Key(tr("We have a tally already"), Open(routes.Tally(now.names)), "quiet")
    footer = await start_key(nav, now), Row((options_key(now, state), tally))
    return Page(tr("Pegboard"), body, footer, colours=nav.app.colours_of(ids))


async def _rivalry(
    nav: Navigator,
    chosen: _Chosen,
    usual: Setup,
    games: Sequence[Summary],
    state: State,
    waiting: bool,
) -> Page:
    def show(sides: Sides) -> Call:
        return call(_home, _Chosen(sides, None, chosen.after))

    now, ids = await completed(nav, chosen.setup or usual)
    if len(now.names) != len(usual.names):
        # Someone has joined them, and needs a name.
        return await _first_visit(nav, chosen.setup or usual, state, board=False)
    sides, results = sides_of(ids), [game for game in games if game.winner is not None]
    play, result = await _keys(nav, now, usual, sides)
    others = Key(tr("Other players"), Open(call(other_players, now, sides, show), screen="home"))
    next_dealer = replace(
        deal_key(now, ((now.first_dealer or 0) + 1) % len(ids), state), selected=None
    )
    tonights = [game for game in results if evening_of(nav.app, game) == tonight(nav.app)]
    standing = await nav.app.standing(tonights[0]) if tonights else None
    ended = [match_line(standing, tonights[0].side_names)] if standing and standing.is_over else []
    body = (
        await _plaque(nav, ids, side_names(now.players), results),
        Group(tuple(Text(words, "centred") for words in ended)),
        replace(play, look="plain") if waiting else play,
        Row((Key(tr("Add a result"), Open(result)), others)),
        Row((next_dealer, options_key(now, state))),
        Group((Text(tr("Tonight"), "heading"), *map(_line, tonights)) if tonights else (), True),
        Group((await _send_key(nav, ids),) if tonights else ()),
    )
    return Page(tr("Pegboard"), body, colours=nav.app.colours_of(ids))


async def _keys(
    nav: Navigator, now: Setup, usual: Setup, sides: Sides
) -> tuple[Key, routes.QuickResult | routes.Result]:
    """The next game, pegged here or on wood."""
    standing = now.match and await open_match_like(nav, now, now.match)
    facts = [tr("{name} deals", name=short_names(now.players)[now.first_dealer or 0])]
    if standing and standing.match == now.match == usual.match:
        play = await start_in(nav, now, standing.match, tr("Play the next game"))
        score = dashed(standing.facing(sides).score)
        facts.append(tr("{match}: {score}", match=match_name(standing.match), score=score))
    else:
        play = await start_key(nav, now)
        facts += [in_brief(now)] * _is_unusual(now)
    match = standing.match if standing else now.match and replace(now.match, id="")
    key = replace(play, label=tr("Play"), name=play.label, detail=" · ".join(facts))
    return key, result_for(now, match)


async def _plaque(
    nav: Navigator, ids: Sequence[str], names: tuple[str, ...], results: Sequence[Summary]
) -> Plaque:
    sides = sides_of(ids)
    wins, since = await all_time(nav.app.archive, sides)
    winners = [sides.index(game.sides[game.winner or 0]) for game in results]
    facts = [tr("since {year}", year=since)] * bool(since)
    if winners:
        streak = len([*takewhile(winners[0].__eq__, winners)])
        name = short_names(names)[winners[0]] if len(ids) < 4 else names[winners[0]]
        facts.insert(0, streak_line(name, streak, len(ids) == 4))
    else:
        facts.insert(0, tr("Before Pegboard") if any(wins) else tr("No game finished yet"))
    pegs = tuple(winners[:PEGS][::-1])
    said = [tr("All time: {wins}", wins=score_line(names, wins)), *facts, *last_games(names, pegs)]
    key = Key("", Open(routes.Rivalry(tuple(ids))), name=". ".join(said))
    return Plaque(names, tuple(f"{n:,}" for n in wins), key.name, " · ".join(facts), pegs, key)


async def _send_key(nav: Navigator, ids: Sequence[str]) -> Key:
    name = (await nav.app.archive.roster()).player(await opponent_among(nav, ids)).name
    label = tr("Send tonight’s games to {name}", name=short_names([name])[0])
    return Key(label, Open(routes.Send(tuple(ids), evening=tonight(nav.app))))


def _line(game: Summary) -> Key:
    scores = dashed(sorted(game.scores, reverse=True)) or tr("won")
    winner, action = game.side_names[game.winner or 0], Open(routes.Game(game.id))
    return line(winner, scores, action, highlight(game), game_name(game))


async def _club_card(nav: Navigator, played: Sequence[Summary]) -> list[Key]:
    """Tonight's, or a new one for someone whose last game was on a card."""
    for last in played[:1]:
        if last.match and last.match.is_card and evening_of(nav.app, last) == tonight(nav.app):
            games = await games_of(nav.app.archive, Filter(match=last.match.id))
            total = ClubCard.of(last.match, games[::-1]).total
            label = tr("{name}’s card: {total}", name=last.players[0], total=club_total(total))
            done = tr("{games} of {length} games", games=total.games, length=last.match.length)
            return [Key(label, Open(routes.ClubCard(last.match.id)), "item", detail=done)]
        if last.match and last.match.is_card:
            return [club_night(Setup(last.players))]
    return []


def _is_unusual(setup: Setup) -> bool:
    return setup.match is not None or setup.rules != Rules(game_points=setup.rules.game_points)
