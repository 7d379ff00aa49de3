"""A hand and its starter being entered, with the one question about suits if they can matter."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from pegboard.app.actions import Action
from pegboard.app.models.counting.cards import Picker, Slots
from pegboard.app.parts import Key, Part, Text, toggle
from pegboard.i18n import tr
from pegboard.rules.cards import Card
from pegboard.rules.show import Item, Suiting, count_hand, possible_suitings

STARTER = 0


@dataclass(frozen=True)
class Question(Part):
    """Asked in the place of a pad."""

    words: str
    answers: tuple[Key, ...]
    # How many answers go across, if they are short.
    across: int = 0


@dataclass(frozen=True)
class Hand:
    picker: Picker
    crib: bool
    # Only one jack makes nobs, and another hand may have shown it.
    nobs_taken: bool = False
    answer: Suiting | None = None

    @property
    def complete(self) -> bool:
        return self.picker.entered is not None

    @property
    def starter(self) -> Card | None:
        return self.picker.cards[STARTER]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.picker.cards[STARTER + 1 :]))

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

    def slots(self, show: Callable[[Self], Action]) -> Slots:
        places = {n: tr("Card {number}", number=n) for n in range(1, len(self.picker.cards))}
        places[STARTER] = tr("Starter")
        slots = (self.picker.slot(at, label, self._picked(show)) for at, label in places.items())
        return Slots(tuple(slots), tr("starter"))

    def guidance(self, show: Callable[[Self], Action]) -> tuple[Part, ...]:
        if self.complete:
            if len(self._options) < 2 or self._asking or self.answer is None:
                return (Text(tr("Tap a card to replace it."), "note"),)
            again, said = show(replace(self, answer=None)), self._said(self.answer)
            return (Key(tr("Suits"), again, "item", "", said, tr("Change"), replaces_itself=True),)
        prompt = tr("Tap the cards in the crib.") if self.crib else tr("Tap the cards in the hand.")
        picker, picked = self.picker, self._picked(show)
        return (
            Text(tr("Tap the starter.") if picker.place == STARTER else prompt, "large"),
            toggle(
                tr("Enter suits"),
                picker.with_suits,
                lambda on: picked(replace(picker, with_suits=on)),
            ),
        )

    def keys(self, show: Callable[[Self], Action]) -> tuple[Part, ...]:
        """The pad, then the question about suits, then nothing."""
        if not self.complete:
            return (self.picker.pad(self._picked(show)),)
        if not self._asking:
            return ()
        options = self._options
        words = tr("Is the jack of the starter’s suit?")
        if any(option.flush for option in options):
            nobs = any(option.nobs and not option.flush for option in options)
            words = tr("A flush, or nobs?") if nobs else tr("All one suit?")
        answers = (
            Key(
                self._said(option),
                show(replace(self, answer=option)),
                "plain" if nth else "primary",
                replaces_itself=True,
            )
            for nth, option in enumerate(options)
        )
        return (Question(words, tuple(answers)),)

    def _picked(self, show: Callable[[Self], Action]) -> Callable[[Picker], Action]:
        return lambda picker: show(replace(self, picker=picker, answer=None))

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
            return tr("All one suit, starter too")
        if suiting.flush:
            return tr("All one suit, but not the starter")
        if suiting.nobs:
            return tr("Nobs: jack of the starter’s suit")
        others = [option for option in self._options if option != suiting]
        if all(option.flush for option in others):
            return tr("No flush")
        return tr("Neither") if any(one.flush for one in others) else tr("Not the starter’s suit")
