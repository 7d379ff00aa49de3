"""Writing down, or correcting, the result of a game played on a wooden board."""

import asyncio
import datetime
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.players import Player
from pegboard.history.telling import day, match_line
from pegboard.history.wooden import final_scores, typed_scores
from pegboard.rules.options import Rules, side_count, side_names
from pegboard.rules.record import Record
from pegboard.rules.telling import score_line
from pegboard.table.past_games import Result, match_to_join, save_result
from pegboard.ui import kit
from pegboard.ui.history.days import ask_day
from pegboard.ui.players.choosing import name_field
from pegboard.ui.questions import ask
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App

_NOT_KNOWN = -1


class ResultScreen(Screen):
    def __init__(self, app: "App", editing: Record | None = None) -> None:
        super().__init__(app)
        self.title = "Correct the result" if editing else "Add a result"
        self._editing = editing
        self._saving = asyncio.Lock()
        self._counts_in: dict[str, bool] = {}
        self._known: list[Player] | None = None
        self._names, self._scores = ["", ""], ["", "", ""]
        self._date = datetime.date.today().isoformat()
        self._rules = Rules()
        self._dealer: int | None = None
        if editing:
            self._names, self._date = list(editing.players), editing.date
            self._rules, self._dealer = editing.rules, editing.first_dealer
            self._scores = [*map(str, editing.scores or ()), ""][:3]

    async def load(self) -> None:
        if self._known is None:
            archive = self.app.table.archive
            self._known = (await archive.roster()).players
            for last in [] if self._editing else await archive.summaries(limit=1):
                self._names, self._rules = list(last.players), replace(last.rules, head_start=())

    def body(self) -> list[ft.Control]:
        names, rules = self._names, self._rules
        called = [name.strip() or f"Player {seat}" for seat, name in enumerate(names, 1)]
        games = {(121, False): "To 121", (61, False): "To 61"}
        if len(names) == 2:
            games[61, True] = "Five-card"
        dealers = dict(enumerate(called)) | {_NOT_KNOWN: "Not known"}
        dealer = _NOT_KNOWN if self._dealer is None else self._dealer
        return [
            kit.note(f"The loser’s score is enough. The winner gets {rules.target}."),
            kit.column([self._side(side) for side in range(side_count(names))]),
            kit.item("Played on", self._choose_day, day(self._date)),
            kit.choice("First deal", dealers, dealer, self._deal_first),
            kit.choice("Players", {2: "Two", 3: "Three", 4: "Four"}, len(names), self._seat),
            kit.choice("Game", games, (rules.target, rules.five_card), self._game),
        ]

    def footer(self) -> list[ft.Control]:
        return [kit.button("Save the result", self._save, "primary")]

    def _side(self, side: int) -> ft.Control:
        seats = range(side, len(self._names), side_count(self._names))
        score = kit.field(
            f"Score {side + 1}",
            self._scores[side],
            partial(self._scores.__setitem__, side),
            keyboard_type=ft.KeyboardType.NUMBER,
        )
        return kit.panel(*map(self._player, seats), score)

    def _player(self, seat: int) -> ft.Control:
        change = partial(self._name, seat)
        return name_field(self.app, seat, self._names[seat], self._known or [], change)

    def _name(self, seat: int, name: str) -> None:
        self._names[seat] = name
        self.refresh()

    async def _choose_day(self) -> None:
        self._date = await ask_day(self.app, "Played on", self._date) or self._date
        self.refresh()

    def _deal_first(self, seat: int) -> None:
        self._dealer = None if seat == _NOT_KNOWN else seat
        self.refresh()

    def _seat(self, players: int) -> None:
        if players != len(self._names):
            self._names, self._dealer = [*self._names, "", ""][:players], None
            self._rules = replace(self._rules, five_card=False, head_start=())
            self.refresh()

    def _game(self, game: tuple[int, bool]) -> None:
        if game != (self._rules.target, self._rules.five_card):
            self._rules = replace(self._rules, target=game[0], five_card=game[1], head_start=())
            self.refresh()

    async def _save(self) -> None:
        # A slow disk must not turn an impatient second tap into a second game.
        if self.app.bounces.off_the_table(self) or self._saving.locked():
            return
        typed = self._scores[: side_count(self._names)]
        scores = final_scores(typed_scores(typed, self._rules.target), self._rules.target)
        entered = Result(self._date, self._names, scores, self._rules, self._dealer)
        async with self._saving:
            result = entered if self._editing else await self._in_any_match(entered)
            if result is None:
                return
            record = await save_result(self.app.table, result, self._editing)
            if self._editing:
                self.close()
                return
            # Someone copying out a notebook has another to add.
            self._scores, self._dealer = ["", "", ""], None
            self._known = (await self.app.table.archive.roster()).players
        added = score_line(side_names(record.players), record.scores or ())
        self.tell(f"Added: {added}. Add another, or go back.")

    async def _in_any_match(self, result: Result) -> Result | None:
        """Asks, once for each open match, whether results count in it. None if they went back."""
        found = await match_to_join(self.app.table.archive, result.names)
        if found is None:
            return result
        last, standing = found
        if standing.match.id not in self._counts_in:
            answers = {True: "Yes, count it", False: "No, it was a game on its own"}
            detail = match_line(standing, last.side_names)
            counts = await ask(self.app, "Count it in this match?", answers, detail)
            if counts is None:
                return None
            self._counts_in[standing.match.id] = counts
        return result.following(last) if self._counts_in[standing.match.id] else result
