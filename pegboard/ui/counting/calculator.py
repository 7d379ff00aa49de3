"""The count of any hand or crib. It needs no game, and touches none."""

from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules.show import total
from pegboard.ui import kit
from pegboard.ui.cards.drawing import breakdown
from pegboard.ui.counting.hand import STARTER, HandEntry
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App

# By the number of cards held, and whether they are a crib.
_KINDS = {(4, False): "Hand", (4, True): "Crib", (3, False): "Five-card hand"}


class CalculatorScreen(Screen):
    title = "Calculator"
    has_pad = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        five_card = app.table.sitting is not None and app.table.sitting.game.rules.five_card
        self._kind = (3 if five_card else 4, False)
        self._hand = HandEntry(app, *self._kind, self.refresh)

    def body(self) -> list[ft.Control]:
        items, counted = self._hand.items, []
        if items is not None:
            points = kit.heading(f"It makes {total(items) or 'nothing'}", 28)
            counted = [points, *breakdown(self.app, items)]
        kinds = {kind: self.app.say(label) for kind, label in _KINDS.items()}
        return [
            self._hand.cards_in_view(self.width),
            kit.column(counted),
            kit.column(self._hand.guidance()),
            kit.choice("Count as", kinds, self._kind, self._count_as),
        ]

    def footer(self) -> list[ft.Control]:
        size = self.app.fixed(18, 1.2)
        again = [
            kit.button("Same starter", lambda: self._again(STARTER + 1), size=size, expand=True),
            kit.button("Clear", lambda: self._again(0), "primary", size=size, expand=True),
        ]
        return self._hand.keys() or [kit.row(again, 6)]

    def _count_as(self, kind: tuple[int, bool]) -> None:
        self._kind = kind
        self._again(kind[0] + 1)

    def _again(self, kept: int) -> None:
        """Start afresh with the first few cards kept."""
        if self.app.bounces.off_the_table(self):
            return
        old, self._hand = self._hand.picker, HandEntry(self.app, *self._kind, self.refresh)
        cards = old.cards[:kept]
        self._hand.picker.cards[: len(cards)] = cards
        self._hand.picker.with_suits = old.with_suits
        self.refresh()
