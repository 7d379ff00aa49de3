"""The table's menu."""

from pegboard.app import routes
from pegboard.app.actions import Do, Open, call
from pegboard.app.commands.preferences import Choose, SitNear
from pegboard.app.commands.table import PutAway
from pegboard.app.models.choosers import peg_colour, way_to_count
from pegboard.app.models.questions import command_key, question
from pegboard.app.models.table.model import near_side
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Page, Text
from pegboard.coach.odds import covers
from pegboard.i18n import tr


async def menu(nav: Navigator, route: routes.Menu) -> Page:
    id, saved = route.game_id, await nav.app.game(route.game_id)
    game, clicks = saved.sheet.game, nav.app.settings.clicks
    keys = [
        Key(tr("Score sheet"), Open(routes.ScoreSheet(id))),
        Key(tr("Put something right"), Open(routes.CorrectGame(id))),
    ]
    if game.winner is None:
        keys.append(Key(tr("How to play"), Open(routes.Guide())))
    else:
        keys += [Key(tr("How the game turned"), Open(routes.Review(id)))] * covers(game)
        keys.append(await command_key(nav, tr("Finish"), PutAway(id)))
    send = tr("Move this game to another phone") if game.winner is None else tr("Send and share")
    keys.append(Key(send, Open(routes.Send(saved.player_ids, id), upright=True)))
    if len(game.sides) == 2:
        swap = SitNear(nav.shell.client, saved.player_ids[1 - near_side(nav, saved)])
        keys.append(await command_key(nav, tr("Swap ends"), swap))
    if nav.shell.has_page:
        mute = tr("Mute the pegs") if clicks else tr("Unmute the pegs")
        keys.append(Key(mute, Do(Choose("clicks", not clicks))))
    keys.append(Key(tr("Peg colours"), Open(call(_peg_colours, id))))
    keys.append(Key(tr("Help with counting"), Open(routes.CountingHelp(id))))
    keys.append(Key(tr("Settings"), Open(routes.Settings())))
    keys.append(Key(tr("New game, history and more"), Open(routes.Home(), upright=True)))
    dark = tr(
        "This browser will not keep the screen on. In the device’s settings, choose a longer "
        "Auto-Lock or screen timeout."
    )
    return question(tr("Menu"), keys, [] if nav.shell.stays_lit else [dark])


async def counting_help(nav: Navigator, route: routes.CountingHelp) -> Page:
    saved = await nav.app.game(route.game_id)
    seats = zip(saved.record.players, saved.player_ids, strict=True)
    notes = (
        tr("By cards: you tap your cards, and Pegboard counts them."),
        tr("Count it myself: you tap your cards and say your count, then see what there was."),
        tr("The choice stays with its player, in any game."),
    )
    choices = (way_to_count(nav, name, id) for name, id in seats)
    return Page(tr("Help with counting"), (*choices, *(Text(note, "note") for note in notes)))


async def _peg_colours(nav: Navigator, game_id: str) -> Page:
    saved = await nav.app.game(game_id)
    ids, names, chosen = saved.player_ids, saved.sheet.game.side_names, nav.app.peg_colours
    colours, choices = nav.app.colours_of(ids), []
    for side, name in enumerate(names):
        others = (id for seat, id in enumerate(ids) if seat % len(names) != side)
        taken = {chosen.get(id) for id in others}.intersection(colours) - {colours[side]}
        # Partners peg in the colour of the first of them.
        choices.append(peg_colour(name, ids[side], colours[side], taken))
    kept = Text(tr("A colour stays with its player, in any seat and any game."), "note")
    return Page(tr("Peg colours"), (*choices, kept))
