"""The table's menu."""

from pegboard.app import routes
from pegboard.app.actions import Open
from pegboard.app.commands.preferences import SitNear
from pegboard.app.models.questions import command_key, question
from pegboard.app.models.table.model import near_side
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Page
from pegboard.coach.odds import covers
from pegboard.i18n import tr


async def menu(nav: Navigator, route: routes.Menu) -> Page:
    id, saved = route.game_id, await nav.app.game(route.game_id)
    game = saved.sheet.game
    keys = [
        Key(tr("Score sheet"), Open(routes.ScoreSheet(id))),
        Key(tr("Put something right"), Open(routes.CorrectGame(id))),
    ]
    if game.winner is None:
        keys.append(Key(tr("How to play"), Open(routes.Guide())))
    elif covers(game):
        keys.append(Key(tr("How the game turned"), Open(routes.Review(id))))
    if len(game.sides) == 2:
        swap = SitNear(nav.shell.client, saved.player_ids[1 - near_side(nav, saved)])
        keys.append(await command_key(nav, tr("Swap ends"), swap))
    keys.append(Key(tr("Settings"), Open(routes.Settings())))
    keys.append(Key(tr("New game, history and more"), Open(routes.Home(), upright=True)))
    return question(tr("Menu"), keys)
