"""A count as it is said aloud."""

from collections.abc import Sequence
from itertools import groupby

from pegboard.rules.show import Item, total

_SMALL = (
    "nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
)  # fmt: skip
_OF_A_KIND = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}


def number(value: int) -> str:
    return _SMALL[value] if value <= 20 else f"twenty-{_SMALL[value - 20]}"


def item_name(item: Item) -> str:
    if item.kind == "run":
        return f"run of {number(len(item.cards))}"
    if item.kind == "pair":
        return _OF_A_KIND[len(item.cards)].removeprefix("a ")
    return item.kind


def spoken(items: Sequence[Item]) -> str:
    """For example "fifteen two, fifteen four, and a pair is six"."""
    phrases = []
    running = 0
    for (kind, _), same in groupby(items, _said_together):
        group = list(same)
        if kind == "fifteen":
            phrases += [f"fifteen {number(2 * nth)}" for nth in range(1, len(group) + 1)]
        else:
            phrases.append(f"{_subject(group)} is {number(running + total(group))}")
        running += total(group)
    if len(phrases) > 1 and items[-1].kind != "fifteen":
        phrases[-1] = f"and {phrases[-1]}"
    return ", ".join(phrases) or "nothing"


def _said_together(item: Item) -> tuple[str, int]:
    return item.kind, item.cards[0].rank if item.kind == "pair" else 0


def _subject(group: Sequence[Item]) -> str:
    first = group[0]
    if first.kind == "pair":
        return _OF_A_KIND[{1: 2, 3: 3, 6: 4}[len(group)]]
    if first.kind == "nobs":
        return "one for nobs"
    if len(group) > 1:
        return f"{number(len(group))} runs of {number(len(first.cards))}"
    return f"a {item_name(first)}"
