"""What a crib is worth when each of three or four players throws one card.

The other three cards are any of those unseen, each weighted by how readily its thrower parts with
that rank. Ranks are counted exactly. Nobs and the flush take the suits to be independent of them.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from math import comb
from operator import mul

from pegboard.coach import tables
from pegboard.coach.crib import RANK_PAIRS, ROW, crib_with
from pegboard.rules.cards import JACK, RANKS, Card

_PAIR = {pair: nth for nth, pair in enumerate(RANK_PAIRS)}


class CribOfSingles:
    def __init__(self, unseen: Sequence[Card], readiness: Sequence[Sequence[float]]) -> None:
        """`readiness` is by rank, for each of the three other cards."""
        self._unseen, self._suits = unseen, Counter(card.suit for card in unseen if card.suit)
        self._left = left = Counter(card.rank for card in unseen)
        first, second, third = ([0, *weights] for weights in readiness)
        self._trios: dict[tuple[int, ...], float] = defaultdict(float)
        for a, b, c in product(RANKS, repeat=3):
            ways = left[a] * (left[b] - (a == b)) * (left[c] - (a == c) - (b == c))
            self._trios[tuple(sorted((a, b, c)))] += ways * first[a] * second[b] * third[c]
        self._whole = sum(self._trios.values())

    def mean(self, throw: Sequence[Card]) -> float:
        [card], table, starters = throw, tables.load("ranks"), len(self._unseen) - 3
        left, points = [self._left[rank] for rank in RANKS], 0.0
        for (a, b, c), weight in self._trios.items():
            start = _PAIR[min(card.rank, a), max(card.rank, a)] * ROW + _PAIR[b, c] * len(RANKS)
            row = table[start : start + len(RANKS)]
            thrown = row[a - 1] + row[b - 1] + row[c - 1]
            points += weight * (sum(map(mul, left, row)) - thrown)
        return points / self._whole / starters + self._suit_points(card)

    def _suit_points(self, card: Card) -> float:
        cards, suits = len(self._unseen), self._suits
        jacks = [jack for jack in self._unseen if jack.rank == JACK]
        thrown = (
            sum(weight * trio.count(JACK) for trio, weight in self._trios.items()) / self._whole
        )
        nobs = sum(thrown / len(jacks) * (suits[j.suit] - 1) / (cards - 1) for j in jacks if j.suit)
        flush = 0.0
        if card.suit:
            nobs += (card.rank == JACK) * suits[card.suit] / cards
            flush = comb(suits[card.suit], 4) / comb(cards, 4)
        return nobs * crib_with("JS 2H 4H 6H 8S") + flush * crib_with("KS 2S 4S 6S 8S")
