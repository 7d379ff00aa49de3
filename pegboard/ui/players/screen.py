"""The list of players, and each one's page."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.players import Player, Roster
from pegboard.history.telling import counted
from pegboard.rules.options import clean_name
from pegboard.store.archive import Filter
from pegboard.table.naming import merge_players, rename_player
from pegboard.ui import kit
from pegboard.ui.history import ways
from pegboard.ui.history.screen import GamesScreen
from pegboard.ui.history.working import WorkingScreen
from pegboard.ui.players.choosing import Search, ask_player
from pegboard.ui.questions import ask_words, confirm
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App


class PlayersScreen(Screen):
    title = "Players"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._games: dict[Player, int] = {}
        self._search = Search(self)

    async def load(self) -> None:
        archive = self.app.table.archive
        players = (await archive.roster()).players
        self._games = {player: await archive.games_played(player.id) for player in players}

    def body(self) -> list[ft.Control]:
        players = list(self._games)
        if not players:
            return [kit.text("Everyone who plays a game will be here.")]
        return [
            *self._search.field(players),
            *(
                kit.item(
                    player.name, partial(self._open, player), counted(self._games[player], "game")
                )
                for player in self._search.found(players)
            ),
        ]

    async def _open(self, player: Player) -> None:
        await self.app.open(PlayerScreen(self.app, player))


class PlayerScreen(WorkingScreen):
    title = "Player"

    def __init__(self, app: "App", player: Player) -> None:
        super().__init__(app)
        self._player = player
        self._roster = Roster({})
        self._games = 0

    async def load(self) -> None:
        archive = self.app.table.archive
        self._roster = await archive.roster()
        self._player = self._roster.with_id(self._player.id) or self._player
        self._games = await archive.games_played(self._player.id)

    def body(self) -> list[ft.Control]:
        app, player = self.app, self._player
        name = kit.heading(player.name, app.fixed(26, 1.4))
        if self.progress:
            return [name, self.progress_bar()]
        if not self._games:
            return [name, kit.text("This player has no games any more.")]
        return [
            name,
            kit.item("Statistics", partial(ways.statistics, app, player.id)),
            kit.item("Games", self._list_games, counted(self._games, "game")),
            kit.item("Rename", self._rename, "In every game, past and present"),
            kit.item("Merge", self._choose_twin, "If one person is here under two names"),
        ]

    async def _list_games(self) -> None:
        player = self._player
        await self.app.open(GamesScreen(self.app, player.name, Filter(player.id)))

    async def _rename(self) -> None:
        player = self._player
        name = await ask_words(self.app, "Rename", "Name", player.name, clean_name)
        if name is None or name == player.name:
            return
        other = self._roster.find(name)
        if other and other != player:
            await self._merge(other, f"There is already a {other.name}.\n")
            return
        with self.working("Renaming") as report:
            await rename_player(self.app.table, player, name, report)
            await self.load()

    async def _choose_twin(self) -> None:
        others = [player for player in self._roster.players if player != self._player]
        chosen = await ask_player(self.app, "Which name is to stay?", others)
        if other := self._roster.with_id(chosen or ""):
            await self._merge(other)

    async def _merge(self, into: Player, why: str = "") -> None:
        player = self._player
        detail = (
            f"{why}{player.name}’s {counted(self._games, 'game')} will become {into.name}’s, "
            f"and the name {player.name} will go.\nThis cannot be undone."
        )
        if await confirm(self.app, "Merge two players?", detail, "Merge them", danger=True):
            with self.working("Merging") as report:
                await merge_players(self.app.table, player, into, report)
                self._player = into
                await self.load()
