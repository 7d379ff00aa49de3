"""What should I have thrown? Every throw from the cards dealt, ranked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from pegboard.coach.dealing import Dealing
from pegboard.i18n import tr
from pegboard.rules.cards import DECK, RANKS, SUITS, Card, check_one_pack
from pegboard.rules.errors import IllegalError
from pegboard.rules.show import hand_points

SIX_CARD = Dealing()
_PLAIN = {rank: Card(rank) for rank in RANKS}


class Lift(NamedTuple):
    """The starters that bring a hand to one count."""

    points: int
    # A card without a suit stands for all of its rank that are left.
    starters: tuple[Card, ...]
    ways: int


@dataclass(frozen=True, slots=True)
class Discard:
    throw: tuple[Card, ...]
    keep: tuple[Card, ...]
    # The possible starters, and the hand's count with each.
    starters: tuple[Card, ...]
    counts: tuple[int, ...]
    hand: float
    crib: float
    # The hand plus one's own crib, or less the opponent's.
    net: float

    @property
    def least(self) -> int:
        return min(self.counts)

    @property
    def most(self) -> int:
        return max(self.counts)

    @property
    def lifts(self) -> list[Lift]:
        """The starters that help, which are those that beat the worst. Best first."""
        left = Counter(card.rank for card in self.starters)
        lifts = []
        for points in sorted(set(self.counts) - {self.least}, reverse=True):
            cards = [c for c, n in zip(self.starters, self.counts, strict=True) if n == points]
            found = Counter(card.rank for card in cards)
            named = (_PLAIN[c.rank] if found[c.rank] == left[c.rank] else c for c in cards)
            lifts.append(Lift(points, tuple(dict.fromkeys(named)), len(cards)))
        return lifts

    @property
    def helpers(self) -> tuple[Card, ...]:
        """The ranks that help in any suit, best first."""
        least, ranks = self.least, [starter.rank for starter in self.starters]
        worst = dict(sorted(zip(ranks, self.counts, strict=True), reverse=True))
        helping = [rank for rank in RANKS if worst.get(rank, least) > least]
        return tuple(_PLAIN[rank] for rank in sorted(helping, key=lambda rank: -worst[rank]))


def rank_throws(cards: Sequence[Card], my_crib: bool, dealing: Dealing = SIX_CARD) -> list[Discard]:
    """Every throw, best first. As in the show, a card with no suit makes no flush and no nobs."""
    if len(cards) != dealing.dealt:
        raise IllegalError(
            tr(
                "Give the {dealt} cards that were dealt, not {given}.",
                dealt=dealing.dealt,
                given=len(cards),
            )
        )
    check_one_pack(cards)
    starters = unseen(cards)
    crib = dealing.crib(starters, my_crib)
    discards = []
    for places in combinations(range(dealing.dealt), dealing.thrown):
        throw = tuple(cards[nth] for nth in places)
        keep = tuple(card for nth, card in enumerate(cards) if nth not in places)
        counts = tuple(
            [hand_points(keep, starter, False, dealing.five_card) for starter in starters]
        )
        hand, worth = sum(counts) / len(counts), crib.mean(throw)
        net = hand + worth if my_crib else hand - worth
        discards.append(Discard(throw, keep, starters, counts, hand, worth, net))
    return sorted(discards, key=lambda discard: -discard.net)


def distinct(discards: Sequence[Discard]) -> list[Discard]:
    """Without suits, two throws can be the same one."""
    first: dict[tuple[str, ...], Discard] = {}
    for discard in discards:
        first.setdefault(tuple(sorted(map(str, discard.throw))), discard)
    return [*first.values()]


def unseen(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The rest of the pack. Where a suit was left off, the rest of that rank have none either."""
    held = set(cards)
    vague = {card.rank for card in cards if card.suit is None}
    rest = [card for card in DECK if card.rank not in vague and card not in held]
    for rank in vague:
        rest += [_PLAIN[rank]] * (len(SUITS) - sum(card.rank == rank for card in cards))
    return tuple(sorted(rest, key=lambda card: card.rank))
