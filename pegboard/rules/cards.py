"""Cards, and how they are written."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError, UnreadableError, quoted

RANKS = range(1, 14)
SUITS = ("C", "D", "H", "S")
JACK = 11
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
# Phone keyboards put a variation selector after a suit sign.
PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")

_LETTERS = "A23456789TJQK"
_CARD = re.compile(f"(10|[{_LETTERS}])([CDHS])?")


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from 1 (ace) to 13 (king), and a suit if anyone said which."""

    rank: int
    suit: str | None = None
    # Summed over a hand, these make order-free keys for the score tables in `show`.
    rank_key: int = field(init=False, repr=False, compare=False)
    suit_key: int = field(init=False, repr=False, compare=False)
    bit: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in RANKS or self.suit not in (*SUITS, None):
            raise UnreadableError(
                tr("No card has rank {rank!r} and suit {suit!r}.", rank=self.rank, suit=self.suit)
            )
        suit = 4 if self.suit is None else SUITS.index(self.suit)
        object.__setattr__(self, "rank_key", 6 ** (self.rank - 1))
        object.__setattr__(self, "suit_key", 5 ** (suit + 5 * (self.rank == JACK)))
        object.__setattr__(self, "bit", 1 << (4 * self.rank + suit) if self.suit else 0)

    def __str__(self) -> str:
        return _LETTERS[self.rank - 1] + (self.suit or "")

    @property
    def pips(self) -> int:
        """What the card adds to a fifteen or to the count."""
        return min(self.rank, 10)

    @property
    def index(self) -> str:
        """The rank as printed in the card's corner."""
        return "10" if self.rank == 10 else _LETTERS[self.rank - 1]

    @property
    def face(self) -> str:
        return self.index + (SUIT_SIGNS[self.suit] if self.suit else "")

    @property
    def name(self) -> str:
        rank = _rank_name(self.rank)
        return tr("{rank} of {suit}", rank=rank, suit=suit_name(self.suit)) if self.suit else rank


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def suit_name(suit: str) -> str:
    return (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[SUITS.index(suit)]


def _rank_name(rank: int) -> str:
    return (
        tr("ace"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six"), tr("seven"),
        tr("eight"), tr("nine"), tr("ten"), tr("jack"), tr("queen"), tr("king"),
    )[rank - 1]  # fmt: skip


def read_cards(text: str) -> list[Card]:
    """Cards as a record has them, such as "7S 8s, 10♦ J". A suit may be left off."""
    cards = [_read_card(word) for word in text.translate(PLAIN_SUITS).replace(",", " ").split()]
    check_one_pack(cards)
    return cards


@lru_cache(maxsize=256)
def _read_card(word: str) -> Card:
    match = _CARD.fullmatch(word.upper())
    if not match:
        raise not_a_card(word)
    return Card(_LETTERS.index(match[1].replace("10", "T")) + 1, match[2])


def not_a_card(word: str) -> UnreadableError:
    return UnreadableError(
        tr(
            "{word} is not a card. Write A, 2 to 10, J, Q or K, then C, D, H or S.",
            word=quoted(word),
        )
    )


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)


def check_one_pack(cards: Iterable[Card]) -> None:
    """Refuse cards that could not all have come from one pack."""
    seen = 0
    ranks: Counter[int] = Counter()
    for card in cards:
        if seen & card.bit:
            raise IllegalError(
                tr("The {card} ({code}) cannot be in two places.", card=card.name, code=card)
            )
        seen |= card.bit
        ranks[card.rank] += 1
        if ranks[card.rank] > len(SUITS):
            rank = Card(card.rank)
            raise IllegalError(
                tr(
                    "That makes a fifth {rank} ({code}), and a pack has four.",
                    rank=rank.name,
                    code=rank,
                )
            )
