"""A hand and its starter being entered, with the one question about suits if they can matter."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules.cards import Card
from pegboard.rules.show import Item, Suiting, count_hand, possible_suitings
from pegboard.ui import kit
from pegboard.ui.cards.picker import CardPicker

if TYPE_CHECKING:
    from pegboard.ui.app import App

STARTER = 0


class HandEntry:
    def __init__(self, app: "App", size: int, crib: bool, changed: Callable[[], object]) -> None:
        self._app, self._changed = app, changed
        self.crib = crib
        places = ["Starter", *(f"Card {nth + 1}" for nth in range(size))]
        self.picker = CardPicker(app, places, self._picked)
        # Only one jack makes nobs, and another hand may have shown it.
        self.nobs_taken = False
        self.answer: Suiting | None = None

    @property
    def complete(self) -> bool:
        return self.picker.entered is not None

    @property
    def starter(self) -> Card | None:
        return self.picker.cards[STARTER]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.picker.cards[STARTER + 1 :] if card)

    @property
    def suiting(self) -> Suiting | None:
        """What the record must say of the suits, where the cards do not."""
        if all(card and card.suit for card in self.picker.cards):
            return None
        options = self._options
        suiting = options[0] if len(options) == 1 else self.answer
        return None if suiting == Suiting() else suiting

    @property
    def items(self) -> list[Item] | None:
        """The count, once the cards are in and any question is answered."""
        if self.starter is None or not self.complete or self._asking:
            return None
        return count_hand(self.cards, self.starter, self.crib, len(self.cards) == 3, self.suiting)

    def cards_in_view(self, width: float) -> ft.Control:
        order = [*range(STARTER + 1, len(self.picker.places)), None, STARTER]
        size = self._app.fixed(16, 1.2)
        caption = kit.text("starter", size, text_align=ft.TextAlign.END, semantics_label="")
        width = min(width, 76 * len(self.picker.places) + 16)
        shown = kit.column([self.picker.slots(width, order), ft.Container(caption, padding=4)], 0)
        return kit.row([ft.Container(shown, width=width)], alignment=ft.MainAxisAlignment.CENTER)

    def guidance(self) -> list[ft.Control]:
        if self.complete:
            if len(self._options) < 2 or self._asking:
                return [kit.note("Tap a card to replace it.")]
            assert self.answer
            change = partial(self._answered, None)
            return [kit.item("Suits", change, self._said(self.answer), end="Change")]
        place, held = self.picker.place, "crib" if self.crib else "hand"
        prompt = "Tap the starter." if place == STARTER else f"Tap the cards in the {held}."
        return [
            kit.text(self._app.say(prompt), 20, bold=True),
            kit.toggle("Enter suits", self.picker.with_suits, self.picker.use_suits),
        ]

    def keys(self) -> list[ft.Control]:
        """The pad, then the question about suits, then nothing."""
        if not self.complete:
            return [self.picker.pad()]
        if not self._asking:
            return []
        options, size = self._options, self._app.fixed(18, 1.3)
        flush = any(option.flush for option in options)
        nobs = any(option.nobs and not option.flush for option in options)
        question = "Is the jack of the starter’s suit?" if not flush else "All one suit?"
        answers = [
            kit.button(
                self._said(option),
                partial(self._answered, option),
                "plain" if nth else "primary",
                size=size,
            )
            for nth, option in enumerate(options)
        ]
        title = self._app.say("A flush, or nobs?" if flush and nobs else question)
        return [kit.column([kit.heading(title, size * 1.1), *answers], 6, key="question")]

    @property
    def _options(self) -> list[Suiting]:
        if self.starter is None or not self.complete:
            return []
        options = possible_suitings(self.cards, self.starter)
        worth_asking = [
            option
            for option in options
            if not (self.crib and option.flush == len(self.cards))
            and not (self.nobs_taken and option.nobs)
        ]
        return worth_asking or options

    @property
    def _asking(self) -> bool:
        options = self._options
        return len(options) > 1 and self.answer not in options

    def _said(self, suiting: Suiting) -> str:
        if suiting.flush > len(self.cards):
            return "All one suit, starter too"
        if suiting.flush:
            return "All one suit, but not the starter"
        if suiting.nobs:
            return self._app.say("Nobs: jack of the starter’s suit")
        others = [option for option in self._options if option != suiting]
        if all(option.flush for option in others):
            return "No flush"
        return "Neither" if any(option.flush for option in others) else "Not the starter’s suit"

    def _picked(self) -> None:
        self._app.bounces.note(self)
        self.answer = None
        self._changed()

    def _answered(self, answer: Suiting | None) -> None:
        if not self._app.bounces.off_the_table(self):
            self.answer = answer
            self._changed()
