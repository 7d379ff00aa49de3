"""What cards score, in the play and in the show, as it is said at the table."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from pegboard.i18n import tr
from pegboard.rules.cards import Card, faces
from pegboard.rules.play import Laid
from pegboard.rules.show import Item, is_run, total


def sentence_case(phrase: str) -> str:
    """For a phrase of our own that stands alone. Never for one with a player's name in it."""
    return phrase[:1].upper() + phrase[1:]


def item_name(item: Item) -> str:
    size = len(item.cards)
    match item.kind:
        case "fifteen":
            return tr("fifteen")
        case "thirty-one":
            return tr("thirty-one")
        case "pair":
            return {2: tr("pair"), 3: tr("three of a kind"), 4: tr("four of a kind")}[size]
        case "run":
            return tr("run of {length}", length=number_word(size))
        case "flush":
            return tr("flush")
        case "nobs":
            return tr("nobs")
        case _:
            assert_never(item.kind)


def spoken(items: Sequence[Item]) -> str:
    """For example "fifteen two, fifteen four, and a pair is six"."""
    phrases = []
    running = 0
    for (kind, _), same in groupby(items, _said_together):
        group = list(same)
        running += total(group)
        if kind == "fifteen":
            counts = range(2, total(group) + 1, 2)
            phrases += [tr("fifteen {total}", total=number_word(count)) for count in counts]
        else:
            phrases.append(_phrase(group, number_word(running)))
    if len(phrases) > 1 and items[-1].kind != "fifteen":
        return tr("{others}, and {last}", others=", ".join(phrases[:-1]), last=phrases[-1])
    return ", ".join(phrases) or tr("nothing")


def reasons(laid: Laid) -> str:
    """For example "fifteen for 2, pair for 2". Empty if the card scored nothing."""
    return ", ".join(
        tr("{combination} for {points}", combination=item_name(item), points=item.points)
        for item in laid.items
    )


def why_no_run(cards: Sequence[Card]) -> str | None:
    """Why the last card made no run, or None if it did or there are not yet three cards."""
    if len(cards) < 3 or any(is_run(cards[start:]) for start in range(len(cards))):
        return None
    last = faces(cards[-3:])
    ranks = sorted(card.rank for card in cards[-3:])
    if len(set(ranks)) < 3:
        return tr(
            "No run: the {rank} is repeated in {cards}.", rank=Card(ranks[1]).name, cards=last
        )
    if ranks in ([1, 12, 13], [1, 2, 13]):
        return tr("No run: the ace is low, and never follows the king.")
    missing = [Card(rank) for rank in range(ranks[0], ranks[2]) if rank not in ranks]
    if len(missing) > 1:
        return tr("No run: {cards} are not in sequence.", cards=last)
    gap = missing[0]
    if any(card.rank == gap.rank for card in cards):
        return tr(
            "No run: {cards} lacks the {rank}, and the earlier one is cut off.",
            cards=last,
            rank=gap.name,
        )
    return tr("No run: {cards} lacks the {rank}.", cards=last, rank=gap.name)


def _said_together(item: Item) -> tuple[str, int]:
    return item.kind, item.cards[0].rank if item.kind == "pair" else 0


def _phrase(group: Sequence[Item], running: str) -> str:
    """A hand's items of one kind, other than fifteens, and the total that they bring it to."""
    match group[0].kind, len(group):
        case "pair", 1:
            return tr("a pair is {total}", total=running)
        case "pair", 3:
            return tr("three of a kind is {total}", total=running)
        case "pair", _:
            return tr("four of a kind is {total}", total=running)
        case "flush", _:
            return tr("a flush is {total}", total=running)
        case "nobs", _:
            return tr("one for nobs is {total}", total=running)
    runs, length = number_word(len(group)), number_word(len(group[0].cards))
    if len(group) == 1:
        return tr("a run of {length} is {total}", length=length, total=running)
    return tr("{runs} runs of {length} is {total}", runs=runs, length=length, total=running)


def number_word(value: int) -> str:
    """In words, as far as a board goes."""
    if value < 0:
        return tr("minus {number}", number=number_word(-value))
    if value < 20:
        return (
            tr("nothing"), tr("one"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six"),
            tr("seven"), tr("eight"), tr("nine"), tr("ten"), tr("eleven"), tr("twelve"),
            tr("thirteen"), tr("fourteen"), tr("fifteen"), tr("sixteen"), tr("seventeen"),
            tr("eighteen"), tr("nineteen"),
        )[value]  # fmt: skip
    if value >= 200:
        return str(value)
    if value > 100:
        return tr("a hundred and {rest}", rest=number_word(value - 100))
    tens = (
        tr("twenty"), tr("thirty"), tr("forty"), tr("fifty"), tr("sixty"), tr("seventy"),
        tr("eighty"), tr("ninety"), tr("a hundred"),
    )[value // 10 - 2]  # fmt: skip
    return tr("{tens}-{units}", tens=tens, units=number_word(value % 10)) if value % 10 else tens
