"""Statistics for one player, or for two head to head."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.players import Player, Roster
from pegboard.history.statistics import Statistics, Variant
from pegboard.history.telling import counted
from pegboard.table.rivalry import statistics_for
from pegboard.ui import kit
from pegboard.ui.history.wastebasket import OpensGames
from pegboard.ui.players.choosing import ask_player
from pegboard.ui.statistics.figures import Figures

if TYPE_CHECKING:
    from pegboard.ui.app import App

_TO_COME = (
    "Once a game is finished, this will show wins, skunks and streaks, the best hands, "
    "and how pegging, hands and cribs compare with the published averages."
)


class StatisticsScreen(OpensGames):
    title = "Statistics"

    def __init__(self, app: "App", player: str | None = None) -> None:
        """With no player, it opens on the two who played last."""
        super().__init__(app)
        self._player, self._rival = player or "", ""
        self._roster = Roster({})
        self._statistics: Statistics | None = None
        self._variant: Variant | None = None
        self._damaged = 0
        # Whether a game may have changed since the figures were added up.
        self._stale = False
        self._adding = asyncio.Lock()

    async def load(self) -> None:
        archive = self.app.table.archive
        self._roster = await archive.roster()
        for last in [] if self._player else await archive.summaries(limit=1):
            self._player, self._rival = last.player_ids[:2]
        # A long history takes a while, so the screen opens first.
        self.app.spawn(self._add_up)

    async def open_game(self, game_id: str) -> None:
        self._stale = True
        await super().open_game(game_id)

    async def _put_back(self) -> None:
        self._stale = True
        await super()._put_back()

    def body(self) -> list[ft.Control]:
        player, rival = map(self._roster.with_id, (self._player, self._rival))
        if not self._roster:
            return [kit.text(self.app.say(_TO_COME))]
        return [
            kit.item("Player", self._choose_player, player.name if player else "Choose one"),
            kit.item("Against", self._choose_rival, rival.name if rival else "Everyone"),
            *self._figures([each for each in (player, rival) if each]),
        ]

    def _figures(self, players: list[Player]) -> list[ft.Control]:
        if not self._current(self._statistics):
            return [self.progress_bar()] if self.progress else []
        assert self._statistics
        variants = self._statistics.variants
        left_out = [kit.note(f"Left out: {counted(self._damaged, 'damaged game')}.")]
        if not variants or len(players) != len(next(iter(variants.values()))):
            return [kit.text(self.app.say(_TO_COME)), *left_out[: self._damaged]]
        variant = self._variant if self._variant in variants else next(iter(variants))
        kinds = {kind: f"{kind.name} ({careers[0].games:,})" for kind, careers in variants.items()}
        choice = [kit.choice("Kind of game", kinds, variant, self._choose_variant)]
        names = [player.name for player in players]
        figures = Figures(self.app, self.width, variant, variants[variant], names)
        return [
            *(choice if len(kinds) > 1 else []),
            *figures.controls(lambda id: partial(self.open_game, id)),
            *left_out[: self._damaged],
        ]

    def _current(self, statistics: Statistics | None) -> bool:
        wanted = (self._player, self._rival or None)
        return statistics is not None and (statistics.player, statistics.rival) == wanted

    async def _add_up(self) -> None:
        async with self._adding:
            if self._player and (self._stale or not self._current(self._statistics)):
                self._stale, archive = False, self.app.table.archive
                with self.working("Reading the history") as report:
                    self._statistics, self._damaged = await statistics_for(
                        archive, self._player, self._rival or None, report
                    )

    async def _choose_player(self) -> None:
        if chosen := await ask_player(self.app, "Whose statistics?", self._roster.players):
            if chosen == self._rival:
                self._rival = self._player
            self._player = chosen
            await self._add_up()

    async def _choose_rival(self) -> None:
        others = [player for player in self._roster.players if player.id != self._player]
        chosen = await ask_player(self.app, "Against whom?", others, "Everyone")
        if chosen is not None:
            self._rival = chosen
            await self._add_up()

    def _choose_variant(self, variant: Variant) -> None:
        self._variant = variant
        self.refresh()
