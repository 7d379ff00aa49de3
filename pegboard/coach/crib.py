"""What a crib is worth, given two of its cards and an opponent who throws sensibly.

The opponent's throw is any two of the unseen cards, weighted by how readily a good player parts
with those ranks. The starter is any of the rest. The mean is exact for that model.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import mul

from pegboard.coach import tables
from pegboard.rules.cards import JACK, RANKS, Card, read_cards
from pegboard.rules.show import hand_points

RANK_PAIRS = tuple(combinations_with_replacement(RANKS, 2))
# The "ranks" table is a byte of points for each throw, other throw and starter, in that order.
ROW = len(RANK_PAIRS) * len(RANKS)


def suit_points(cards: Sequence[Card], starter: Card, crib: bool = False) -> int:
    """The part of a count that comes from the suits."""
    five_card = len(cards) == 3
    plain = hand_points([Card(card.rank) for card in cards], Card(starter.rank), crib, five_card)
    return hand_points(cards, starter, crib, five_card) - plain


@cache
def crib_with(example: str) -> int:
    """What the suits of a crib such as this one are worth."""
    *cards, starter = read_cards(example)
    return suit_points(cards, starter, crib=True)


class Crib:
    """A crib before the throw, as one player sees it."""

    def __init__(self, unseen: Sequence[Card], readiness: Sequence[float]) -> None:
        """`readiness` is the opponent's, for each of the `RANK_PAIRS`."""
        self._unseen = unseen
        self._readiness = dict(zip(RANK_PAIRS, readiness, strict=True))
        self._suits = Counter(card.suit for card in unseen if card.suit)
        self._left = left = Counter(card.rank for card in unseen)
        # In the order of a row of the table: the weight of each other throw with each starter.
        self._weights: list[float] = []
        for (low, high), ready in self._readiness.items():
            ways = left[low] * left[high] if low < high else left[low] * (left[low] - 1) / 2
            self._weights += [
                ready * ways * (left[rank] - (rank == low) - (rank == high)) for rank in RANKS
            ]
        self._whole = sum(self._weights)
        self._their_nobs = sum(map(self._nobs_if_theirs, unseen))

    def mean(self, throw: Sequence[Card]) -> float:
        low, high = sorted(card.rank for card in throw)
        start = RANK_PAIRS.index((low, high)) * ROW
        points: float = sum(map(mul, self._weights, tables.load("ranks")[start : start + ROW]))
        nobs = self._their_nobs + sum(
            self._starting_in(card.suit) for card in throw if card.rank == JACK and card.suit
        )
        points += nobs * crib_with("JS 2H 4H 6H 8S")
        if throw[0].suit and throw[0].suit == throw[1].suit:
            points += self._all_in(throw[0].suit) * crib_with("KS 2S 4S 6S 8S")
        return points / self._whole

    def _ready(self, one: int, other: int) -> float:
        return self._readiness[(one, other) if one < other else (other, one)]

    def _nobs_if_theirs(self, jack: Card) -> float:
        """The weight of the cases in which they throw this card and it makes nobs."""
        if jack.rank != JACK or not jack.suit:
            return 0
        return sum(
            self._ready(JACK, other.rank) * (self._suits[jack.suit] - 1 - (other.suit == jack.suit))
            for other in self._unseen
            if other is not jack
        )

    def _starting_in(self, suit: str) -> float:
        """The weight of the cases in which the starter is of this suit."""
        every_throw = self._whole / (len(self._unseen) - 2)
        return sum(every_throw - self._throwing(card) for card in self._unseen if card.suit == suit)

    def _throwing(self, card: Card) -> float:
        """The weight of their throws that hold this card."""
        with_any = sum(self._ready(card.rank, rank) * left for rank, left in self._left.items())
        return with_any - self._ready(card.rank, card.rank)

    def _all_in(self, suit: str) -> float:
        """The weight of the cases in which their throw and the starter are all of this suit."""
        ranks = [card.rank for card in self._unseen if card.suit == suit]
        return sum(self._ready(*pair) for pair in combinations(ranks, 2)) * (len(ranks) - 2)
