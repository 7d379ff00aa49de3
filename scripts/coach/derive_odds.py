"""Derives the dealer's chance of winning from every score at every stage of a deal.

Self-play gives, for each stage, what the rest of a deal looks like, score by score and in order.
Dynamic programming then chains deals together until somebody pegs out.
"""

from collections import Counter
from itertools import islice

import numpy as np

from pegboard.coach.odds import CERTAIN, TARGET
from pegboard.coach.stages import STAGES, stage_of
from pegboard.rules.record import fold
from scripts.coach import save
from scripts.coach.selfplay import DEALER, OPENING, by_points, deals

SEED = 29
DEALS = 200_000


class Rest:
    """The rest of a deal from one stage. Grids are by the dealer's holes to go, then the pone's."""

    def __init__(self):
        self.totals = Counter()
        # The dealer went from one total to another while the pone stood on a third.
        self.leaps = Counter()

    def add(self, scores):
        dealer = pone = 0
        for seat, points, _ in scores:
            if seat == DEALER:
                self.leaps[dealer, dealer + points, pone] += 1
                dealer += points
            else:
                pone += points
        self.totals[dealer, pone] += 1

    def chances(self, next_deal):
        """The dealer's, given those of whoever deals next. Index 0 is one hole to go."""
        wins = np.zeros((TARGET, TARGET))
        for (start, end, pone), times in self.leaps.items():
            wins[start:end, pone:] += times
        later = 1 - next_deal.T
        for (dealer, pone), times in self.totals.items():
            wins[dealer:, pone:] += times * later[: TARGET - dealer, : TARGET - pone]
        return wins / self.totals.total()


def observe(played):
    rests = {stage: Rest() for stage in STAGES}
    for by_cards in played:
        tapped = fold(OPENING, by_points(by_cards))[0].entries
        for entries in (by_cards, tapped):
            scores = [entry.score for entry in entries]
            for nth, entry in enumerate(entries):
                # Both ways of keeping a deal share the other stages, which are counted once.
                if entries is by_cards or (entry.before.deal.turn is None and _playing(entry)):
                    rests[stage_of(entry.before)].add(filter(None, scores[nth:]))
    return rests


def _playing(entry):
    return entry.before.phase == "play"


def solve(rests):
    """Each pass looks one deal further ahead, and no game lasts for ever."""
    dealt, before = np.full((TARGET, TARGET), 0.5), 0
    while np.abs(dealt - before).max() > 1e-9:
        dealt, before = rests["dealt"].chances(dealt), dealt
    return np.array([rests[stage].chances(dealt) for stage in STAGES])


def main():
    rests = observe(islice(deals(SEED), DEALS))
    for stage, rest in rests.items():
        dealer, pone = np.average([*rest.totals], axis=0, weights=[*rest.totals.values()])
        print(f"{stage:<20}{rest.totals.total():>8,} seen; to come: {dealer:5.2f}, {pone:5.2f}")
    by_score = solve(rests)[:, ::-1, ::-1]
    print(f"The first dealer wins {by_score[0, 0, 0]:.1%}")
    steps = np.diff(np.rint(by_score * CERTAIN), prepend=0)
    save("odds", steps.astype("<i2").tobytes())


if __name__ == "__main__":
    main()
