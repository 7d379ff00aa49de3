"""Derives how readily sensible players throw each pair of ranks, by rounds of best response.

Both players start by throwing at random. In each round, each takes the best throw from many
hands against the other's habits of the round before.
"""

import json
from itertools import product

import numpy as np

from pegboard.coach.crib import RANK_PAIRS
from pegboard.rules.cards import RANKS, Card
from pegboard.rules.show import hand_points
from scripts.coach import save
from scripts.coach.throwing import best_throws, pair_of, shuffled, ways_to_throw

SEED = 121
HANDS_BY_ROUND = (50_000, 50_000, 100_000, 100_000, 500_000)
BATCH = 1000


def rank_points():
    """Points without suits, by throw, other throw and starter. Five of a rank is left at 0."""
    cards = {rank: Card(rank) for rank in RANKS}
    points = [
        hand_points([cards[rank] for rank in (*ours, *theirs)], cards[starter])
        if {*ours, *theirs} != {starter}
        else 0
        for ours, theirs, starter in product(RANK_PAIRS, RANK_PAIRS, RANKS)
    ]
    return np.array(points, np.uint8).reshape(len(RANK_PAIRS), len(RANK_PAIRS), len(RANKS))


def best_response(rng, hands, dealer, points, their_readiness):
    thrown = np.zeros(len(RANK_PAIRS))
    for _ in range(hands // BATCH):
        _, throws = best_throws(shuffled(rng, BATCH)[:, :6], dealer, points, their_readiness)
        thrown += np.bincount(pair_of(throws), minlength=len(RANK_PAIRS))
    ways = ways_to_throw(np.full(len(RANKS), 4))
    return thrown / thrown.sum() / (ways / ways.sum())


def main():
    rng, points = np.random.default_rng(SEED), rank_points()
    dealer = pone = np.ones(len(RANK_PAIRS))
    for hands in HANDS_BY_ROUND:
        before = np.array([dealer, pone])
        dealer = best_response(rng, hands, True, points, before[1])
        pone = best_response(rng, hands, False, points, before[0])
        print(f"{hands:,} hands: readiness moved by {np.abs([dealer, pone] - before).mean():.3f}")
    save("ranks", points.tobytes())
    throws = {"dealer": dealer.round(4).tolist(), "pone": pone.round(4).tolist()}
    save("throws", json.dumps(throws).encode())


if __name__ == "__main__":
    main()
