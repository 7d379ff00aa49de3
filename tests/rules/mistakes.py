"""Random corrections, each with the refusal that it must meet, worked out from the rules."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import pytest

from pegboard import IllegalError
from pegboard.rules import corrections, redealing, wrong_cards
from pegboard.rules import events as ev
from pegboard.rules.cards import DECK, JACK
from pegboard.rules.corrections import outcome
from pegboard.rules.referee import items_of
from pegboard.rules.show import total


class Attempt(NamedTuple):
    correct: Callable
    how: tuple
    # A pattern for the refusal, or None if it must be allowed.
    refusal: str | None

    def made(self, record, sheet):
        """The correction, or None once it has been refused for the right reason."""
        if self.refusal is None:
            return self.correct(sheet, *self.how)
        with pytest.raises(IllegalError, match=self.refusal):
            outcome(record, sheet, self.correct(sheet, *self.how))
        return None


def random_attempt(rng, sheet):
    """Any correction of any entry, sensible or not. The sheet must have an entry."""
    at, seat = rng.randrange(len(sheet.entries)), rng.randrange(len(sheet.game.players))
    deal = sheet.entries[at].deal
    makers = [
        lambda: changing(sheet, at, rng.randint(-2, 20)),
        lambda: giving(sheet, at, seat),
        lambda: removing(sheet, at),
        lambda: _inserting(sheet, at + rng.randrange(2), seat),
        lambda: _heels(sheet, deal),
        lambda: _last_card(sheet, deal, seat, rng.random() < 0.5),
        lambda: _checking(rng, sheet, at),
        lambda: Attempt(redealing.wrong_dealer, (deal, seat), None),
        lambda: _pegs_as_counts(sheet, at),
    ]
    return rng.choice(makers)()


def changing(sheet, at, points):
    entry, refusal = sheet.entries[at], None
    event = entry.event
    if entry.score is None or entry.score.source == "heels":
        refusal = "follow from the rules"
    elif isinstance(event, ev.Muggins):
        refusal = "Muggins takes from 1" if points < 1 else None
    elif isinstance(event, ev.Adjust):
        refusal = "An adjustment is from 1" if points == 0 else None
    elif isinstance(event, ev.Count | ev.CountCards):
        claimed = getattr(event, "claim", None) is not None
        said_again = claimed and 0 <= points <= total(items_of(entry.before, event))
        if not said_again and points not in entry.before.possible_counts(event.crib):
            refusal = f"can make {points}"
    elif not entry.after.deal.showing:
        refusal = None if 1 <= points <= 15 else "One card pegs from 1 to 15"
    elif points < 1:
        refusal = "at least 1"
    elif points > 15 + _for_last_card(entry):
        refusal = "One card pegs from 1 to 15"
    return Attempt(corrections.changed, (at, points), refusal)


def giving(sheet, at, seat):
    entry, refusal = sheet.entries[at], None
    if entry.score is None:
        refusal = "no points to give"
    elif entry.score.source in ("heels", "crib"):
        refusal = "go with the deal"
    elif entry.score.source == "hand" and seat != entry.score.seat:
        events = _events_of(sheet, entry.deal)
        swap = {seat: entry.score.seat, entry.score.seat: seat}
        hands = {
            swap[event.seat]: event.cards
            for event in events
            if isinstance(event, ev.CountCards) and not event.crib and event.seat in swap
        }
        for play in (event for event in events if isinstance(event, ev.Play)):
            theirs, others = hands.get(play.seat), hands.get(swap.get(play.seat), ())
            if play.card in others or (theirs and not _could_hold(theirs, play, events)):
                refusal = "so it is in the hand|in two places"
    return Attempt(corrections.given, (at, seat), refusal)


def removing(sheet, at):
    holds_up_the_rest = isinstance(sheet.entries[at].event, ev.Deals) and sheet.entries[at + 1 :]
    return Attempt(corrections.removed, (at,), "Change the dealer" if holds_up_the_rest else None)


def _inserting(sheet, at, seat):
    game = sheet.entries[at - 1].after if at else sheet.opening
    refusal = {"over": "The game is over", "show": "The play is over", "play": None}[game.phase]
    return Attempt(corrections.inserted, (at, ev.Peg(seat, 2)), refusal)


def _heels(sheet, deal):
    entries, refusal = [entry for entry in sheet.entries if entry.deal == deal], None
    if any(entry.score and entry.score.source == "heels" for entry in entries):
        refusal = "already been pegged"
    elif any(isinstance(e.event, ev.Starter) and e.event.card.rank != JACK for e in entries):
        refusal = "needs a jack"
    return Attempt(corrections.late_heels, (deal,), refusal)


def _last_card(sheet, deal, seat, was_a_go):
    entries, refusal = [entry for entry in sheet.entries if entry.deal == deal], None
    opener = next((entry.event for entry in entries if entry.after.deal.showing), None)
    if isinstance(opener, ev.Play | ev.Go):
        refusal = "when it was laid"
    elif was_a_go and not any(isinstance(entry.event, ev.Peg) for entry in entries):
        refusal = "Nothing was pegged"
    elif not (opener or was_a_go) and entries[-1].after.winner is not None:
        refusal = "The game is over"
    return Attempt(corrections.last_card_pegged, (deal, ev.Last(seat), was_a_go), refusal)


def _checking(rng, sheet, at):
    """Cards that fit the deal, or else a hand that has the starter in it."""
    game = sheet.entries[at].before
    deal, due = game.deal, game.due
    seen = [one.card for one in wrong_cards.placed(sheet, deal.number)]
    ranks = Counter(card.rank for card in seen)
    # A card may have been laid with its suit, and shown without.
    seen += [e.card for e in _events_of(sheet, deal.number) if isinstance(e, ev.Play)]
    unseen = {c.rank: c for c in rng.sample(DECK, 52) if c not in seen and ranks[c.rank] < 4}
    jack = unseen.pop(JACK, None)
    starter, *fresh = rng.sample(list(unseen.values()), 5)
    if deal.starter and (deal.counted or deal.heels_paid or rng.random() < 0.5):
        starter = deal.starter
    elif deal.heels_paid:
        starter = jack
    cards = [*(() if due.crib else deal.held[due.seat]), *fresh][: game.hand_size(due.crib)]
    twice = cards[-1] in fresh and rng.random() < 0.2
    count = ev.CountCards(due.seat, (*cards[:-1], starter if twice else cards[-1]), due.crib)
    return Attempt(wrong_cards.with_cards, (at, starter, count), "in two places" if twice else None)


def _pegs_as_counts(sheet, at):
    pegged = isinstance(sheet.entries[at].event, ev.Peg)
    return Attempt(redealing.pegs_as_counts, (at,), None if pegged else "Only points pegged")


def _events_of(sheet, deal):
    return [entry.event for entry in sheet.entries if entry.deal == deal]


def _for_last_card(entry):
    pile = sum(min(card.rank, 10) for card in entry.after.deal.pile)
    return 1 + getattr(entry.event, "thirty_one", pile == 31)


def _could_hold(hand, play, events):
    """A hand that was written without suits may happen to have the ranks that a seat laid."""
    laid = [e.card.rank for e in events if isinstance(e, ev.Play) and e.seat == play.seat]
    return Counter(laid) <= Counter(card.rank for card in hand if not card.suit)
