"""Settling a dispute in the play: what each card of a count scored, and why."""

from functools import partial
from typing import TYPE_CHECKING, Literal

import flet as ft

from pegboard.rules import events as ev
from pegboard.rules.cards import Card
from pegboard.rules.corrections import last_card_events
from pegboard.rules.errors import IllegalError
from pegboard.rules.play import LIMIT, Laid, count_of, score_count, why_no_run
from pegboard.table.sitting import Sitting
from pegboard.ui import kit, theme
from pegboard.ui.cards.drawing import card_face
from pegboard.ui.cards.picker import rank_pad
from pegboard.ui.screen import Screen
from pegboard.ui.table.captions import briefly

if TYPE_CHECKING:
    from pegboard.ui.app import App

_Then = Literal["on", "go", "last"]


class SettleScreen(Screen):
    title = "Settle it"
    has_pad = True

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self._game, self._moment = sitting.game, sitting.this_count
        self._cards: list[Card] = []
        self._then: _Then = "on"

    def body(self) -> list[ft.Control]:
        if not self._cards:
            return [kit.text("Tap the cards of this count in order, from its first.", 20)]
        *earlier, newest = (self._line(nth, laid) for nth, laid in enumerate(self._laid, 1))
        thens: dict[_Then, str] = {"on": "Play on", "go": "Go", "last": "Last card"}
        if not LIMIT - 10 < count_of(self._cards) < LIMIT:
            del thens["go"]
        return [
            newest,
            kit.choice("After that card", thens, self._then, self._choose),
            kit.column(earlier[::-1], 0),
        ]

    def footer(self) -> list[ft.Control]:
        size, points = self.app.fixed(18, 1.1), self._points
        names = zip(self._game.side_names, briefly(self._game).side_names, strict=True)
        pegs = [
            kit.button(
                f"{short} +{points}" if points else short,
                partial(self._peg, side) if points else None,
                name=f"Peg {points} for {name}",
                side=side,
                size=size,
                expand=True,
            )
            for side, (name, short) in enumerate(names)
        ]
        delete = self._take_back if self._cards else None
        return [rank_pad(self.app, self._lay, self._fits, delete), kit.row(pegs, 6)]

    @property
    def _laid(self) -> list[Laid]:
        return score_count(self._cards)

    @property
    def _points(self) -> int:
        """For the newest card. 31 is 2 and never 3, so it earns no go."""
        if not self._cards:
            return 0
        newest = self._laid[-1]
        return newest.points + (self._then != "on" and newest.count < LIMIT)

    def _line(self, nth: int, laid: Laid) -> ft.Control:
        newest = nth == len(self._cards)
        reasons = [f"{laid.reasons.capitalize()}." if laid.items else "No score."]
        reasons.append(why_no_run(self._cards[:nth]) or "")
        points = self._points if newest else laid.points
        if points > laid.points:
            reasons = [*reasons[not laid.items :], f"1 for the {self._then_name}."]
        why = " ".join(filter(None, reasons))
        size = self.app.fixed(20 if newest else 17, 1.4)
        words = [kit.text(f"Count {laid.count}", size, bold=True), kit.text(why, size)]
        line = [
            card_face(self.app, laid.card, 48 if newest else 36),
            kit.column(words, 0, expand=True),
            kit.text(f"+{points}" if points else "", self.app.fixed(28), bold=True),
        ]
        rule = None if newest else ft.Border.only(top=ft.BorderSide(1, theme.RULE))
        row = ft.Container(kit.row(line), padding=ft.Padding.symmetric(vertical=6), border=rule)
        return kit.named(f"{laid.card.name}, count {laid.count}. {why}", row, live_region=newest)

    @property
    def _then_name(self) -> str:
        return "go" if self._then == "go" else "last card"

    def _fits(self, rank: int) -> bool:
        try:
            score_count([*self._cards, Card(rank)])
        except IllegalError:
            return False
        return True

    def _lay(self, rank: int) -> None:
        if self._fits(rank):
            self._cards.append(Card(rank))
            self._choose("on")

    def _take_back(self) -> None:
        self._cards = self._cards[:-1]
        self._choose("on")

    def _choose(self, then: _Then) -> None:
        self._then = then
        self.refresh()

    async def _peg(self, side: int) -> None:
        if not self._points or self.app.bounces.off_the_table(self):
            return
        events: list[ev.Event] = [ev.Peg(side, self._points)]
        if self._then == "last":
            events = last_card_events(side, self._points, count_of(self._cards) == LIMIT)
            if self._game.scores[side] + self._points - 1 >= self._game.rules.target:
                events = [ev.Peg(side, self._points)]  # Nothing can follow the peg-out.
        await self.app.table.score(self._moment, *events)
        self.app.device.tick()
        self.close()
