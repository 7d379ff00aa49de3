"""Corrections that move the deal, and so the order of every show after them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pegboard.rules import events as ev
from pegboard.rules.corrections import Correction, as_points, span
from pegboard.rules.errors import IllegalError
from pegboard.rules.game import Deal
from pegboard.rules.record import Entry, Sheet

_Counted = ev.Count | ev.CountCards


def wrong_dealer(sheet: Sheet, deal: int, dealer: int) -> Correction:
    """From this deal on. Hands stay with their players; cribs and heels go with the deal."""
    players, start = sheet.game.players, span(sheet, deal).start
    before = [e.event for e in sheet.entries[:start] if e.deal < deal]
    later = _in_order(sheet.entries[start:], dealer, len(players))
    why = f"{players[dealer]} dealt deal {deal}"
    if deal == 1:
        return Correction(why, tuple(later), first_dealer=dealer)
    in_turn = sheet.entries[len(before) - 1].after.deal.dealer == dealer
    return Correction(why, (*before, *([] if in_turn else [ev.Deals(dealer)]), *later))


def pegs_as_counts(sheet: Sheet, at: int) -> Correction:
    """The pegging from here on was really the show.

    Each peg becomes its side's next count, and any count passed over is nothing. Pegs in a row
    are added up where they can only be one hand tapped in pieces.
    """
    game = sheet.entries[at].before
    order = list(game.deal.counting_order)
    counts: list[ev.Count] = []
    end = at
    while end < len(sheet.entries) and isinstance(peg := sheet.entries[end].event, ev.Peg):
        side = game.side_of(peg.seat)
        theirs = [due for due in order if game.side_of(due.seat) == side]
        same_side = counts and game.side_of(counts[-1].seat) == side
        if same_side and order and order[0] not in theirs:
            counts[-1] = replace(counts[-1], points=counts[-1].points + peg.points)
        elif theirs:
            passed, order = order[: order.index(theirs[0])], order[order.index(theirs[0]) + 1 :]
            counts += [ev.Count(due.seat, 0, due.crib) for due in passed]
            counts.append(ev.Count(theirs[0].seat, peg.points, theirs[0].crib))
        else:
            break
        end += 1
    if not counts:
        raise IllegalError("Only points pegged in the play can be turned into hands.")
    rest = sheet.entries[end:]
    later: Iterable[ev.Event] = (entry.event for entry in rest)
    if rest:
        # What followed was the next deal, which the app took for more of this one.
        counts += [ev.Count(due.seat, 0, due.crib) for due in order]
        later = _in_order(rest, (game.deal.dealer + 1) % len(game.players), len(game.players))
    events = (*sheet.events[:at], *counts, *later)
    return Correction("pegging turned into hands", events, at + len(counts))


def _in_order(entries: Iterable[Entry], dealer: int, seats: int) -> Iterator[ev.Event]:
    """These entries with the deal starting from another seat."""
    hands: dict[int, _Counted] = {}
    waiting: list[int] = []

    def begin(seat: int) -> None:
        hands.clear()
        waiting[:] = [due.seat for due in Deal.fresh(0, seat, seats).counting_order[:-1]]

    begin(dealer)
    for entry in entries:
        # Cards laid in turn from another lead would all be out of turn.
        for event in as_points(entry):
            if isinstance(event, ev.Deals):
                begin(dealer := event.seat)
                yield event
            elif not isinstance(event, _Counted):
                yield event
            elif event.crib:
                yield replace(event, seat=dealer)
                begin(dealer := (dealer + 1) % seats)
            else:
                hands[event.seat] = event
                while waiting and waiting[0] in hands:
                    yield hands.pop(waiting.pop(0))
    # A hand counted out of its new turn is refused, and the player is warned that it goes.
    yield from hands.values()
