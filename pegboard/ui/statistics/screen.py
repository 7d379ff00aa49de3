"""Statistics for one player, or for two head to head."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.players import Roster
from pegboard.history.statistics import Career, Statistics, Variant
from pegboard.history.telling import counted
from pegboard.table.rivalry import statistics_for
from pegboard.ui import kit
from pegboard.ui.history.rows import filters
from pegboard.ui.history.wastebasket import OpensGames
from pegboard.ui.players.choosing import ask_player
from pegboard.ui.questions import ask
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
        self._adding = asyncio.Lock()

    async def load(self) -> None:
        archive = self.app.table.archive
        self._roster = await archive.roster()
        for last in [] if self._player else await archive.summaries(limit=1):
            self._player, self._rival = last.player_ids[:2]
        if not self._roster.with_id(self._rival):
            self._rival = ""
        # A long history takes a while, so the screen opens first.
        self.app.spawn(self._add_up)

    def body(self) -> list[ft.Control]:
        app = self.app
        player, rival = map(self._roster.with_id, (self._player, self._rival))
        keys: list[tuple[str, str, kit.Action]] = [
            ("Player", player.name if player else "Choose a player", self._choose_player),
            ("Opponent", f"against {rival.name if rival else 'everyone'}", self._choose_rival),
        ]
        if self._statistics is None or not self._is_current:
            return [filters(*keys), *([self.progress_bar()] if self.progress else [])]
        damaged = counted(self._damaged, "damaged game")
        left_out = [kit.note(f"Left out: {damaged}.")] if self._damaged else []
        variants = self._statistics.variants
        if not (player and variants):
            return [filters(*keys), kit.text(app.say(_TO_COME)), *left_out]
        variant = self._variant if self._variant in variants else next(iter(variants))
        if len(variants) > 1:
            keys.append(("Kind of game", variant.name, partial(self._choose_variant, variants)))
        names = [player.name, *([rival.name] if rival else [])]
        figures = Figures(app, self.width, variant, variants[variant], names)
        opened = figures.controls(lambda id: partial(self.open_game, id))
        return [filters(*keys), *opened, *left_out]

    @property
    def _is_current(self) -> bool:
        have = self._statistics
        return have is not None and (have.player, have.rival or "") == (self._player, self._rival)

    async def _add_up(self) -> None:
        async with self._adding:
            if self.stale or not self._is_current:
                self.stale, archive = False, self.app.table.archive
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

    async def _choose_variant(self, variants: dict[Variant, list[Career]]) -> None:
        kinds = {
            kind: f"{kind.name}: {counted(careers[0].games, 'game')}"
            for kind, careers in variants.items()
        }
        self._variant = await ask(self.app, "Which kind of game?", kinds) or self._variant
        self.refresh()
