"""Results from a wooden board, where only the final scores were written down."""

from collections.abc import Sequence

from pegboard.history.summary import Summary
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import name_key, side_count
from pegboard.rules.record import Record

# From the last hole, the best hand overshoots by this much.
_MOST_PAST = 28

ResultKey = tuple[str, tuple[tuple[tuple[str, ...], int], ...]]


def final_scores(written: Sequence[int], target: int) -> tuple[int, ...]:
    """A winner written as 124 stopped at 121."""
    winners = sum(score >= target for score in written)
    if winners != 1:
        problem = "Only one side can reach" if winners else "Nobody reached"
        raise IllegalError(f"{problem} {target}.")
    if max(written) > target + _MOST_PAST:
        raise IllegalError(f"Nobody can finish on {max(written)} in a game to {target}.")
    return tuple(min(score, target) for score in written)


def result_key(game: Record | Summary, scores: Sequence[int]) -> ResultKey:
    """Equal for two games with the same day, players and scores, whoever is written first."""
    names, sides = [name_key(name) for name in game.players], side_count(game.players)
    results = ((tuple(sorted(names[side::sides])), score) for side, score in enumerate(scores))
    return game.date, tuple(sorted(results))
