"""Entering cards: a row of places, and the keys that fill them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules.cards import RANKS, SUIT_NAMES, SUIT_SIGNS, SUITS, Card, check_one_pack
from pegboard.rules.errors import IllegalError
from pegboard.ui import kit, theme
from pegboard.ui.cards.drawing import card_face, suit_ink

if TYPE_CHECKING:
    from pegboard.ui.app import App


def rank_pad(
    app: "App",
    pick: Callable[[int], object],
    allowed: Callable[[int], bool],
    delete: kit.Action | None,
) -> ft.Control:
    size = app.fixed(24, most=1.2)
    keys = [
        kit.pad_key(
            Card(rank).index,
            partial(pick, rank) if allowed(rank) else None,
            size,
            name=Card(rank).name.capitalize(),
        )
        for rank in RANKS
    ]
    return kit.keypad([*keys, kit.pad_key("←", delete, size, name="Delete card")], 7)


class CardPicker:
    """Places are filled in order; tapping one picks it out to be replaced."""

    def __init__(self, app: "App", places: Sequence[str], changed: Callable[[], object]) -> None:
        self._app = app
        self._changed = changed
        self.places = list(places)
        self.cards: list[Card | None] = [None] * len(places)
        self.with_suits = False
        # Cards that are known to be somewhere else.
        self.elsewhere: Sequence[Card] = ()
        # By place, a rank that it is known to have.
        self.known_ranks: dict[int, int] = {}
        self._chosen: int | None = None

    @property
    def place(self) -> int | None:
        """Where the next key goes; None once every card is in."""
        if self._chosen is not None:
            return self._chosen
        wanting = (
            place
            for place, card in enumerate(self.cards)
            if card is None or (self.with_suits and card.suit is None)
        )
        return next(wanting, None)

    @property
    def entered(self) -> list[Card] | None:
        """All the cards, once they are in."""
        return [card for card in self.cards if card] if self.place is None else None

    def use_suits(self, wanted: bool) -> None:
        self.with_suits = wanted
        self._changed()

    def slots(self, width: float, order: Sequence[int | None] | None = None) -> ft.Control:
        """The places, left to right in `order`, where None leaves a gap."""
        order = range(len(self.cards)) if order is None else order
        gaps = sum(place is None for place in order)
        card_width = min(72, (width - 4 * len(order) - 12 * gaps) / len(self.cards))
        row = [
            ft.Container(width=12) if place is None else self._slot(place, card_width)
            for place in order
        ]
        return kit.row(row, 4, alignment=ft.MainAxisAlignment.CENTER)

    def pad(self) -> ft.Control:
        place = self.place
        card = None if place is None else self.cards[place]
        if self.with_suits and card and self._chosen is None:
            return self._suit_pad(card)
        delete = self._delete if any(self.cards) else None
        return rank_pad(self._app, self._put_rank, lambda rank: self._fits(Card(rank)), delete)

    def _slot(self, place: int, width: float) -> ft.Control:
        card = self.cards[place]
        return kit.tappable(
            card_face(self._app, card, width, ring=place == self.place),
            partial(self._choose, place),
            name=f"{self.places[place]}: {card.name if card else 'empty'}",
            selected=place == self.place,
        )

    def _suit_pad(self, card: Card) -> ft.Control:
        size = self._app.fixed(28)
        keys = [
            kit.pad_key(
                card.index + SUIT_SIGNS[suit],
                partial(self._put, suited) if self._fits(suited := Card(card.rank, suit)) else None,
                size,
                name=SUIT_NAMES[suit].capitalize(),
                look=(theme.CARD, suit_ink(suit)),
            )
            for suit in SUITS
        ]
        delete = kit.pad_key("←", self._delete, size, name="Delete card")
        return kit.column([kit.keypad(keys, 4), kit.keypad([delete], 4)], 0, key="suits")

    def _fits(self, card: Card) -> bool:
        place = self.place
        if place is None or self.known_ranks.get(place, card.rank) != card.rank:
            return False
        others = [other for at, other in enumerate(self.cards) if other and at != place]
        try:
            check_one_pack([*self.elsewhere, *others, card])
        except IllegalError:
            return False
        return True

    def _put_rank(self, rank: int) -> None:
        self._put(Card(rank))

    def _put(self, card: Card) -> None:
        if self.place is not None and self._fits(card):
            self.cards[self.place] = card
            self._chosen = None
            self._changed()

    def _choose(self, place: int) -> None:
        self._chosen = None if self._chosen == place or self.cards[place] is None else place
        self._changed()

    def _delete(self) -> None:
        filled = [place for place, card in enumerate(self.cards) if card]
        if filled:
            self.cards[self.place if self.place in filled else filled[-1]] = None
            self._chosen = None
            self._changed()
