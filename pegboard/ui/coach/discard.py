"""What should I have thrown? Six cards in, fifteen throws out."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.coach.discard import DEALT, rank_throws
from pegboard.rules.cards import Card
from pegboard.ui import kit
from pegboard.ui.cards.picker import CardPicker
from pegboard.ui.coach.throws import ranked_throw, verdict
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App

_HOW = (
    "Each figure is an average over the 46 cards that could be the starter. The crib is an "
    "estimate, for an opponent who throws sensibly. Pegging and the score are left out."
)


class DiscardScreen(Screen):
    title = "What should I have thrown?"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._my_crib = True
        self._picker = CardPicker(app, [f"Card {nth + 1}" for nth in range(DEALT)], self._picked)

    @property
    def has_pad(self) -> bool:
        return self._picker.entered is None

    def body(self) -> list[ft.Control]:
        app, picker = self.app, self._picker
        whose = {True: "Mine", False: "Theirs"}
        top = [
            picker.slots(self.width),
            kit.note(self._prompt),
            kit.choice(app.say("Whose crib"), whose, self._my_crib, self._give_crib),
        ]
        if cards := picker.entered:
            return [*top, *self._ranking(cards)]
        detail = app.say("For flushes and nobs")
        return [*top, kit.toggle("Enter suits", picker.with_suits, picker.use_suits, detail)]

    def footer(self) -> list[ft.Control]:
        return [self._picker.pad()] if self.has_pad else []

    @property
    def _prompt(self) -> str:
        place = self._picker.place
        if place is None:
            return "Tap a card to change it."
        card = self._picker.cards[place]
        if card is None:
            return "Tap the six cards that you were dealt."
        if self._picker.with_suits and card.suit is None:
            return f"Which suit is the {card.name}?"
        return f"Tap a card to take the place of the {card.name}."

    def _ranking(self, cards: Sequence[Card]) -> list[ft.Control]:
        app, mine = self.app, self._my_crib
        discards = rank_throws(sorted(cards, key=lambda card: card.rank), mine)
        places = range(1, len(discards) + 1)
        return [
            verdict(app, "The best throw", discards[0], mine, self.width),
            *self._missing_suits(cards),
            kit.button("New hand", self._clear),
            kit.heading(f"All {len(discards)} throws, best first"),
            kit.note(app.say(_HOW)),
            *(ranked_throw(app, place, discards, mine, self.width) for place in places),
        ]

    def _missing_suits(self, cards: Sequence[Card]) -> list[ft.Control]:
        if all(card.suit for card in cards):
            return []
        warning = "Without suits, no flush or nobs is counted. They can change the answer."
        return [
            kit.text(self.app.say(warning)),
            kit.button("Add the suits", partial(self._picker.use_suits, True)),
        ]

    def _picked(self) -> None:
        # The last card's key gives way to the answer, where a bounce must not clear the hand.
        self.app.bounces.off_the_table(self)
        self.refresh()

    def _give_crib(self, mine: bool) -> None:
        self._my_crib = mine
        self.refresh()

    def _clear(self) -> None:
        if not self.app.bounces.off_the_table(self):
            self._picker.cards = [None] * DEALT
            self.refresh()
