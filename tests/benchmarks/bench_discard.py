"""A full discard analysis against `cribbage-scorer`'s 690 hand scores; cribs against Schell's."""

import random
from itertools import combinations
from statistics import fmean, median
from time import perf_counter

from cribbage_scorer.cribbage_scorer import show_calc_score

from pegboard.coach import tables
from pegboard.coach.dealing import Dealing, habits_at
from pegboard.coach.discard import rank_throws
from pegboard.rules import show
from pegboard.rules.cards import DECK
from tests.coach.measures import gaps_from_schell, gaps_from_simulation

HANDS = 200
HANDS_A_THROW = 100
SLOWEST = 1 / 3
WIDEST_GAP = 0.25
DEALS = 500_000


def ours(cards, my_crib):
    start = perf_counter()
    for discard in rank_throws(cards, my_crib):
        _ = discard.least, discard.most, discard.helpers
    return perf_counter() - start


def theirs(cards):
    dealt = [(card.rank, card.suit) for card in cards]
    starters = [(card.rank, card.suit) for card in DECK if card not in cards]
    keeps = [list(keep) for keep in combinations(dealt, 4)]
    start = perf_counter()
    for keep in keeps:
        for starter in starters:
            show_calc_score(starter, keep)
    return perf_counter() - start


def forget():
    show._by_ranks.clear()
    show._by_suits.clear()
    tables.load.cache_clear()
    habits_at.cache_clear()


def verdict(figure, limit):
    return f"target at most {limit:.2f}: {'met' if figure <= limit else 'MISSED'}"


def main():
    rng = random.Random(1)
    hands = [(rng.sample(DECK, 6), nth % 2 == 0) for nth in range(HANDS)]
    print(f"Discards: {HANDS} random hands, alternating with cribbage-scorer, medians")
    for name, prepare in (("tables loaded", lambda: None), ("very first analysis", forget)):
        times = []
        for cards, my_crib in hands:
            prepare()
            times.append((ours(cards, my_crib), theirs(cards)))
        time, rival = (1000 * median(column) for column in zip(*times, strict=True))
        print(
            f"  {name}: {time:.2f} ms against {rival:.2f} ms for its 690 hand scores, "
            f"ratio {time / rival:.2f}; {verdict(time / rival, SLOWEST)}"
        )
    print(f"Cribs against Schell's table: 91 throws, each from {HANDS_A_THROW} random hands")
    for whose in ("mine", "theirs"):
        gaps = gaps_from_schell(whose, HANDS_A_THROW)
        mean = fmean(map(abs, gaps))
        print(
            f"  {whose}: off by {mean:.3f} on average (signed {fmean(gaps):+.3f}, "
            f"at most {max(map(abs, gaps)):.2f}); {verdict(mean, WIDEST_GAP)}"
        )
    print(f"Cribs against a simulation of {DEALS:,} deals that shares no code with the coach")
    for dealing in (Dealing(), Dealing(3), Dealing(4), Dealing(five_card=True)):
        gaps = gaps_from_simulation(dealing, DEALS, HANDS_A_THROW)
        shift = fmean(gaps)
        print(
            f"  {dealing.name}: off by {fmean(map(abs, gaps)):.3f} on average "
            f"(signed {shift:+.3f}, at most {max(map(abs, gaps)):.2f}), "
            f"and by {fmean(abs(gap - shift) for gap in gaps):.3f} beyond that shift"
        )


if __name__ == "__main__":
    main()
