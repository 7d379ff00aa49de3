"""Type for boxes that cannot grow."""

import textwrap
from collections.abc import Sequence

_NARROW = frozenset("fijlrtI1.,:;·’›‹ ")
_WIDE = frozenset("mwMW%…—●■◆♣♦♥♠✓")
LINE_HEIGHT = 1.15


def ems(text: str) -> float:
    """A little over the width of a line of our bold type, in units of its size."""
    return sum(
        0.58 if char.isdigit()
        else 0.33 if char in _NARROW
        else 0.9 if char in _WIDE or char > "\u2e80"
        else (0.85 if char.isupper() else 0.65) if char > "\u036f" and char.isalpha()
        else 0.67 if char.isupper()
        else 0.56
        for char in text
    )  # fmt: skip


def fitted(lines: Sequence[str], width: float, height: float, largest: float) -> float:
    """The largest size, up to `largest`, at which these lines fit."""
    longest = max((ems(line) for line in lines), default=0) or 1
    return min(largest, width / longest, height / (max(len(lines), 1) * LINE_HEIGHT))


def wrapped(text: str, width: float, height: float, largest: float) -> tuple[str, float]:
    """Text broken into the lines that let it be largest, and that size."""
    ways = [
        [part for line in text.split("\n") for part in textwrap.wrap(line, letters)]
        for letters in (99, 44, 36, 30, 24, 19, 14, 10)
    ]
    # An extra line has to earn its place, or single words are left hanging.
    best = max(ways, key=lambda lines: fitted(lines, width, height, largest) * 0.85 ** len(lines))
    return "\n".join(best), fitted(best, width, height, largest)
