"""The coach's choice of throw, for many hands at once. Cards are indexes into `DECK`."""

from functools import cache
from itertools import combinations, product

import numpy as np

from pegboard.coach.crib import RANK_PAIRS, suit_points
from pegboard.rules.cards import DECK, JACK, SUITS, Card

RANK = np.array([card.rank - 1 for card in DECK])
SUIT = np.array([SUITS.index(card.suit) for card in DECK])
# All that flushes and nobs need to know of a card: its suit, and whether it is a jack.
KIND = SUIT + 4 * (RANK == JACK - 1)
LOW, HIGH = np.array(RANK_PAIRS).T - 1
PAIR = np.zeros((13, 13), int)
PAIR[LOW, HIGH] = PAIR[HIGH, LOW] = range(len(RANK_PAIRS))
THROWS = np.array(list(combinations(range(6), 2)))
KEEPS = np.array([[nth for nth in range(6) if nth not in throw] for throw in THROWS])


def shuffled(rng, packs):
    return rng.permuted(np.tile(np.arange(len(DECK)), (packs, 1)), axis=1)


def pair_of(cards):
    return PAIR[RANK[cards[..., 0]], RANK[cards[..., 1]]]


def ways_to_throw(left):
    """For each pair of ranks, how many pairs of cards there are, given how many of each rank."""
    same = LOW == HIGH
    return left[..., LOW] * (left[..., HIGH] - same) / (1 + same)


def best_throws(hands, dealer, rank_points, their_readiness):
    """The keep and the throw with the best net, for each row of six cards."""
    rows = np.arange(len(hands))[:, None]
    ranks_left = 4 - np.eye(13)[RANK[hands]].sum(axis=1)
    suits_left = 13 - np.eye(4)[SUIT[hands]].sum(axis=1)
    keeps, throws = hands[:, KEEPS], hands[:, THROWS]

    def over_starters(points, left):
        return np.einsum("hts,hs->ht", points, left) / 46

    hand = over_starters(rank_points[pair_of(keeps), pair_of(keeps[..., 2:])], ranks_left)
    hand += over_starters(by_suits(4)[*np.moveaxis(KIND[keeps], 2, 0)], suits_left)

    starters = ranks_left[:, None, :] - np.eye(13)[LOW] - np.eye(13)[HIGH]
    weights = (their_readiness * ways_to_throw(ranks_left))[..., None] * starters
    weights = weights.reshape(len(hands), -1)
    cribs = weights @ rank_points.reshape(len(RANK_PAIRS), -1).T / weights.sum(axis=1)[:, None]
    crib = cribs[rows, pair_of(throws)]
    # Beside a club and a diamond this gives nobs only. A crib flush is worth under 0.06.
    crib += over_starters(by_suits(4)[*np.moveaxis(KIND[throws], 2, 0), 0, 1], suits_left)

    best = (hand + crib if dealer else hand - crib).argmax(axis=1)
    return keeps[rows[:, 0], best], throws[rows[:, 0], best]


@cache
def by_suits(size):
    """Points from the suits, by the kinds of a hand's cards and then the starter's suit."""
    points = np.zeros((8,) * size + (4,))
    for kinds in product(range(8), repeat=size):
        cards = [Card(JACK if k > 3 else nth, SUITS[k % 4]) for nth, k in enumerate(kinds, 1)]
        if len(set(cards)) == size:
            points[kinds] = [suit_points(cards, Card(13, suit)) for suit in SUITS]
    return points
