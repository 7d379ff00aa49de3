"""Putting a game right: edit its events, fold again, and see what that would do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pegboard.rules import events as ev
from pegboard.rules.cards import JACK, Card
from pegboard.rules.errors import IllegalError
from pegboard.rules.game import Game
from pegboard.rules.play import LIMIT, count_of
from pegboard.rules.record import Entry, Record, ScoreSheet, fold, opening_of


@dataclass(frozen=True)
class Correction:
    description: str
    events: tuple[ev.Event, ...]
    # How many events, from the start, must stand for the correction to have been made at all.
    needs: int = 0
    first_dealer: int | None = None
    # A consequence that folding the events again would not show.
    warning: str = ""


@dataclass(frozen=True)
class Outcome:
    record: Record
    sheet: ScoreSheet
    # What a player should be told before it is done; empty if it changes only the scores.
    warnings: tuple[str, ...]


def outcome(record: Record, sheet: ScoreSheet, correction: Correction) -> Outcome:
    if correction.first_dealer is not None:
        record = replace(record, first_dealer=correction.first_dealer)
    after, refusal = fold(opening_of(record), correction.events)
    names, was, now = sheet.game.side_names, sheet.game.winner, after.game.winner
    # A correction may be cut short only by a win that it has itself brought about.
    new_win = now is not None and after.events != sheet.events
    if refusal and len(after.entries) < correction.needs and not new_win:
        raise refusal
    warnings = [correction.warning] if correction.warning else []
    if was is not None and now is not None and was != now:
        warnings.append(f"This changes the winner from {names[was]} to {names[now]}.")
    elif was is None and now is not None:
        warnings.append(f"This ends the game, with {names[now]} as the winner.")
    elif was is not None and now is None:
        warnings.append(f"{names[was]} is no longer the winner, and the game goes on.")
    if lost := len(correction.events) - len(after.entries):
        entries = "1 later entry is" if lost == 1 else f"{lost} later entries are"
        warnings.append(f"{entries} cut off. {refusal}")
    record = replace(record, events=after.events, abandoned=record.abandoned and now is None)
    return Outcome(record, after, tuple(warnings))


def spliced(
    sheet: ScoreSheet, start: int, stop: int, new: Sequence[ev.Event], why: str
) -> Correction:
    events = sheet.events
    return Correction(why, (*events[:start], *new, *events[stop:]), start + len(new))


def span(sheet: ScoreSheet, deal: int) -> range:
    """Where a deal's entries are, not counting a change of dealer before it."""
    start = stop = 0
    for nth, entry in enumerate(sheet.entries, 1):
        if entry.deal <= deal:
            stop = nth
            if entry.deal < deal or isinstance(entry.event, ev.Deals):
                start = nth
    return range(start, stop)


def end_of_play(sheet: ScoreSheet, deal: int) -> int:
    """Where the event that opened this deal's show is, or would be."""
    here = span(sheet, deal)
    return next((at for at in here if sheet.entries[at].after.deal.showing), here.stop)


def heels_may_be_late(game: Game) -> bool:
    deal = game.deal
    may_be_jack = deal.starter is None or deal.starter.rank == JACK
    return may_be_jack and not deal.heels_open and not deal.heels_paid


def late_heels(sheet: ScoreSheet, deal: int) -> Correction:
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


def inserted(sheet: ScoreSheet, at: int, event: ev.Event) -> Correction:
    edit = _in_the_play if isinstance(event, ev.Peg) else spliced
    return edit(sheet, at, at, [event], "a score put in")


def changed(sheet: ScoreSheet, at: int, points: int) -> Correction:
    entry = sheet.entries[at]
    if entry.score is None or entry.score.source == "heels":
        raise IllegalError("This entry’s points follow from the rules.")
    seat, why = entry.score.seat, f"{entry.score.points} changed to {points}"
    match entry.event:
        case ev.Count() | ev.CountCards() as count:
            return spliced(sheet, at, at + 1, [ev.Count(seat, points, count.crib)], why)
        case ev.Muggins() | ev.Adjust() as event:
            return spliced(sheet, at, at + 1, [replace(event, points=points)], why)
    if not entry.after.deal.showing:
        return _in_the_play(sheet, at, at + 1, [ev.Peg(seat, points)], why)
    if points < 1:
        raise IllegalError("The last card pegs at least 1.")
    # Nothing else scores 1, so 2 can only be 31, and 3 cannot be.
    thirty_one = points == 2 or (points > 3 and _made_31(entry))
    return spliced(sheet, at, at + 1, last_card_events(seat, points, thirty_one), why)


def removed(sheet: ScoreSheet, at: int) -> Correction:
    """Whatever the later entries stand on is left in its place, without its points."""
    entry, why = sheet.entries[at], "an entry removed"
    if at == len(sheet.entries) - 1:
        return spliced(sheet, at, at + 1, [], why)
    match entry.event:
        case ev.Count() | ev.CountCards():
            return changed(sheet, at, 0)
        case ev.Last() | ev.Play() | ev.Go():
            return _in_the_play(sheet, at, at + 1, [ev.Show()] * entry.after.deal.showing, why)
        case ev.Peg() if entry.before.deal.by_cards:
            # The play went on by points from here, and any muggins in it needs that to stay so.
            start = span(sheet, entry.deal).start
            earlier = [event for laid in sheet.entries[start:at] for event in as_points(laid)]
            return spliced(sheet, start, at + 1, earlier, why)
        case ev.Starter():
            stop = span(sheet, entry.deal).stop
            return spliced(sheet, at, stop, [*map(_by_number, sheet.entries[at + 1 : stop])], why)
        case ev.Deals():
            raise IllegalError("The later counts follow from this. Change the dealer instead.")
    return spliced(sheet, at, at + 1, [], why)


def given(sheet: ScoreSheet, at: int, seat: int) -> Correction:
    """The entry is another player's. Two hands change places, so that the order still holds."""
    entry = sheet.entries[at]
    why = f"given to {entry.before.players[seat]}"
    if entry.score is None:
        raise IllegalError("This entry has no points to give.")
    if entry.score.source in ("heels", "crib"):
        raise IllegalError("The crib and his heels go with the deal. Change the dealer instead.")
    if isinstance(entry.event, ev.Count | ev.CountCards):
        return _hand_given(sheet, at, entry.event, seat, why)
    if isinstance(entry.event, ev.Muggins | ev.Adjust):
        return spliced(sheet, at, at + 1, [replace(entry.event, seat=seat)], why)
    theirs = [replace(e, seat=seat) if isinstance(e, ev.BySeat) else e for e in as_points(entry)]
    return _in_the_play(sheet, at, at + 1, theirs, why)


def last_card_pegged(
    sheet: ScoreSheet, deal: int, last: ev.Last, was_a_go: bool = False
) -> Correction:
    """Put in a forgotten last card, or put a wrong one right.

    With `was_a_go`, it takes the place of the last points pegged in the play.
    """
    events, at = list(sheet.events), end_of_play(sheet, deal)
    opener = events[at] if at in span(sheet, deal) else None
    if isinstance(opener, ev.Play | ev.Go):
        raise IllegalError("The last card was pegged when it was laid.")
    events[at : at + isinstance(opener, ev.Show | ev.Last)] = [last]
    if was_a_go:
        pegs = [nth for nth in range(span(sheet, deal).start, at) if type(events[nth]) is ev.Peg]
        if not pegs:
            raise IllegalError("Nothing was pegged in this play.")
        del events[pegs[-1]]
    return Correction("the last card put in", tuple(events), at + 1 - was_a_go)


def by_points(sheet: ScoreSheet, deal: int) -> Correction:
    """Turn a play kept card by card into its points, which can then be edited one by one."""
    here = span(sheet, deal)
    points = [event for at in here for event in as_points(sheet.entries[at])]
    return spliced(sheet, here.start, here.stop, points, f"deal {deal} kept by points")


def as_points(entry: Entry) -> list[ev.Event]:
    if not isinstance(entry.event, ev.Play | ev.Go):
        return [entry.event]
    if entry.score is None:
        return []
    game, (seat, points, _) = entry.before, entry.score
    if not entry.after.deal.showing:
        return [ev.Peg(seat, points)]
    events = last_card_events(seat, points, _made_31(entry))
    needed = game.rules.target - game.scores[game.side_of(seat)]
    # A card that pegs out by itself leaves no room for a last card after it.
    out = isinstance(events[0], ev.Peg) and events[0].points >= needed
    return [ev.Peg(seat, points)] if out else events


def last_card_events(seat: int, points: int, thirty_one: bool) -> list[ev.Event]:
    """A last card that came to this many points, its own 1 or 2 included."""
    extra = points - 1 - thirty_one
    return [*([ev.Peg(seat, extra)] if extra else []), ev.Last(seat, thirty_one)]


def with_cards(
    sheet: ScoreSheet, at: int, starter: Card, count: ev.CountCards, why: str
) -> Correction:
    """Put a count by cards at `at`, in place of any entry there, with its starter before it."""
    deal = (sheet.entries[at].before if at < len(sheet.entries) else sheet.game).deal
    earlier, later = list(sheet.events[:at]), list(sheet.events[at + 1 :])
    here = span(sheet, deal.number)
    named = next((n for n in here if isinstance(sheet.entries[n].event, ev.Starter)), None)
    if named is not None and named < at:
        earlier[named] = ev.Starter(starter)
    else:
        if named is not None and named > at:
            del later[named - at - 1]
        # After the play, a jack named now cannot pay heels unasked.
        earlier += [*([] if deal.showing else [ev.Show()]), ev.Starter(starter)]
    return Correction(why, (*earlier, count, *later), len(earlier) + 1)


def _in_the_play(
    sheet: ScoreSheet, start: int, stop: int, new: Sequence[ev.Event], why: str
) -> Correction:
    """Points end a play kept card by card, so its later cards are kept as their points."""
    end = stop
    if start < len(sheet.entries):
        end = max(stop, span(sheet, sheet.entries[start].deal).stop)
    rest = [event for entry in sheet.entries[stop:end] for event in as_points(entry)]
    return replace(spliced(sheet, start, end, [*new, *rest], why), needs=start + len(new))


def _hand_given(
    sheet: ScoreSheet, at: int, hand: ev.Count | ev.CountCards, seat: int, why: str
) -> Correction:
    events, here = list(sheet.events), span(sheet, sheet.entries[at].deal)
    for nth in here:
        theirs = events[nth]
        if isinstance(theirs, ev.Count | ev.CountCards) and theirs.seat == seat and not theirs.crib:
            events[at], events[nth] = replace(theirs, seat=hand.seat), replace(hand, seat=seat)
            return Correction(why, tuple(events), max(at, nth) + 1)
    # Their turn had not come, so the hands before theirs were nothing.
    deal = sheet.game.deal
    waiting = [due.seat for due in deal.counting_order[deal.counted :]]
    events[at] = ev.Count(hand.seat, 0)
    events += [ev.Count(other, 0) for other in waiting[: waiting.index(seat)]]
    return Correction(why, (*events, replace(hand, seat=seat)), len(events) + 1)


def _made_31(entry: Entry) -> bool:
    if isinstance(entry.event, ev.Last):
        return entry.event.thirty_one
    return count_of(entry.after.deal.pile) == LIMIT


def _by_number(entry: Entry) -> ev.Event:
    if isinstance(entry.event, ev.CountCards) and entry.score:
        return ev.Count(entry.event.seat, entry.score.points, entry.event.crib)
    return entry.event
