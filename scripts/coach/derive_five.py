"""Derives how readily sensible players throw from five cards, by rounds of best response."""

import json
from functools import cache
from itertools import combinations, product

import numpy as np

from pegboard.coach.crib import RANK_PAIRS
from pegboard.coach.dealing import Dealing
from pegboard.rules.cards import DECK, RANKS, Card
from pegboard.rules.show import hand_points
from scripts.coach import save
from scripts.coach.throwing import KIND, RANK, SUIT, by_suits, pair_of, shuffled, ways_to_throw

SEED = 61
HANDS_BY_ROUND = (*[50_000] * 8, 200_000, 500_000)
BATCH = 10_000
DEALINGS = (Dealing(3), Dealing(4), Dealing(five_card=True))


@cache
def by_ranks(size):
    """Points without suits, by the ranks of a hand and then of its starter."""
    cards, points = [Card(rank) for rank in RANKS], np.zeros((13,) * (size + 1), np.uint8)
    for ranks in product(range(13), repeat=size + 1):
        if ranks.count(ranks[0]) < 5:
            *hand, starter = (cards[rank] for rank in ranks)
            points[ranks] = hand_points(hand, starter, five_card=size == 3)
    return points


def cribs(dealing, dealer, habits):
    """By the ranks thrown, whatever is kept."""
    throws = RANK_PAIRS if dealing.thrown == 2 else [(rank,) for rank in RANKS]
    means = []
    for ranks in throws:
        throw = [Card(rank, suit) for rank, suit in zip(ranks, "CD", strict=False)]
        unseen = [card for card in DECK if card not in throw]
        means.append(dealing.crib(unseen, dealer, habits).mean(throw))
    return np.array(means)


def best_response(rng, hands, dealing, dealer, habits):
    size, worth = 5 - dealing.thrown, cribs(dealing, dealer, habits)
    keeps = np.array(list(combinations(range(5), size)))
    throws = np.array([[nth for nth in range(5) if nth not in keep] for keep in keeps])
    thrown = np.zeros(len(worth))
    for _ in range(hands // BATCH):
        dealt = shuffled(rng, BATCH)[:, :5]
        kept, hand = np.moveaxis(dealt[:, keeps], 2, 0), 0
        for points, held, of, each in ((by_ranks, RANK, RANK, 4), (by_suits, KIND, SUIT, 13)):
            left = each - np.eye(52 // each)[of[dealt]].sum(axis=1)
            hand += np.einsum("hts,hs->ht", points(size)[*held[kept]], left) / 47
        ranks = pair_of(dealt[:, throws]) if dealing.thrown == 2 else RANK[dealt[:, throws[:, 0]]]
        best = (hand + worth[ranks] if dealer else hand - worth[ranks]).argmax(axis=1)
        thrown += np.bincount(ranks[np.arange(BATCH), best], minlength=len(worth))
    ways = ways_to_throw(np.full(len(RANKS), 4)) if dealing.thrown == 2 else np.ones(len(RANKS))
    best = thrown / thrown.sum() / (ways / ways.sum())
    # Half way there, or everyone would swing between two habits for ever.
    return ((best + habits["dealer" if dealer else "pone"]) / 2).round(4).tolist()


def main():
    rng, derived = np.random.default_rng(SEED), {}
    for dealing in DEALINGS:
        any_throw = [1.0] * len(RANK_PAIRS if dealing.thrown == 2 else RANKS)
        habits = {"dealer": any_throw, "pone": any_throw}
        for hands in HANDS_BY_ROUND:
            before = habits
            habits = {
                role: best_response(rng, hands, dealing, role == "dealer", before)
                for role in before
            }
            moved = np.abs(np.subtract([*habits.values()], [*before.values()])).mean()
            print(f"{dealing.name}, {hands:,} hands: readiness moved by {moved:.3f}")
        derived[dealing.name] = habits
    save("throws-from-five", json.dumps(derived).encode())


if __name__ == "__main__":
    main()
