"""What a card scores in the play."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from pegboard.rules.cards import Card, check_one_pack, faces
from pegboard.rules.errors import IllegalError
from pegboard.rules.show import Item, is_run, total
from pegboard.rules.spoken import item_name

LIMIT = 31
MOST_FOR_A_CARD = 15


@dataclass(frozen=True, slots=True)
class Laid:
    """One card of a count: the count it made, and what it scored."""

    card: Card
    count: int
    items: tuple[Item, ...]

    @property
    def points(self) -> int:
        return total(self.items)

    @property
    def reasons(self) -> str:
        return ", ".join(f"{item_name(item)} for {item.points}" for item in self.items)


def count_of(cards: Sequence[Card]) -> int:
    return sum(card.pips for card in cards)


def lay(before: Sequence[Card], card: Card) -> Laid:
    """Score a card laid on those already in this count. The go is not included."""
    cards = (*before, card)
    count = count_of(cards)
    if count > LIMIT:
        raise IllegalError(f"The {card.name} ({card}) would make {count}; the count stops at 31.")
    items = []
    if count in (15, LIMIT):
        items.append(Item("fifteen" if count == 15 else "thirty-one", cards, 2))
    alike = len(list(takewhile(lambda other: other.rank == card.rank, reversed(cards))))
    if alike > 1:
        items.append(Item("pair", cards[-alike:], alike * (alike - 1)))
    for length in range(len(cards), 2, -1):
        if is_run(cards[-length:]):
            items.append(Item("run", cards[-length:], length))
            break
    return Laid(card, count, tuple(items))


def score_count(cards: Sequence[Card]) -> list[Laid]:
    """Score each card of one count, from zero."""
    check_one_pack(cards)
    return [lay(cards[:nth], card) for nth, card in enumerate(cards)]


def why_no_run(cards: Sequence[Card]) -> str | None:
    """Why the last card made no run, or None if it did or there are not yet three cards."""
    if len(cards) < 3 or any(is_run(cards[start:]) for start in range(len(cards))):
        return None
    last = cards[-3:]
    ranks = sorted(card.rank for card in last)
    if len(set(ranks)) < 3:
        return f"No run: the {Card(ranks[1]).name} is repeated in {faces(last)}."
    if ranks in ([1, 12, 13], [1, 2, 13]):
        return "No run: the ace is low, and never follows the king."
    missing = [Card(rank) for rank in range(ranks[0], ranks[2]) if rank not in ranks]
    if len(missing) > 1:
        return f"No run: {faces(last)} are not in sequence."
    gap = missing[0]
    if any(card.rank == gap.rank for card in cards):
        return f"No run: {faces(last)} lacks the {gap.name}, and the earlier one is cut off."
    return f"No run: {faces(last)} lacks the {gap.name}."
