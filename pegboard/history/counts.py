"""What statistics need from a finished game, so that they never have to replay it."""

from itertools import groupby
from typing import NamedTuple

from pegboard.rules.cards import write_cards
from pegboard.rules.events import CountCards
from pegboard.rules.record import Entry, ScoreSheet

BEST_HANDS = 5


class Hand(NamedTuple):
    points: int
    crib: bool
    # As in a record, with the starter last; empty if only the count was entered.
    cards: str


class Counts(NamedTuple):
    """One seat's points, deal by deal. Whatever the peg-out cut short is missing from the end.

    Partners share their pegging and their cribs, and are "dealer" when either of them deals.
    """

    dealer_pegging: tuple[int, ...]
    dealer_hands: tuple[int, ...]
    cribs: tuple[int, ...]
    pone_pegging: tuple[int, ...]
    pone_hands: tuple[int, ...]
    best: tuple[Hand, ...]


def counts_of(sheet: ScoreSheet) -> tuple[Counts, ...]:
    deals = [list(deal) for _, deal in groupby(sheet.entries, lambda e: e.before.deal.number)]
    return tuple(_seat_counts(sheet, deals, seat) for seat in range(len(sheet.opening.players)))


def comeback_of(sheet: ScoreSheet) -> int:
    """The furthest that the winner was ever behind the leader."""
    winner = sheet.game.winner
    if winner is None:
        return 0
    boards = [sheet.opening.scores, *(entry.after.scores for entry in sheet.entries if entry.score)]
    return max(max(scores) - scores[winner] for scores in boards)


def _seat_counts(sheet: ScoreSheet, deals: list[list[Entry]], seat: int) -> Counts:
    side_of = sheet.opening.side_of
    pegging: dict[bool, list[int]] = {True: [], False: []}
    hands: dict[bool, list[int]] = {True: [], False: []}
    cribs, shown = [], []
    for deal in deals:
        last = deal[-1]
        # Read before the last entry, since a crib’s count passes the deal on.
        dealing = side_of(last.before.deal.dealer) == side_of(seat)
        pegged = 0
        for entry in deal:
            score = entry.score
            if score is None or side_of(score.seat) != side_of(seat):
                continue
            if score.source in ("play", "heels"):
                pegged += score.points
            elif score.source == "crib":
                cribs.append(score.points)
            elif score.source == "hand" and score.seat == seat:
                hands[dealing].append(score.points)
            if score.source in ("hand", "crib") and score.seat == seat:
                shown.append(Hand(score.points, score.source == "crib", _cards(entry)))
        if last.before.deal.showing or last.after.deal.showing:
            pegging[dealing].append(pegged)
    best = sorted(shown, key=lambda hand: (hand.points, bool(hand.cards)), reverse=True)
    return Counts(
        tuple(pegging[True]),
        tuple(hands[True]),
        tuple(cribs),
        tuple(pegging[False]),
        tuple(hands[False]),
        tuple(best[:BEST_HANDS]),
    )


def _cards(entry: Entry) -> str:
    starter = entry.before.deal.starter
    if isinstance(entry.event, CountCards) and starter:
        return write_cards([*entry.event.cards, starter])
    return ""
