"""What a correction is, and what a player should be told before it is made."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from pegboard.i18n import tr, trn
from pegboard.rules import events as ev
from pegboard.rules.corrections import Correction, Outcome, Reason
from pegboard.rules.deals import span
from pegboard.rules.game import Due, Game
from pegboard.rules.options import side_names
from pegboard.rules.record import ScoreSheet
from pegboard.text.game import count_name, describe, score_line, signed


def describe_correction(reason: Reason, players: Sequence[str]) -> str:
    """To follow "Done:" or "Undone:"."""
    kind, seat, points, number = reason
    sides = side_names(players)
    name, side = players[seat], sides[seat % len(sides)]
    match kind:
        case "changed":
            return tr("{old} changed to {new}", old=number, new=points)
        case "removed":
            return tr("an entry removed")
        case "given":
            return tr("given to {name}", name=name)
        case "inserted":
            return tr("{points} for {name}", points=signed(points), name=side)
        case "muggins":
            return tr("muggins, {points} for {name}", points=points, name=side)
        case "heels":
            return tr("his heels in deal {deal}", deal=number)
        case "last card":
            return tr("the last card put in")
        case "last card too":
            return tr("{points} more for the last card", points=points)
        case "hand":
            return tr("{name}’s hand, {points}", name=name, points=points)
        case "crib":
            return tr("{name}’s crib, {points}", name=name, points=points)
        case "dealer":
            return tr("{name} dealt deal {deal}", name=name, deal=number)
        case "pegs as counts":
            return tr("pegging turned into hands")
        case "head start":
            return tr("the head start changed")
        case _:
            assert_never(kind)


def warnings(before: ScoreSheet, correction: Correction, result: Outcome) -> Iterator[str]:
    """Nothing, if it changes only the score that it is aimed at."""
    after, kind = result.sheet, correction.reason.kind
    if kind == "dealer":
        yield from _redealt(before, after.game)
    elif kind == "pegs as counts":
        # Which peg became which count is a guess, so it is shown first.
        pairs = enumerate(zip(after.events, before.events, strict=False))
        first = next((at for at, (new, old) in pairs if new != old), 0)
        yield from map(describe, after.entries[first : correction.needs])
    elif kind in ("hand", "crib"):
        yield from _recounted(before, after, correction)
    for points, left in correction.muggins_cut:
        cut = tr("The muggins of {points} becomes {left}.", points=points, left=left)
        yield cut if left else tr("The muggins of {points} is taken back.", points=points)
    if correction.moves_cribs:
        yield tr("What follows becomes a new deal, so later cribs change hands.")
    yield from _new_result(before.game, after.game)
    if lost := len(correction.events) - len(after.entries):
        yield trn(
            "{count} later entry is cut off. {why}",
            "{count} later entries are cut off. {why}",
            lost,
            why=result.refusal,
        )


def _new_result(before: Game, after: Game) -> Iterator[str]:
    names, was, now = before.side_names, before.winner, after.winner
    if was is not None and now is not None and was != now:
        yield tr("This changes the winner from {old} to {new}.", old=names[was], new=names[now])
    elif was is None and now is not None:
        yield tr("This ends the game, with {name} as the winner.", name=names[now])
    elif was is not None and now is None:
        yield tr("{name} is no longer the winner, and the game goes on.", name=names[was])


def _redealt(before: ScoreSheet, game: Game) -> Iterator[str]:
    if game.scores != before.game.scores:
        yield tr("The score becomes {scores}.", scores=score_line(game.side_names, game.scores))
    if game.phase == "show" and game.deal.number == before.game.deal.number:
        kept = game.deal.counting_order[: game.deal.counted]
        for entry in (before.entries[at] for at in span(before, game.deal.number)):
            if entry.score and entry.score.source == "hand" and entry.before.due not in kept:
                yield tr(
                    "{entry} is now out of turn. Peg it again when it comes up.",
                    entry=describe(entry),
                )


def _recounted(before: ScoreSheet, after: ScoreSheet, correction: Correction) -> Iterator[str]:
    """The deal's other counts by cards, if they were made with another starter."""
    if not after.entries:
        return
    deal = after.entries[min(correction.needs, len(after.entries)) - 1].deal
    old, new = ([sheet.entries[at].event for at in span(sheet, deal)] for sheet in (before, after))
    starters = [event.card for event in (*old, *new) if isinstance(event, ev.Starter)]
    if len({card.rank for card in starters}) < 2:
        return
    this = Due(correction.reason.seat, correction.reason.kind == "crib")
    for event in old:
        if isinstance(event, ev.CountCards) and (due := Due(event.seat, event.crib)) != this:
            yield tr(
                "{count} is counted again, with the {card} as starter.",
                count=count_name(before.game, due),
                card=starters[-1].name,
            )
