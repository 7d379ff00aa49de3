"""Deals between two sensible players, refereed by the rules. Neither looks at the board."""

from functools import cache
from operator import mul

import numpy as np

from pegboard.coach import tables
from pegboard.coach.crib import RANK_PAIRS
from pegboard.coach.dealing import Dealing, habits_at
from pegboard.rules import events as ev
from pegboard.rules.cards import DECK, RANKS, Card
from pegboard.rules.game import Game
from pegboard.rules.options import Rules
from pegboard.rules.play import LIMIT, count_of, lay
from pegboard.rules.record import Entry
from pegboard.rules.referee import apply
from pegboard.rules.show import hand_points
from scripts.coach.throwing import best_throws, shuffled

PONE, DEALER = 0, 1
OPENING = Game.start(("Red", "Blue"), DEALER, Rules())
BATCH = 500
_PLAIN = {rank: Card(rank) for rank in RANKS}


def deals(seed):
    """Deals without end, each as the entries of a game's first deal, kept card by card."""
    rng = np.random.default_rng(seed)
    points = np.frombuffer(tables.load("ranks"), np.uint8).reshape(len(RANK_PAIRS), -1, len(RANKS))
    dealers, pones = (np.array(habits_at(Dealing())[role]) for role in ("dealer", "pone"))
    while True:
        packs = shuffled(rng, BATCH)
        pone = np.hstack(best_throws(packs[:, :6], False, points, dealers))
        dealer = np.hstack(best_throws(packs[:, 6:12], True, points, pones))
        for row in np.hstack([pone, dealer, packs[:, 12:13]]).tolist():
            cards = [DECK[nth] for nth in row]
            yield play_deal([cards[:6], cards[6:12]], cards[12])


def play_deal(dealt, starter):
    """Each seat's six cards are given with the four that it keeps first."""
    entries = []

    def then(event):
        before = entries[-1].after if entries else OPENING
        entries.append(Entry(event, before, apply(before, event)))
        return entries[-1].after.deal

    deal = then(ev.Starter(starter))
    hands = [cards[:4] for cards in dealt]
    while (seat := deal.turn) is not None:
        seen = [*dealt[seat], starter, *deal.held[1 - seat]]
        replies = 0 if deal.said_go else len(hands[1 - seat])
        card = choose_card(hands[seat], deal.pile, seen, replies)
        if card:
            hands[seat].remove(card)
        deal = then(ev.Play(seat, card) if card else ev.Go(seat))
    for seat in (PONE, DEALER):
        then(ev.Count(seat, hand_points(dealt[seat][:4], starter)))
    crib = [*dealt[PONE][4:], *dealt[DEALER][4:]]
    then(ev.Count(DEALER, hand_points(crib, starter, crib=True), crib=True))
    return entries


def choose_card(hand, pile, seen, their_cards):
    """The card that gains most over the reply to be expected, or None for a go."""
    room = LIMIT - count_of(pile)
    able = [card for card in hand if card.pips <= room]
    if len(able) < 2:
        return able[0] if able else None
    ranks = tuple(card.rank for card in pile)
    unseen = [4] * len(RANKS)
    for card in seen:
        unseen[card.rank - 1] -= 1
    each = their_cards / sum(unseen)

    def gain(card):
        after = (*ranks, card.rank)
        replies = _points(after)
        mine = [other.rank for other in hand if other is not card]
        # A reply that scores may be answered, as when a pair is led from a pair.
        answers = sum(
            unseen[rank - 1] * max((_points((*after, rank))[own - 1] for own in mine), default=0)
            for rank in RANKS
            if replies[rank - 1]
        )
        risk = each * (sum(map(mul, unseen, replies)) - answers)
        # Between equals, low cards are saved for the go.
        return _points(ranks)[card.rank - 1] - risk + card.pips / 1000

    return max(able, key=gain)


@cache
def _points(ranks):
    """What each rank would score on this pile."""
    pile = [_PLAIN[rank] for rank in ranks]
    room = LIMIT - count_of(pile)
    return bytes(lay(pile, card).points if card.pips <= room else 0 for card in _PLAIN.values())


def by_points(deal):
    """The events of the same deal as a scorekeeper taps them in, with no cards."""
    events = []
    for event, before, after in deal:
        score = after.scored
        if isinstance(event, ev.Count):
            events.append(event)
        elif isinstance(event, ev.Starter):
            events += [ev.Heels()] if score else []
        elif score:
            laid = lay(before.deal.pile, event.card) if isinstance(event, ev.Play) else None
            made = laid.points if laid else 0
            if after.deal.showing:
                thirty_one = made == score.points
                taps = [ev.Peg(score.seat, made - 2 * thirty_one), ev.Last(score.seat, thirty_one)]
            else:
                taps = [ev.Peg(score.seat, made), ev.Peg(score.seat, score.points - made)]
            events += [tap for tap in taps if tap != ev.Peg(score.seat, 0)]
    return events
