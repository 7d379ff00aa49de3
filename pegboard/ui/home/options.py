"""Everything about the next game that most tables never change."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from pegboard.rules.options import (
    GAME_POINT_SCALES,
    LONGEST_MATCH,
    Match,
    MatchKind,
    side_names,
)
from pegboard.ui import kit
from pegboard.ui.home.setup import Setup
from pegboard.ui.questions import ask_number
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App

_FORMATS: dict[MatchKind | None, str] = {
    None: "Single game",
    "best_of": "Best of",
    "first_to": "First to",
    "tally": "Running tally",
}
_USUAL_LENGTHS = {"best_of": (3, 5, 7), "first_to": (3, 5, 7), "tally": (0,)}


class OptionsScreen(Screen):
    title = "Game options"

    def __init__(self, app: "App", setup: Setup) -> None:
        super().__init__(app)
        self._setup = setup

    def body(self) -> list[ft.Control]:
        setup, rules = self._setup, self._setup.rules
        games = {(121, False): "To 121", (61, False): "To 61"}
        if len(setup.names) == 2:
            games[61, True] = "Five-card"
        head_starts = rules.head_start or (0, 0, 0)
        return [
            kit.choice("Play", _FORMATS, setup.match.kind if setup.match else None, self._format),
            kit.column(self._match_options(setup.match) if setup.match else []),
            kit.choice("Players", {2: "Two", 3: "Three", 4: "Four"}, len(setup.names), self._seat),
            kit.choice("Game", games, (rules.target, rules.five_card), self._game),
            kit.toggle(
                "Muggins",
                rules.muggins,
                lambda on: self._rule(muggins=on),
                "An opponent may take points that a player misses.",
            ),
            *(
                kit.item(
                    f"Head start for {name}",
                    partial(self._head_start, side, name),
                    f"{head_starts[side]} points" if head_starts[side] else "None",
                )
                for side, name in enumerate(side_names(setup.players))
            ),
        ]

    def footer(self) -> list[ft.Control]:
        return [kit.button("Done", self.back, "primary")]

    def _match_options(self, match: Match) -> list[ft.Control]:
        win, skunk, double = self._setup.rules.game_points
        worth = f"A win is worth {win}, a skunk {skunk} and a double skunk {double}."
        if match.kind == "best_of":
            worth = f"A skunk counts as one game, like any win. In the statistics: {worth.lower()}"
        scales = {scale: "/".join(map(str, scale)) for scale in GAME_POINT_SCALES}
        deals = {False: "The loser", True: "Take turns"}
        controls = [
            kit.choice(
                "Game points",
                scales,
                self._setup.rules.game_points,
                lambda scale: self._rule(game_points=scale),
            ),
            kit.text(self.app.say(worth)),
            kit.choice(
                "Next game’s first deal",
                deals,
                match.alternate_deal,
                lambda on: self._use(replace(match, alternate_deal=on)),
            ),
        ]
        if match.kind == "tally":
            return controls
        lengths = {n: str(n) for n in sorted({*_USUAL_LENGTHS[match.kind], match.length})}
        label = "Games" if match.kind == "best_of" else "Game points to win"
        pick = partial(self._length, match, label)
        return [kit.choice(label, lengths | {0: "Other"}, match.length, pick), *controls]

    def _format(self, kind: MatchKind | None) -> None:
        self._use(Match("", kind, _USUAL_LENGTHS[kind][0]) if kind else None)

    async def _length(self, match: Match, label: str, length: int) -> None:
        lengths = range(1, LONGEST_MATCH + 1, 2 if match.kind == "best_of" else 1)
        if chosen := length or await ask_number(self.app, label, lengths):
            self._use(replace(match, length=chosen))

    def _use(self, match: Match | None) -> None:
        self._setup.match = match
        self.refresh()

    def _seat(self, players: int) -> None:
        self._setup.seat(players)
        self.refresh()

    def _game(self, game: tuple[int, bool]) -> None:
        self._setup.choose_game(*game)
        self.refresh()

    def _rule(self, **changes: Any) -> None:
        self._setup.rules = replace(self._setup.rules, **changes)
        self.refresh()

    async def _head_start(self, side: int, name: str) -> None:
        most = self._setup.rules.target // 2
        points = await ask_number(self.app, f"Head start for {name}", range(most + 1))
        if points is not None:
            self._setup.give_head_start(side, points)
            self.refresh()
