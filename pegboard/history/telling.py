"""Past games and statistics, put into words for a screen, a terminal or a message."""

import datetime
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from pegboard.history.matches import Standing, match_name
from pegboard.history.statistics import (
    AVERAGES,
    PUBLISHED,
    PUBLISHED_FIRST_DEALER_WINS,
    STANDARD,
    Career,
    Mean,
    Variant,
)
from pegboard.history.summary import Summary, summarise
from pegboard.rules.record import Record, ScoreSheet
from pegboard.rules.telling import SKUNKS, describe, score_line, signed, skunked, wins

NO_FIGURE = "–"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('ch') else 's'}"


def day(date: str) -> str:
    """As "14 March 2026", which reads the same in every country."""
    when = datetime.date.fromisoformat(date)
    return f"{when.day} {when:%B} {when.year}"


def remarks(game: Summary) -> list[str]:
    """What sets a game apart from an ordinary win."""
    variant = Variant.of(game)
    found = [
        f"{name} {SKUNKS[skunk]}"
        for name, skunk in zip(game.side_names, game.skunks, strict=True)
        if skunk
    ]
    if game.winner is None:
        found.append("Abandoned" if game.abandoned else "Unfinished")
    if variant != STANDARD:
        found.append(variant.name)
    return [*found, "Wooden board"] if game.wooden else found


def setting(game: Summary) -> list[str]:
    """How a game was set up."""
    variant = Variant.of(game)
    found = ["On a wooden board"] if game.wooden else []
    if variant != STANDARD:
        found.append(variant.name)
    if game.first_dealer is not None:
        found.append(f"{game.players[game.first_dealer]} dealt first")
    return found


def match_line(standing: Standing, names: Sequence[str]) -> str:
    """For example "Best of 3: Ann 2, Bob 1. Won by Ann"."""
    line = f"{match_name(standing.match)}: {score_line(names, standing.score)}"
    return line if standing.winner is None else f"{line}. Won by {names[standing.winner]}"


def race(sheet: ScoreSheet) -> list[tuple[float, tuple[int, ...]]]:
    """The board after every score, against the deals played. Each deal is one unit wide."""
    boards = [(0.0, sheet.opening.scores)]
    for number, deal in groupby(sheet.entries, lambda entry: entry.deal):
        scored = [entry.after.scores for entry in deal if entry.score]
        boards += [(number - 1 + nth / len(scored), at) for nth, at in enumerate(scored, 1)]
    return boards


def result(sheet: ScoreSheet) -> str:
    game = sheet.game
    return ". ".join(["Unfinished"] if game.winner is None else [wins(game), *skunked(game)]) + "."


def story(record: Record, sheet: ScoreSheet, say: Callable[[str], str] = str) -> str:
    """A game as a message: the result, then each deal. `say` rewords all but the players’ note."""
    names = sheet.game.side_names
    variant = Variant.of(summarise(record, sheet))
    lines = [
        f"Cribbage, {day(record.date)}" + ("" if variant == STANDARD else f" ({variant.name})"),
        f"{score_line(names, sheet.game.scores)}. {say(result(sheet))}",
        *([record.note] if record.note else []),
    ]
    for number, group in groupby(sheet.entries, lambda entry: entry.deal):
        deal = list(group)
        in_deal = [entry.before.deal for entry in deal if entry.before.deal.number == number]
        dealer = record.players[in_deal[-1].dealer]
        lines += ["", say(f"Deal {number}, {dealer}’s crib")]
        lines += [f"  {say(describe(entry))}" for entry in deal if entry.score]
        lines.append(f"  Score: {score_line(names, deal[-1].after.scores)}")
    return "\n".join(lines)


class Line(NamedTuple):
    """A row of statistics, with a cell for each player."""

    label: str
    cells: list[str]
    published: str = ""


def result_lines(careers: Sequence[Career], variant: Variant) -> list[Line]:
    published = f"{PUBLISHED_FIRST_DEALER_WINS:.1%}" if variant == STANDARD else ""
    return [
        Line("Games won", [_share(Mean(c.wins, c.games)) for c in careers]),
        Line("Matches won", [_share(c.match_wins) for c in careers]),
        Line("Game points", [f"{c.game_points:,}" for c in careers]),
        Line("Spread", [signed(c.spread) for c in careers]),
        Line("Skunks given", [_skunks(c.skunks_given, c.doubles_given) for c in careers]),
        Line("Skunks taken", [_skunks(c.skunks_taken, c.doubles_taken) for c in careers]),
        Line(
            "Streak now", [f"{'won' if c.streak > 0 else 'lost'} {abs(c.streak)}" for c in careers]
        ),
        Line("Most wins in a row", [str(c.most_wins_running) for c in careers]),
        Line("Most losses in a row", [str(c.most_losses_running) for c in careers]),
        Line("Won as first dealer", [_share(c.first_deal_wins) for c in careers], published),
        Line("Biggest comeback", [_comeback(c.comeback) for c in careers]),
    ]


def average_lines(careers: Sequence[Career], variant: Variant) -> list[Line]:
    return [
        Line(
            label,
            [_mean(career.averages[key]) for career in careers],
            f"{PUBLISHED[key]:g}" if variant == STANDARD else "",
        )
        for key, label in AVERAGES.items()
        if any(career.averages[key].sample for career in careers)
    ]


def _share(mean: Mean) -> str:
    return f"{mean.total:,} of {mean.sample:,} ({mean.value:.0%})" if mean.sample else NO_FIGURE


def _mean(mean: Mean) -> str:
    return f"{mean.value:.1f} ({counted(mean.sample, 'deal')})" if mean.sample else NO_FIGURE


def _skunks(skunks: int, doubles: int) -> str:
    return f"{skunks:,} ({doubles:,} double)" if doubles else f"{skunks:,}"


def _comeback(game: Summary | None) -> str:
    return f"{game.comeback} behind ({day(game.date)})" if game else NO_FIGURE
