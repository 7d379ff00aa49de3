"""Games and their entries, put into words."""

from collections.abc import Sequence
from typing import assert_never

from pegboard.rules import events as ev
from pegboard.rules.cards import faces
from pegboard.rules.game import Game
from pegboard.rules.play import count_of, lay
from pegboard.rules.record import Entry

SKUNKS = ("", "skunked", "double skunked")


def score_line(names: Sequence[str], scores: Sequence[int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def margin(game: Game) -> int:
    """The winner's lead over the nearer loser."""
    return game.rules.target - sorted(game.scores)[-2]


def wins(game: Game) -> str:
    """For example "Ann wins by 12"."""
    assert game.winner is not None
    verb = "win" if len(game.players) == 4 else "wins"
    return f"{game.side_names[game.winner]} {verb} by {margin(game)}"


def skunked(game: Game) -> list[str]:
    verb = "are" if len(game.players) == 4 else "is"
    sides = zip(game.side_names, game.skunks, strict=True)
    return [f"{name} {verb} {SKUNKS[skunk]}" for name, skunk in sides if skunk]


def standing(game: Game) -> str:
    """The score, then the result or what comes next."""
    if game.winner is not None:
        rest = [wins(game), *skunked(game)]
    else:
        rest = [f"Deal {game.deal.number}, {game.players[game.deal.dealer]}’s crib"]
        rest.append(f"{game.count_name(game.due)} is next" if game.deal.showing else "In the play")
    return ". ".join([score_line(game.side_names, game.scores), *rest]) + "."


def who(entry: Entry) -> str:
    """Whose entry it is, or nothing for one that is the whole table's."""
    game, event = entry.before, entry.event
    if isinstance(event, ev.Peg | ev.Last | ev.Muggins | ev.Adjust):
        return game.side_names[game.side_of(event.seat)]
    if entry.score:
        return game.players[entry.score.seat]
    return game.players[event.seat] if isinstance(event, ev.BySeat) else ""


def what(entry: Entry) -> str:
    """What happened, without who or for how many."""
    event, deal = entry.event, entry.before.deal
    match event:
        case ev.Heels():
            return "his heels"
        case ev.Starter(card):
            return f"starter {card.face}" + (", his heels" if entry.score else "")
        case ev.Show():
            return "the show opens"
        case ev.Deals():
            return "deals"
        case ev.Peg():
            return "pegged"
        case ev.Last(_, thirty_one):
            return "last card, 31" if thirty_one else "last card"
        case ev.Play(_, card):
            laid = lay(deal.pile, card)
            reasons = [f"{card.face} makes {laid.count}", laid.reasons]
            if entry.score and entry.score.points > laid.points:
                reasons.append("last card" if entry.after.deal.showing else "the go")
            return ", ".join(filter(None, reasons))
        case ev.Go():
            return "the go" if entry.score else f"go on {count_of(deal.pile)}"
        case ev.Count():
            return "crib" if event.crib else "hand"
        case ev.CountCards():
            return f"{'crib' if event.crib else 'hand'} {faces(event.cards)}"
        case ev.Muggins():
            return "muggins"
        case ev.Adjust():
            return "penalty or correction"
        case _:
            assert_never(event)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def describe(entry: Entry) -> str:
    """One short line, such as "Ann pegged 2" or "Bob’s crib, 4"."""
    name, score = who(entry), entry.score
    if score is None:
        return f"{name}: {what(entry)}" if name else what(entry)[0].upper() + what(entry)[1:]
    if isinstance(entry.event, ev.Peg):
        return f"{name} pegged {score.points}"
    if score.source in ("hand", "crib"):
        return f"{name}’s {score.source}, {score.points or 'nothing'}"
    return f"{name}: {what(entry)}, {signed(score.points)}"
