"""`hand_points` against `cribbage-scorer`, on the same hands in the same run."""

import random
from statistics import median
from time import perf_counter

from cribbage_scorer.cribbage_scorer import show_calc_score

from pegboard.rules import show
from pegboard.rules.cards import DECK

HANDS = 100_000
ROUNDS = 5
TARGET = 25


def seconds(score, hands):
    start = perf_counter()
    for first, second in hands:
        score(first, second)
    return perf_counter() - start


def main():
    rng = random.Random(1)
    ours = [(cards[:4], cards[4]) for cards in (rng.sample(DECK, 5) for _ in range(HANDS))]
    theirs = [
        ((starter.rank, starter.suit), [(card.rank, card.suit) for card in hand])
        for hand, starter in ours
    ]
    rounds = []
    for _ in range(ROUNDS):
        show._by_ranks.clear()
        show._by_suits.clear()
        first, warm = seconds(show.hand_points, ours), seconds(show.hand_points, ours)
        rounds.append((first, warm, seconds(show_calc_score, theirs)))
    first, warm, rival = (1e6 * median(times) / HANDS for times in zip(*rounds, strict=True))
    print(f"hand_points: {HANDS:,} random hands, median of {ROUNDS} alternating rounds")
    print(f"  cribbage-scorer: {rival:.2f} µs a hand")
    for name, time in (("first pass, filling the table", first), ("warm", warm)):
        verdict = "met" if rival / time >= TARGET else "MISSED"
        print(
            f"  {name}: {time:.2f} µs, {rival / time:.1f} times as fast; target {TARGET}: {verdict}"
        )


if __name__ == "__main__":
    main()
