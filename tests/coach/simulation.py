"""Cribs from simulated deals. Nothing here is Pegboard's: `cribbage-scorer` does the counting.

A card is a rank and a suit. Each player keeps what makes most on average, allowing for what their
throw's ranks made in the cribs of the round before. They do not look at suits.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean

from cribbage_scorer.cribbage_scorer import show_calc_score

PACK = [(rank, suit) for rank in range(1, 14) for suit in "CDHS"]
# Cards dealt, cards thrown, and for each seat whether the crib is theirs.
TABLES = {
    "2": (6, 2, (True, False)),
    "3": (5, 1, (True, False, False)),
    "4": (5, 1, (True, False, True, False)),
    "five-card": (5, 2, (True, False)),
}


@cache
def points(ranks):
    """For sorted ranks, in suits that make no flush and no nobs."""
    starter, *hand = zip(ranks, ("", "C", "D", "H", "S"), strict=False)
    return show_calc_score(starter, hand)[0]


def crib_points(crib, starter):
    suit = starter[1]
    flush = all(card[1] == suit for card in crib)
    ranks = tuple(sorted(rank for rank, _ in (*crib, starter)))
    return points(ranks) + 5 * flush + ((11, suit) in crib)


@cache
def choices(ranks, thrown):
    """Each throw from these ranks, and the mean of what it leaves."""
    means = {}
    for places in combinations(range(len(ranks)), thrown):
        keep = [rank for at, rank in enumerate(ranks) if at not in places]
        with_each = (
            (4 - ranks.count(starter)) * points(tuple(sorted([*keep, starter])))
            for starter in range(1, 14)
            if ranks.count(starter) < 4
        )
        means[places] = sum(with_each) / (52 - len(ranks)) + keep.count(11) / 4
    return means


def play_round(rng, table, deals, worth):
    """By whose crib it is and the ranks thrown, the points of each crib.

    So that every throw is tried, each seat in turn has a random one put in place of its own.
    """
    dealt, thrown, owners = TABLES[table]

    @cache
    def best(ranks, mine):
        def net(places):
            crib = worth[mine, tuple(ranks[at] for at in places)]
            return choices(ranks, thrown)[places] + (crib if mine else -crib)

        return max(choices(ranks, thrown), key=net)

    cribs = defaultdict(list)
    for _ in range(deals):
        starter, *pack = rng.sample(PACK, dealt * len(owners) + 2)
        hands = [pack[seat * dealt : (seat + 1) * dealt] for seat in range(len(owners))]
        throws = []
        for hand, mine in zip(map(sorted, hands), owners, strict=True):
            throws.append([hand[at] for at in best(tuple(rank for rank, _ in hand), mine)])
        for seat, mine in enumerate(owners):
            tried = sorted(hands[seat][:thrown])
            others = [card for at, throw in enumerate(throws) if at != seat for card in throw]
            crib = [*tried, *others, pack[-1]][:4]
            cribs[mine, tuple(rank for rank, _ in tried)].append(crib_points(crib, starter))
    return cribs


def mean_cribs(table, deals, seed=1):
    """After six short rounds, each of which moves the players' idea of a crib half way."""
    rng, worth = Random(seed), defaultdict(lambda: 4.5)
    for _ in range(6):
        for key, cribs in play_round(rng, table, deals // 8, worth).items():
            worth[key] = (worth[key] + fmean(cribs)) / 2
    return {key: fmean(cribs) for key, cribs in play_round(rng, table, deals, worth).items()}
