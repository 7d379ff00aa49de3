"""The coach's accuracy, measured one way for both the tests and the benchmarks."""

import json
import random
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from pegboard.coach.crib import RANK_PAIRS, Crib
from pegboard.coach.discard import unseen
from pegboard.coach.odds import winning_chances
from pegboard.rules import events as ev
from pegboard.rules.cards import DECK
from pegboard.rules.referee import apply
from scripts.coach.selfplay import DEALER, OPENING, PONE

SCHELL = json.loads(Path(__file__).with_name("schell.json").read_text(encoding="utf-8"))
# DeLynn Colvert, cribbage.org.
PUBLISHED_POINTS = {DEALER: 16.2, PONE: 10.2}


def gaps_from_schell(whose, hands_each, seed=1):
    """For each of the 91 throws, the coach's crib less Schell's, over random hands that hold it."""
    rng = random.Random(seed)
    gaps = []
    for low, high in RANK_PAIRS:
        means = []
        for _ in range(hands_each):
            pack = rng.sample(DECK, len(DECK))
            throw = [_draw(pack, low), _draw(pack, high)]
            rng.shuffle(pack)
            means.append(Crib(unseen([*throw, *pack[:4]]), whose == "mine").mean(throw))
        gaps.append(fmean(means) - SCHELL[whose][low - 1][high - 1])
    return gaps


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
