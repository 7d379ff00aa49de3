"""Results from a wooden board, where only the final scores were written down."""

import re
from collections.abc import Sequence

from pegboard.history.summary import Summary
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError, UnreadableError, quoted
from pegboard.rules.options import name_key, side_count
from pegboard.rules.record import Record

# From the last hole, the best hand overshoots by this much.
MOST_PAST = 28
# As typed, or as a spreadsheet's number formats show it without rounding: 121.00, 1.21E+02.
_SCORE = re.compile(r"\d{1,4}(?:[.,]0{1,2})?|\d[.,](?:\d\dE\+02|\d\d?E\+0[01])")

ResultKey = tuple[str, tuple[tuple[tuple[str, ...], int], ...]]


def score_in(text: str) -> int | None:
    if not _SCORE.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else None


def read_score(text: str) -> int:
    if not text:
        raise UnreadableError(tr("A score is missing."))
    score = score_in(text)
    if score is None:
        raise UnreadableError(tr("{text} is not a score.", text=quoted(text)))
    return score


def typed_scores(typed: Sequence[str], target: int) -> list[int]:
    """Scores by side. If only the losers’ are given, the one left empty is the winner’s."""
    texts = [text.strip() for text in typed]
    if texts.count("") == 1 and all(read_score(text) < target for text in texts if text):
        texts[texts.index("")] = str(target)
    return [read_score(text) for text in texts]


def final_scores(written: Sequence[int], target: int) -> tuple[int, ...]:
    """A winner written as 124 stopped at 121."""
    winners = sum(score >= target for score in written)
    if not winners:
        raise IllegalError(tr("Nobody reached {target}.", target=target))
    if winners > 1:
        raise IllegalError(tr("Only one side can reach {target}.", target=target))
    if max(written) > target + MOST_PAST:
        raise IllegalError(
            tr(
                "Nobody can finish on {score} in a game to {target}.",
                score=max(written),
                target=target,
            )
        )
    return tuple(min(score, target) for score in written)


def scores_by_spread(spread: int, target: int = 121) -> tuple[int, int]:
    """Ours and theirs. A spread below 0 is a loss."""
    if not 0 < abs(spread) <= target:
        raise IllegalError(tr("A spread is from 1 to {most}.", most=target))
    return (target, target - spread) if spread > 0 else (target + spread, target)


def result_key(game: Record | Summary, players: Sequence[str] = ()) -> ResultKey:
    """Equal for two games with the same day, players and outcome, whoever is written first."""
    names, sides = [name_key(name) for name in players or game.players], side_count(game.players)
    scores = game.scores or [-(side != game.winner) for side in range(sides)]
    results = ((tuple(sorted(names[side::sides])), score) for side, score in enumerate(scores))
    return game.date, tuple(sorted(results))
