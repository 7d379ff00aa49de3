"""Games and matches, newest first, a page at a time."""

from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.matches import Standing
from pegboard.history.players import Roster
from pegboard.history.summary import Summary
from pegboard.store.archive import EVERY_GAME, Filter, Page
from pegboard.store.layout import END
from pegboard.ui import kit
from pegboard.ui.history import ways
from pegboard.ui.history.days import ask_days, days_name
from pegboard.ui.history.rows import card, filters, game_row, match_row
from pegboard.ui.history.wastebasket import OpensGames
from pegboard.ui.players.choosing import ask_player

if TYPE_CHECKING:
    from pegboard.ui.app import App

PAGE = 15


class GamesScreen(OpensGames):
    """Some of the games: one player's, or one match's."""

    def __init__(self, app: "App", title: str, which: Filter) -> None:
        super().__init__(app)
        self.title = title
        self._which = which
        # Where each page up to this one begins.
        self._starts = [END]
        self._page = Page([], [], None)
        self._standings: dict[str, Standing] = {}

    async def load(self) -> None:
        archive = self.app.table.archive
        page = await archive.page(self._which, PAGE, self._starts[-1])
        while not (page.games or page.damaged) and len(self._starts) > 1:
            self._starts.pop()  # The last game on this page has been deleted.
            page = await archive.page(self._which, PAGE, self._starts[-1])
        matches = {game.match.id: (game.match, game) for game in page.games if game.match}
        standings = {
            id: await archive.standing(match, len(game.scores))
            for id, (match, game) in matches.items()
        }
        self._page, self._standings = page, standings

    def body(self) -> list[ft.Control]:
        page = self._page
        runs = groupby(page.games, lambda game: game.match.id if game.match else game.id)
        cards = [self._card(list(games)) for _, games in runs]
        cards += [
            kit.item("A damaged game", partial(self.open_game, id), "It cannot be opened.")
            for id in page.damaged
        ]
        newer = [kit.button("Newer games", self._newer)] if len(self._starts) > 1 else []
        older = [kit.button("Older games", partial(self._older, page.older))] if page.older else []
        return [*newer, *(cards or [kit.text("There are no games like that.")]), *older]

    def _build(self) -> ft.Control:
        # A new key makes Flutter start each page from the top.
        return ft.Column([ft.Container(super()._build(), key=self._starts[-1], expand=True)])

    def _card(self, games: list[Summary]) -> ft.Control:
        rows = [game_row(self.app, game, partial(self.open_game, game.id)) for game in games]
        if match := games[0].match:
            open_it = None if self._which.match else partial(self._open_match, match.id)
            strip = match_row(self.app, self._standings[match.id], games[0].side_names, open_it)
            rows.insert(0, strip)
        return card(rows)

    async def _open_match(self, match_id: str) -> None:
        await self.app.open(GamesScreen(self.app, "Match", Filter(match=match_id)))

    async def _newer(self) -> None:
        self._starts = self._starts[:-1] or [END]
        await self.reload()

    async def _older(self, start: str) -> None:
        if start not in self._starts:
            self._starts.append(start)
            await self.reload()


class HistoryScreen(GamesScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "History", EVERY_GAME)
        self._roster = Roster({})

    async def load(self) -> None:
        self._roster = await self.app.table.archive.roster()
        if self._which.player and not self._roster.with_id(self._which.player):
            self._which = self._which._replace(player=None)  # Merged into someone else.
        await super().load()

    def body(self) -> list[ft.Control]:
        app, which = self.app, self._which
        if not (self._roster or self._page.games or self._page.damaged):
            return self._nothing_yet()
        if len(self._starts) > 1:
            return super().body()
        player = self._roster.with_id(which.player or "")
        who, when = player.name if player else "Everyone", days_name(which.since, which.until)
        return [
            self._pair(
                ("Statistics", partial(ways.statistics, app, which.player)),
                ("Players", partial(ways.players, app)),
            ),
            self._pair(
                ("Add a result", partial(ways.add_result, app)),
                ("Backups", partial(ways.backups, app)),
            ),
            kit.heading("Games"),
            filters(("Player", who, self._choose_player), ("Dates", when, self._choose_days)),
            *super().body(),
        ]

    def _nothing_yet(self) -> list[ft.Control]:
        app = self.app
        return [
            kit.panel(
                kit.heading("No games yet"),
                kit.text(
                    "Each game that you keep will be here, with its score sheet and a chart of "
                    "the race. So will your matches, and who leads whom over the years."
                ),
            ),
            kit.item(
                "Bring games from an old phone",
                partial(ways.bring_in, app),
                "Or from a computer, or a spreadsheet of your own",
            ),
            kit.item("Add a result", partial(ways.add_result, app), "From a wooden board"),
        ]

    def _pair(self, *keys: tuple[str, kit.Action]) -> ft.Control:
        if self.app.text_scale > 1.3:
            return kit.column([kit.button(label, action) for label, action in keys])
        return kit.row([kit.button(label, action, expand=True) for label, action in keys])

    async def _choose_player(self) -> None:
        player = await ask_player(self.app, "Whose games?", self._roster.players, "Everyone")
        if player is not None:
            await self._show(self._which._replace(player=player or None))

    async def _choose_days(self) -> None:
        if days := await ask_days(self.app, self._which.since, self._which.until):
            await self._show(self._which._replace(since=days[0], until=days[1]))

    async def _show(self, which: Filter) -> None:
        self._which, self._starts = which, [END]
        await self.reload()
