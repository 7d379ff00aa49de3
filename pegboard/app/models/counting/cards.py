"""Entering cards: a row of places, and the keys that fill them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from pegboard.app.actions import Action
from pegboard.app.parts import Key, Part
from pegboard.i18n import tr
from pegboard.rules.cards import RANKS, SUIT_SIGNS, SUITS, Card, check_one_pack, suit_name
from pegboard.rules.errors import IllegalError
from pegboard.rules.show import Item, total
from pegboard.text.counting import item_name, sentence_case, spoken


@dataclass(frozen=True)
class Slot(Part):
    card: Card | None
    key: Key


@dataclass(frozen=True)
class Slots(Part):
    slots: tuple[Slot, ...]
    # For the last place, if it stands apart.
    caption: str = ""


@dataclass(frozen=True)
class CardPad(Part):
    keys: tuple[Key, ...]
    delete: Key
    # For suits in place of ranks: each key's.
    suits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Parted(Part):
    """Groups of cards side by side, each under its label."""

    groups: tuple[tuple[str, tuple[Card, ...]], ...]
    spoken: str


@dataclass(frozen=True)
class Combination(Part):
    name: str
    cards: tuple[Card, ...]
    running: int
    spoken: str


@dataclass(frozen=True)
class Breakdown(Part):
    """The count as it is said aloud, then each combination with the running total."""

    said: str
    lines: tuple[Combination, ...]

    @classmethod
    def of(cls, items: Sequence[Item]) -> Self:
        lines = []
        for nth, item in enumerate(items, 1):
            name, running = sentence_case(item_name(item)), total(items[:nth])
            said = tr(
                "{name}: {cards}. Total {total}", name=name, cards=names(item.cards), total=running
            )
            lines.append(Combination(name, item.cards, running, said))
        return cls(tr("“{count}.”", count=sentence_case(spoken(items))), tuple(lines))


def names(cards: Sequence[Card]) -> str:
    return ", ".join(card.name for card in cards)


def rank_pad(pick: Callable[[Card], Action | None], delete: Action | None) -> CardPad:
    keys = (Key(card.index, pick(card), name=sentence_case(card.name)) for card in map(Card, RANKS))
    return CardPad(tuple(keys), _delete_key(delete))


@dataclass(frozen=True)
class Picker:
    """Places are filled in order; tapping one picks it out to be replaced."""

    cards: tuple[Card | None, ...]
    with_suits: bool = False
    chosen: int | None = None
    # Cards that are known to be somewhere else.
    elsewhere: tuple[Card, ...] = ()
    # Places, each with a rank that it is known to have.
    known_ranks: tuple[tuple[int, int], ...] = ()

    @property
    def place(self) -> int | None:
        """Where the next key goes; None once every card is in."""
        if self.chosen is not None:
            return self.chosen
        wanting = (
            place
            for place, card in enumerate(self.cards)
            if card is None or (self.with_suits and card.suit is None)
        )
        return next(wanting, None)

    @property
    def entered(self) -> tuple[Card, ...] | None:
        """All the cards, once they are in."""
        return tuple(filter(None, self.cards)) if self.place is None else None

    def slot(self, place: int, label: str, show: Callable[[Self], Action]) -> Slot:
        card = self.cards[place]
        chosen = None if self.chosen == place or card is None else place
        name = tr("{place}: {card}", place=label, card=card.name if card else tr("empty"))
        key = Key("", show(replace(self, chosen=chosen)), name=name, selected=place == self.place)
        return Slot(card, key)

    def pad(self, show: Callable[[Self], Action]) -> CardPad:
        place = self.place
        assert place is not None

        def put(card: Card) -> Action | None:
            return show(self._with(place, card)) if self._fits(place, card) else None

        filled = [at for at, card in enumerate(self.cards) if card]
        delete = (
            show(self._with(place if place in filled else filled[-1], None)) if filled else None
        )
        card = self.cards[place]
        if not (self.with_suits and card and self.chosen is None):
            return rank_pad(put, delete)
        keys = (
            Key(
                card.index + SUIT_SIGNS[suit],
                put(Card(card.rank, suit)),
                name=sentence_case(suit_name(suit)),
            )
            for suit in SUITS
        )
        return CardPad(tuple(keys), _delete_key(delete), SUITS)

    def _with(self, place: int, card: Card | None) -> Self:
        return replace(
            self, cards=(*self.cards[:place], card, *self.cards[place + 1 :]), chosen=None
        )

    def _fits(self, place: int, card: Card) -> bool:
        others = [other for at, other in enumerate(self.cards) if other and at != place]
        try:
            check_one_pack([*self.elsewhere, *others, card])
        except IllegalError:
            return False
        return dict(self.known_ranks).get(place, card.rank) == card.rank


def _delete_key(action: Action | None) -> Key:
    return Key("←", action, name=tr("Delete card"))
