"""The keys of the table screen that lead to another screen."""

from functools import partial
from typing import TYPE_CHECKING

from pegboard.rules import corrections
from pegboard.rules import events as ev
from pegboard.rules.referee import MOST_FOR_MUGGINS
from pegboard.table.sitting import Sitting
from pegboard.ui import kit, places
from pegboard.ui.counting.count import CountScreen
from pegboard.ui.counting.settle import SettleScreen
from pegboard.ui.home.screen import HomeScreen
from pegboard.ui.questions import ask_number, offer
from pegboard.ui.sheet.entry_fixes import EntryFixes
from pegboard.ui.sheet.game_fixes import GameFixes
from pegboard.ui.sheet.screen import SheetScreen
from pegboard.ui.table import captions
from pegboard.ui.table.keys import Errand

if TYPE_CHECKING:
    from pegboard.ui.table.screen import TableScreen


async def run_errand(table: "TableScreen", errand: Errand, sitting: Sitting, side: int) -> None:
    app, stored, game, entries = table.app, sitting.stored, sitting.game, sitting.sheet.entries
    fixes = GameFixes(app, stored)
    end_of_play = corrections.end_of_play(sitting.sheet, game.deal.number)
    match errand:
        case "cards" if game.phase == "show":
            table.cards_entered = CountScreen(app, stored, game).carrying_on(table.cards_entered)
            await app.open(table.cards_entered)
        case "check" if counts := [
            entry for entry in entries if isinstance(entry.event, ev.Count | ev.CountCards)
        ]:
            await app.open(CountScreen(app, stored, counts[-1].before))
        case "settle":
            await app.open(SettleScreen(app, sitting))
        case "calculator":
            await places.calculator(app)
        case "late heels":
            await fixes.late_heels(game.deal.number)
        case "last card" if captions.last_card(sitting.sheet):
            await EntryFixes(app, stored, end_of_play).offer()
        case "last card" | "latest" if captions.no_last_card(game):
            await fixes.last_card(game.deal.number)
        case "give last card" if last := captions.last_card(sitting.sheet):
            await EntryFixes(app, stored, end_of_play).give(1 - game.side_of(last.seat))
        case "muggins" if game.phase == "show":
            # The key is at whichever end has room, so it does not say whose call it is.
            await fixes.muggins(len(entries))
        case "muggins":
            title = f"Muggins for {game.side_names[side]}"
            if points := await ask_number(app, title, range(1, MOST_FOR_MUGGINS + 1)):
                await app.table.score(sitting.any_moment, ev.Muggins(side, points))
        case "latest" if entries and not sitting.notice:
            await EntryFixes(app, stored, len(entries) - 1).offer()
        case "sheet" | "latest":
            await app.open(SheetScreen(app, stored.record.id))
        case "backup":
            await places.backup(app)
        case "menu":
            await offer(app, "Menu", _menu(table, sitting))


def _menu(table: "TableScreen", sitting: Sitting) -> dict[str, kit.Action]:
    app, game = table.app, sitting.game
    menu: dict[str, kit.Action] = {
        "Score sheet": lambda: app.open(SheetScreen(app, sitting.record.id)),
        "Put something right": GameFixes(app, sitting.stored).offer,
    }
    if game.winner is None:
        menu["How to play"] = partial(places.guide, app)
    else:
        from pegboard.coach.odds import covers

        if covers(game):
            menu["How the game turned"] = partial(places.review, app, sitting.sheet)
    if len(game.sides) == 2:
        menu["Swap ends"] = table.swap_ends
    menu["Settings"] = partial(places.settings, app)
    # It has names to type, and the keyboard does not turn.
    menu["New game, history and more"] = lambda: app.open(HomeScreen(app), turned=False)
    return menu
