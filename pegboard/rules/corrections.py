"""Putting a game right: edit its events, fold again, and see what that would do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pegboard.rules import events as ev
from pegboard.rules.cards import JACK, Card
from pegboard.rules.errors import IllegalError
from pegboard.rules.game import Game
from pegboard.rules.record import Entry, Record, Sheet, fold, opening_of


@dataclass(frozen=True)
class Correction:
    description: str
    events: tuple[ev.Event, ...]
    # How many events, from the start, must stand for the correction to have been made at all.
    needs: int = 0
    first_dealer: int | None = None


@dataclass(frozen=True)
class Outcome:
    record: Record
    sheet: Sheet
    # What a player should be told before it is done; empty if it changes only the scores.
    warnings: tuple[str, ...]


def outcome(record: Record, sheet: Sheet, correction: Correction) -> Outcome:
    if correction.first_dealer is not None:
        record = replace(record, first_dealer=correction.first_dealer)
    after, refusal = fold(opening_of(record), correction.events)
    if refusal and len(after.entries) < correction.needs and after.game.winner is None:
        raise refusal
    warnings = []
    names, was, now = sheet.game.side_names, sheet.game.winner, after.game.winner
    if was is not None and now is not None and was != now:
        warnings.append(f"This changes the winner from {names[was]} to {names[now]}.")
    elif was is None and now is not None:
        warnings.append(f"This ends the game, with {names[now]} as the winner.")
    elif was is not None and now is None:
        warnings.append(f"{names[was]} is no longer the winner, and the game goes on.")
    if lost := len(correction.events) - len(after.entries):
        entries = "1 later entry is" if lost == 1 else f"{lost} later entries are"
        warnings.append(f"{entries} cut off. {refusal}")
    return Outcome(replace(record, events=after.events), after, tuple(warnings))


def spliced(sheet: Sheet, start: int, stop: int, new: Sequence[ev.Event], why: str) -> Correction:
    events = sheet.events
    return Correction(why, (*events[:start], *new, *events[stop:]), start + len(new))


def span(sheet: Sheet, deal: int) -> range:
    """Where a deal's entries are, not counting a change of dealer before it."""
    entries = sheet.entries
    start = sum(
        e.deal < deal or (e.deal == deal and isinstance(e.event, ev.Deals)) for e in entries
    )
    return range(start, sum(entry.deal <= deal for entry in entries))


def end_of_play(sheet: Sheet, deal: int) -> int:
    """Where the event that opened this deal's show is, or would be."""
    here = span(sheet, deal)
    return next((at for at in here if sheet.entries[at].after.deal.showing), here.stop)


def heels_may_be_late(game: Game) -> bool:
    deal = game.deal
    may_be_jack = deal.starter is None or deal.starter.rank == JACK
    return may_be_jack and not deal.heels_open and not deal.heels_paid


def late_heels(sheet: Sheet, deal: int) -> Correction:
    here = span(sheet, deal)
    for at in here:
        event, score = sheet.entries[at].event, sheet.entries[at].score
        if score and score.source == "heels":
            raise IllegalError("His heels has already been pegged this deal.")
        if isinstance(event, ev.Starter) and event.card.rank != JACK:
            raise IllegalError(
                f"His heels needs a jack, and the starter was the {event.card.name}."
            )
    return spliced(sheet, here.start, here.start, [ev.Heels()], f"his heels in deal {deal}")


def inserted(sheet: Sheet, at: int, event: ev.Event) -> Correction:
    return spliced(sheet, at, at, [event], "a score put in")


def changed(sheet: Sheet, at: int, points: int) -> Correction:
    event, score = sheet.entries[at].event, sheet.entries[at].score
    assert score
    new: ev.Event
    match event:
        case ev.Last():
            new = replace(event, thirty_one=points == 2)
        case ev.Count() | ev.CountCards():
            new = ev.Count(event.seat, points, event.crib)
        case ev.Peg() | ev.Muggins() | ev.Adjust():
            new = replace(event, points=points)
        case _:
            raise IllegalError("This entry’s points follow from the rules.")
    return spliced(sheet, at, at + 1, [new], f"{score.points} changed to {points}")


def removed(sheet: Sheet, at: int) -> Correction:
    """A count with others after it becomes nothing, since the show cannot skip it."""
    event = sheet.entries[at].event
    if isinstance(event, ev.Count | ev.CountCards) and at < len(sheet.entries) - 1:
        return changed(sheet, at, 0)
    return spliced(sheet, at, at + 1, [], "an entry removed")


def given(sheet: Sheet, at: int, seat: int) -> Correction:
    """The entry is another player's. Two hands change places, so that the order still holds."""
    entry = sheet.entries[at]
    event, why = entry.event, f"given to {entry.before.players[seat]}"
    if isinstance(event, ev.Peg | ev.Last | ev.Muggins | ev.Adjust):
        return spliced(sheet, at, at + 1, [replace(event, seat=seat)], why)
    if not isinstance(event, ev.Count | ev.CountCards) or event.crib:
        raise IllegalError("The crib and his heels go with the deal. Change the dealer instead.")
    events = list(sheet.events)
    here = span(sheet, entry.deal)
    hands = {e.seat: nth for nth in here if _is_hand(e := events[nth]) and isinstance(e, ev.BySeat)}
    if seat in hands:
        theirs = events[hands[seat]]
        assert isinstance(theirs, ev.Count | ev.CountCards)
        events[at], events[hands[seat]] = (
            replace(theirs, seat=event.seat),
            replace(event, seat=seat),
        )
        return Correction(why, tuple(events), max(at, hands[seat]) + 1)
    events[at] = ev.Count(event.seat, 0)
    events.insert(here.stop, replace(event, seat=seat))
    return Correction(why, tuple(events), here.stop + 1)


def last_card_pegged(sheet: Sheet, deal: int, last: ev.Last, was_a_go: bool = False) -> Correction:
    """Put in a forgotten last card. With `was_a_go`, it was pegged, but as the play's last entry."""
    at = end_of_play(sheet, deal)
    opened_bare = at < len(sheet.entries) and isinstance(sheet.entries[at].event, ev.Show)
    return spliced(sheet, at - was_a_go, at + opened_bare, [last], "the last card put in")


def by_points(sheet: Sheet, deal: int) -> Correction:
    """Turn a play kept card by card into its points, which can then be edited one by one."""
    here = span(sheet, deal)
    points = [event for at in here for event in as_points(sheet.entries[at])]
    return spliced(sheet, here.start, here.stop, points, f"deal {deal} kept by points")


def as_points(entry: Entry) -> list[ev.Event]:
    if not isinstance(entry.event, ev.Play | ev.Go):
        return [entry.event]
    if entry.score is None:
        return []
    seat, points, _ = entry.score
    if not entry.after.deal.showing:
        return [ev.Peg(seat, points)]
    return last_card_events(seat, points, sum(card.pips for card in entry.after.deal.pile) == 31)


def last_card_events(seat: int, points: int, thirty_one: bool) -> list[ev.Event]:
    """A last card that came to this many points, its own 1 or 2 included."""
    extra = points - 1 - thirty_one
    return [*([ev.Peg(seat, extra)] if extra else []), ev.Last(seat, thirty_one)]


def with_cards(sheet: Sheet, at: int, starter: Card, count: ev.CountCards, why: str) -> Correction:
    """Put a count by cards at `at`, in place of any entry there, with its starter before it."""
    deal = sheet.entries[at].deal if at < len(sheet.entries) else sheet.game.deal.number
    events: list[ev.Event | None] = [*sheet.events[:at], count, *sheet.events[at + 1 :]]
    named = [nth for nth in span(sheet, deal) if isinstance(events[nth], ev.Starter)]
    if named and named[0] < at:
        events[named[0]] = ev.Starter(starter)
    else:
        if named:
            events[named[0]] = None
        # After the play, a jack named now cannot pay heels unasked.
        opened = (sheet.entries[at].before if at < len(sheet.entries) else sheet.game).deal.showing
        events[at:at] = [*([] if opened else [ev.Show()]), ev.Starter(starter)]
    kept = tuple(event for event in events if event)
    return Correction(why, kept, next(n for n, event in enumerate(kept, 1) if event is count))


def _is_hand(event: ev.Event) -> bool:
    return isinstance(event, ev.Count | ev.CountCards) and not event.crib
