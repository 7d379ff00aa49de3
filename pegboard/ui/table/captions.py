"""What the table screen says to each side, in few enough words to be read across a table."""

import re
from dataclasses import replace

from pegboard.rules import events as ev
from pegboard.rules.cards import faces
from pegboard.rules.game import Game
from pegboard.rules.play import count_of
from pegboard.rules.record import ScoreSheet
from pegboard.rules.tally import Tally, tallies
from pegboard.rules.telling import describe, signed, skunked, wins
from pegboard.table.sitting import Sitting
from pegboard.ui.table.lettering import short

# About one good deal from home, or from the skunk line.
NEAR_THE_END = 26


def short_names(players: tuple[str, ...]) -> tuple[str, ...]:
    """Cut to fit, and still different from each other."""
    most = {2: 10, 3: 8, 4: 7}[len(players)]
    first_names = [name if len(name) <= most else name.split()[0] for name in players]
    for spelling in (first_names, players):
        names = tuple(short(name, most) for name in spelling)
        if len(set(names)) == len(names):
            return names
    return tuple(f"{short(name, most - 3)} {seat}" for seat, name in enumerate(players, 1))


def briefly(game: Game) -> Game:
    """The same game with names that fit."""
    return replace(game, players=short_names(game.players))


def shortened(sentence: str, game: Game) -> str:
    names = dict(zip(game.players, short_names(game.players), strict=True))
    pattern = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    return re.sub(pattern, lambda found: names[found[0]], sentence)


def latest(sitting: Sitting) -> str:
    game, entries = sitting.game, sitting.sheet.entries
    if sitting.notice:
        return sitting.notice
    if no_last_card(game):
        return "No last card was pegged"
    return describe(entries[-1]) if entries else f"{game.players[game.deal.dealer]} deals first"


def no_last_card(game: Game) -> bool:
    return game.phase == "show" and not game.deal.counted and not game.deal.last_card_paid


def outlook(sitting: Sitting, game: Game, side: int | None, aloud: bool = False) -> str:
    """What matters next: the order of the show, and then the skunk or the match."""
    aside = "" if side is None else skunk_threat(game, side) or match_score(sitting, side)
    standing = sitting.standing
    if standing and standing.winner is not None:
        score = "–".join(map(str, sorted(standing.score, reverse=True)))
        order, aside = f"Match to {game.side_names[standing.winner]}, {score}", ""
    elif game.phase == "over":
        order = "Game over"
    elif side is not None and is_counting(game, side) and not aloud:
        # The pad's heading says what is counted, and has no room for this.
        order = f"Deal {game.deal.number}, {whose_crib(game, side)}"
    elif game.phase == "show":
        order = f"Now {game.count_name(game.due)}"
    elif max(game.scores) >= game.rules.target - NEAR_THE_END:
        order = f"{game.players[game.due.seat]} counts first"
    else:
        order = f"Deal {game.deal.number}" + ("" if aside else ", the play")
    return f"{order} · {aside}" if aside else order


def skunk_threat(game: Game, side: int) -> str:
    """What this side needs to clear the next line, if someone else may soon peg out."""
    others = [score for other, score in enumerate(game.scores) if other != side]
    if game.winner is not None or max(others) < game.rules.target - NEAR_THE_END:
        return ""
    lines = zip(game.rules.skunk_lines, ("skunk", "double"), strict=False)
    ahead = [(line, name) for line, name in lines if game.scores[side] <= line]
    return f"{ahead[-1][0] + 1 - game.scores[side]} clears {ahead[-1][1]}" if ahead else ""


def is_counting(game: Game, side: int) -> bool:
    return game.phase == "show" and game.side_of(game.due.seat) == side


def title(game: Game, side: int) -> str:
    if game.phase == "over":
        return wins(game)
    return game.count_name(game.due).upper() if is_counting(game, side) else game.side_names[side]


def whose_crib(game: Game, side: int) -> str:
    dealer = game.deal.dealer
    if game.phase == "over":
        return ""
    mine = game.side_of(dealer) == side and len(game.players) < 4
    return "your crib" if mine else f"{game.players[dealer]}’s crib"


def needs(game: Game, side: int) -> str:
    return f"Needs {game.rules.target - game.scores[side]}"


def last_score(game: Game, side: int) -> str:
    last = game.tracks[side].last
    return "" if last is None else f"last {signed(last)}"


def match_score(sitting: Sitting, side: int) -> str:
    """This side's figure first."""
    if sitting.standing is None:
        return ""
    score = sitting.standing.score
    return "match " + "–".join(map(str, (score[side], *score[:side], *score[side + 1 :])))


def position(game: Game, side: int) -> str:
    if game.phase == "over":
        parts = skunked(game) or ["No skunk"]
    else:
        parts = [needs(game, side), last_score(game, side)]
    return " · ".join(filter(None, parts))


def waiting(game: Game) -> str:
    """For the side that is not counting."""
    to_come = game.deal.counting_order[game.deal.counted + 1 :]
    first = "" if game.deal.counted else " first"
    now = f"{game.count_name(game.due)} is counted{first or ' now'}."
    if not to_come:
        return f"{now}\nThen {game.players[(game.deal.dealer + 1) % len(game.players)]} deals."
    if len(game.players) == 2 and not game.deal.counted:
        return f"{now}\nThen your hand, then your crib."
    return f"{now}\nThen {game.count_name(to_come[0])}."


def the_count(game: Game) -> str:
    """In card-by-card play."""
    deal = game.deal
    assert deal.turn is not None
    turn = f"{game.players[deal.turn]} to {'play' if deal.pile else 'lead'}"
    return f"Count {count_of(deal.pile)} · {turn}\n{faces(deal.pile)}".strip()


def result(game: Game, sheet: ScoreSheet) -> tuple[str, str]:
    """Where each side's points came from: as a table with tabs, and as it is read out."""
    sums = tallies(sheet)
    heads = Tally._fields if any(tally.other for tally in sums) else Tally._fields[:-1]
    rows = [["", *(head.capitalize() for head in heads)]]
    said = []
    for name, tally in zip(game.side_names, sums, strict=True):
        rows.append([name, *map(str, tally[: len(heads)])])
        said.append(f"{name}: " + ", ".join(f"{head} {getattr(tally, head)}" for head in heads))
    return "\n".join("\t".join(row) for row in rows), ". ".join(said)


def last_card(sheet: ScoreSheet) -> ev.Last | None:
    """The last card that opened this show, while it can still be put right with one tap."""
    if sheet.game.phase != "show" or sheet.game.deal.counted:
        return None
    opener = next(entry.event for entry in reversed(sheet.entries) if not entry.before.deal.showing)
    return opener if isinstance(opener, ev.Last) else None
