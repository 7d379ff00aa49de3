"""The coach's accuracy, measured one way for both the tests and the benchmarks."""

import json
import random
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from pegboard.coach.crib import RANK_PAIRS
from pegboard.coach.dealing import Dealing
from pegboard.coach.discard import unseen
from pegboard.coach.odds import winning_chances
from pegboard.rules import events as ev
from pegboard.rules.cards import DECK
from pegboard.rules.referee import apply
from scripts.coach.selfplay import DEALER, OPENING, PONE
from tests.coach import simulation

SCHELL = json.loads(Path(__file__).with_name("schell.json").read_text(encoding="utf-8"))
# DeLynn Colvert, cribbage.org.
PUBLISHED_POINTS = {DEALER: 16.2, PONE: 10.2}


def coachs_crib(rng, dealing, mine, ranks, hands):
    """For a throw of these ranks, over random hands that hold it."""
    means = []
    for _ in range(hands):
        pack = rng.sample(DECK, len(DECK))
        throw = [_draw(pack, rank) for rank in ranks]
        rng.shuffle(pack)
        rest = unseen([*throw, *pack[: dealing.dealt - len(throw)]])
        means.append(dealing.crib(rest, mine).mean(throw))
    return fmean(means)


def gaps_from_schell(whose, hands_each, seed=1):
    """For each of the 91 throws, the coach's crib less Schell's."""
    rng = random.Random(seed)
    return [
        coachs_crib(rng, Dealing(), whose == "mine", (low, high), hands_each)
        - SCHELL[whose][low - 1][high - 1]
        for low, high in RANK_PAIRS
    ]


def gaps_from_simulation(dealing, deals, hands_each, seed=1):
    """For each throw to either crib, the coach's figure less the simulation's."""
    rng, simulated = random.Random(seed), simulation.mean_cribs(dealing.name, deals, seed)
    return [
        coachs_crib(rng, dealing, mine, ranks, hands_each) - mean
        for (mine, ranks), mean in sorted(simulated.items())
    ]


def _draw(pack, rank):
    card = next(card for card in pack if card.rank == rank)
    pack.remove(card)
    return card


def points_a_deal(deals, seat):
    scores = (entry.score for deal in deals for entry in deal)
    return sum(score.points for score in scores if score and score.seat == seat) / len(deals)


def by_cards(deal):
    return [entry.event for entry in deal]


def games(deals):
    """Games without end, each as its states, from deals given as events. Blue deals first."""
    while True:
        states = [OPENING]
        while states[-1].winner is None:
            swap = states[-1].deal.dealer != DEALER
            for event in next(deals):
                states.append(apply(states[-1], _from_other_seat(event) if swap else event))
                if states[-1].winner is not None:
                    break
        yield states


def _from_other_seat(event):
    if not isinstance(event, ev.BySeat):
        return event
    seat, *rest = (getattr(event, name) for name in event.__match_args__)
    return type(event)(1 - seat, *rest)


class Tenth(NamedTuple):
    forecasts: int
    said: float
    won: float


def calibration(deals, count):
    """The dealer's forecast before every event of some games, by tenth; and first-dealer wins."""
    tenths = [[] for _ in range(10)]
    first_dealer_wins = 0
    for *states, end in islice(games(deals), count):
        winner = end.winner
        first_dealer_wins += winner == DEALER
        for game in states:
            # Counting both sides would mirror the tenths, and let their errors cancel.
            chance = winning_chances(game)[game.deal.dealer]
            tenths[int(10 * chance)].append((chance, winner == game.deal.dealer))
    rows = [Tenth(len(tenth), *map(fmean, zip(*tenth, strict=True))) for tenth in tenths]
    return rows, first_dealer_wins / count
