"""What the table says to each side, in few enough words to be read across it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegboard.app.app import Table
from pegboard.app.parts import Part
from pegboard.i18n import tr
from pegboard.rules.cards import faces
from pegboard.rules.game import Game
from pegboard.rules.options import side_names
from pegboard.rules.play import count_of
from pegboard.rules.record import ScoreSheet
from pegboard.rules.tally import tallies
from pegboard.text.changes import describe_action
from pegboard.text.game import count_name, describe, signed, skunked, wins

# About one good deal from home, or from the skunk line.
NEAR_THE_END = 26


@dataclass(frozen=True)
class Totals(Part):
    """Where each side's points came from."""

    rows: tuple[tuple[str, ...], ...]
    spoken: str


def latest(table: Table, names: Sequence[str]) -> str:
    sheet = table.saved.sheet
    if notice := table.notice:
        action = describe_action(notice.about, notice.sheet, names)
        return {
            "done": tr("Done: {action}", action=action),
            "undone": tr("Undone: {action}", action=action),
            "redone": tr("Redone: {action}", action=action),
            "left match": tr("The match was won without this game"),
        }[notice.verb]
    if no_last_card(sheet.game):
        return tr("No last card was pegged")
    if sheet.entries:
        return describe(sheet.entries[-1], names)
    return tr("{name} deals first", name=names[sheet.game.deal.dealer])


def no_last_card(game: Game) -> bool:
    return game.phase == "show" and not game.deal.counted and not game.deal.last_card_paid


def outlook(table: Table, game: Game, side: int | None, aloud: bool = False) -> str:
    """What matters next: the order of the show, and then the skunk or the match."""
    aside = "" if side is None else skunk_threat(game, side) or match_score(table, side)
    standing, deal = table.standing, game.deal.number
    if standing and standing.winner is not None:
        score = "–".join(map(str, sorted(standing.score, reverse=True)))
        name = side_names(game.players)[standing.winner]
        order, aside = tr("Match to {name}, {score}", name=name, score=score), ""
    elif game.phase == "over":
        order = tr("Game over")
    elif side is not None and is_counting(game, side) and not aloud:
        # The pad's heading says what is counted, and has no room for this.
        order = tr("Deal {deal}, {whose}", deal=deal, whose=whose_crib(game, side))
    elif game.phase == "show":
        order = tr("Now {count}", count=count_name(game, game.due))
    elif max(game.scores) >= game.rules.target - NEAR_THE_END:
        order = tr("{name} counts first", name=game.players[game.due.seat])
    else:
        order = tr("Deal {deal}", deal=deal) if aside else tr("Deal {deal}, the play", deal=deal)
    return dotted(order, aside)


def dotted(*phrases: str) -> str:
    return " · ".join(filter(None, phrases))


def skunk_threat(game: Game, side: int) -> str:
    """What this side needs to clear the next line, if someone else may soon peg out."""
    others = [score for other, score in enumerate(game.scores) if other != side]
    ahead = [line for line in game.rules.skunk_lines if game.scores[side] <= line]
    if game.winner is not None or max(others) < game.rules.target - NEAR_THE_END or not ahead:
        return ""
    points = ahead[-1] + 1 - game.scores[side]
    if len(ahead) > 1:
        return tr("{points} clears double", points=points)
    return tr("{points} clears skunk", points=points)


def is_counting(game: Game, side: int) -> bool:
    return game.phase == "show" and game.side_of(game.due.seat) == side


def title(game: Game, side: int) -> str:
    if game.phase == "over":
        return wins(game)
    return count_heading(game) if is_counting(game, side) else game.side_names[side]


def count_heading(game: Game) -> str:
    name = game.players[game.due.seat].upper()
    return tr("{name}’S CRIB", name=name) if game.due.crib else tr("{name}’S HAND", name=name)


def whose_crib(game: Game, side: int) -> str:
    dealer = game.deal.dealer
    if game.phase == "over":
        return ""
    mine = game.side_of(dealer) == side and len(game.players) < 4
    return tr("your crib") if mine else tr("{name}’s crib", name=game.players[dealer])


def needs(game: Game, side: int) -> str:
    return tr("Needs {points}", points=game.rules.target - game.scores[side])


def last_score(game: Game, side: int) -> str:
    last = game.tracks[side].last
    return "" if last is None else tr("last {points}", points=signed(last))


def match_score(table: Table, side: int, alone: bool = False) -> str:
    """This side's figure first, or alone."""
    if table.standing is None:
        return ""
    score = table.standing.score
    figures = (score[side],) if alone else (score[side], *score[:side], *score[side + 1 :])
    return tr("match {score}", score="–".join(map(str, figures)))


def position(game: Game, side: int) -> str:
    if game.phase == "over":
        return dotted(*skunked(game)) or tr("No skunk")
    return dotted(needs(game, side), last_score(game, side))


def waiting(game: Game) -> str:
    """For the side that is not counting."""
    deal, count = game.deal, count_name(game, game.due)
    to_come = deal.counting_order[deal.counted + 1 :]
    now = (
        tr("{count} is counted now.", count=count)
        if deal.counted
        else tr("{count} is counted first.", count=count)
    )
    if not to_come:
        then = tr("Then {name} deals.", name=game.players[(deal.dealer + 1) % len(game.players)])
    elif len(game.players) == 2 and not deal.counted:
        then = tr("Then your hand, then your crib.")
    else:
        then = tr("Then {count}.", count=count_name(game, to_come[0]))
    return f"{now}\n{then}"


def the_count(game: Game, turn: int) -> str:
    """In card-by-card play."""
    pile, name = game.deal.pile, game.players[turn]
    whose = tr("{name} to play", name=name) if pile else tr("{name} to lead", name=name)
    return f"{dotted(tr('Count {count}', count=count_of(pile)), whose)}\n{faces(pile)}".strip()


def totals(game: Game, sheet: ScoreSheet) -> Totals:
    sums = tallies(sheet)
    kinds = 4 if any(tally.other for tally in sums) else 3
    rows = [("", *(tr("Pegging"), tr("Hands"), tr("Cribs"), tr("Other"))[:kinds])]
    said = []
    for name, tally in zip(game.side_names, sums, strict=True):
        rows.append((name, *map(str, tally[:kinds])))
        figures = (
            tr("pegging {points}", points=tally.pegging),
            tr("hands {points}", points=tally.hands),
            tr("cribs {points}", points=tally.cribs),
            tr("other {points}", points=tally.other),
        )
        said.append(f"{name}: {', '.join(figures[:kinds])}")
    return Totals(tuple(rows), ". ".join(said))
