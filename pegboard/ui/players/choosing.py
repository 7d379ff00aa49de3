"""Choosing someone who has played."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from pegboard.history.players import Player
from pegboard.rules.options import name_key
from pegboard.ui import kit, theme
from pegboard.ui.questions import Question

if TYPE_CHECKING:
    from pegboard.ui.app import App
    from pegboard.ui.screen import Screen

MOST_LISTED = 20


class Search:
    """A list of players. A long one is cut short, and has a field for finding the rest."""

    def __init__(self, screen: "Screen") -> None:
        self._screen = screen
        self._typed = ""

    def found(self, players: Sequence[Player]) -> list[Player]:
        typed = name_key(self._typed) if len(players) > MOST_LISTED else ""
        return [player for player in players if typed in name_key(player.name)][:MOST_LISTED]

    def field(self, players: Sequence[Player]) -> list[ft.Control]:
        if len(players) <= MOST_LISTED:
            return []
        return [kit.field(f"Find among {len(players):,} players", self._typed, self._type)]

    def _type(self, typed: str) -> None:
        self._typed = typed
        self._screen.refresh()


class _Players(Question[str]):
    def __init__(self, app: "App", title: str, players: Sequence[Player], nobody: str) -> None:
        super().__init__(app, title)
        self._players, self._nobody = players, nobody
        self._search = Search(self)

    def options(self) -> list[ft.Control]:
        choices = [Player("", self._nobody)] if self._nobody else []
        choices += self._search.found(self._players)
        keys = [kit.button(player.name, partial(self.answer, player.id)) for player in choices]
        return [*self._search.field(self._players), *keys]


async def ask_player(
    app: "App", title: str, players: Sequence[Player], nobody: str = ""
) -> str | None:
    """A player's id. `nobody` labels one more choice, which gives an empty id."""
    return await _Players(app, title, players, nobody).answered()


def name_field(
    app: "App",
    seat: int,
    name: str,
    players: Sequence[Player],
    change: Callable[[str], object],
    pick: Callable[[str], object] | None = None,
    **more: Any,
) -> ft.Control:
    """A seat's name: typed the first time, and chosen from the list after that."""
    label = f"Player {seat + 1}"

    async def choose() -> None:
        if chosen := await ask_player(app, label, players):
            (pick or change)(dict(players)[chosen])

    field = kit.field(
        label, name, change, capitalization=ft.TextCapitalization.WORDS, expand=True, **more
    )
    key = kit.tappable(
        kit.text("List", app.fixed(18, 1.3), bold=True, color=theme.ON_BUTTON),
        choose,
        name=f"Choose player {seat + 1}",
        bgcolor=theme.BUTTON,
        border_radius=kit.RADIUS,
        padding=16,
    )
    return kit.row([field, key] if players else [field], 8)
