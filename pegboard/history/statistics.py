"""A player's figures, from summaries alone. Games of different kinds are never added together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from pegboard.history.counts import BEST_HANDS, Counts, Hand
from pegboard.history.matches import Standing
from pegboard.history.summary import Summary

PUBLISHED = {
    "dealer_pegging": 3.5,
    "dealer_hand": 8.0,
    "crib": 4.5,
    "dealer_deal": 16.2,
    "pone_pegging": 2.0,
    "pone_hand": 8.0,
    "pone_deal": 10.2,
}
PUBLISHED_FIRST_DEALER_WINS = 0.555
AVERAGES = tuple(PUBLISHED)


class Variant(NamedTuple):
    players: int = 2
    target: int = 121
    five_card: bool = False
    head_start: bool = False

    @classmethod
    def of(cls, game: Summary) -> Self:
        rules = game.rules
        return cls(len(game.players), rules.target, rules.five_card, any(rules.head_start))


# The only game that the published figures describe.
STANDARD = Variant()


@dataclass(slots=True)
class Mean:
    total: int = 0
    sample: int = 0

    def add(self, values: Iterable[int]) -> None:
        for value in values:
            self.total += value
            self.sample += 1

    @property
    def value(self) -> float | None:
        return self.total / self.sample if self.sample else None


class BestHand(NamedTuple):
    hand: Hand
    game: Summary


@dataclass
class Career:
    """One player's finished games of one variant. Add them oldest first."""

    player: str
    # If set, every game added is against this player, and only skunks between the two count.
    rival: str | None = None
    games: int = 0
    wins: int = 0
    game_points: int = 0
    spread: int = 0
    # Each includes the doubles, which are also counted apart.
    skunks_given: int = 0
    skunks_taken: int = 0
    doubles_given: int = 0
    doubles_taken: int = 0
    # Wins in a row up to now, or minus the losses in a row.
    streak: int = 0
    most_wins_running: int = 0
    most_losses_running: int = 0
    first_deal_wins: Mean = field(default_factory=Mean)
    match_wins: Mean = field(default_factory=Mean)
    comeback: Summary | None = None
    best_hands: list[BestHand] = field(default_factory=list)
    hand_scores: Counter[int] = field(default_factory=Counter)
    averages: dict[str, Mean] = field(default_factory=lambda: {key: Mean() for key in AVERAGES})
    # Games that were kept here score by score: the sample behind comebacks, hands and averages.
    kept: int = 0
    # After each game, wins less the rival's wins; with no rival, wins less losses.
    leads: list[int] = field(default_factory=lambda: [0])
    _matches: dict[tuple[str, frozenset[frozenset[str]]], Standing] = field(default_factory=dict)

    def add(self, game: Summary) -> None:
        seat = game.player_ids.index(self.player)
        side = game.side_of(seat)
        won = game.winner == side
        rivals = [other for other in range(game.side_count) if other != side]
        if self.rival:
            rivals = [game.side_of(game.player_ids.index(self.rival))]
        self.games += 1
        self.wins += won
        self.game_points += won and game.game_points[side]
        self.spread += game.spreads[side]
        self.leads.append(self.leads[-1] + won - (game.winner in rivals))
        self.streak = max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1
        self.most_wins_running = max(self.most_wins_running, self.streak)
        self.most_losses_running = max(self.most_losses_running, -self.streak)
        self._add_skunks(game, side, rivals)
        self._add_to_match(game, side)
        if game.first_dealer is not None and game.side_of(game.first_dealer) == side:
            self.first_deal_wins.add([won])
        if won and game.comeback > (self.comeback.comeback if self.comeback else 0):
            self.comeback = game
        if game.counts:
            self._add_counts(game, game.counts[seat])

    def _add_skunks(self, game: Summary, side: int, rivals: list[int]) -> None:
        skunks = game.skunks
        if game.winner == side:
            self.skunks_given += sum(skunks[rival] > 0 for rival in rivals)
            self.doubles_given += sum(skunks[rival] > 1 for rival in rivals)
        elif game.winner in rivals:
            self.skunks_taken += skunks[side] > 0
            self.doubles_taken += skunks[side] > 1

    def _add_to_match(self, game: Summary, side: int) -> None:
        if game.match and game.match.kind not in ("tally", "card"):  # Those are never won.
            key = game.match.id, frozenset(game.sides)
            before = self._matches.get(key) or Standing.of(game.match, game.sides)
            after = self._matches[key] = before.after(game)
            if before.winner is None and after.winner is not None:
                self.match_wins.add([after.sides[after.winner] == game.sides[side]])

    def _add_counts(self, game: Summary, counts: Counts) -> None:
        self.kept += 1
        self.hand_scores.update(counts.dealer_hands + counts.pone_hands)
        least = self.best_hands[-1].hand.points if len(self.best_hands) == BEST_HANDS else 0
        if good := [BestHand(hand, game) for hand in counts.best if hand.points >= least]:
            hands = self.best_hands + good
            # Among equals, one with its cards comes first, and then the earlier.
            hands.sort(key=lambda best: (best.hand.points, bool(best.hand.cards)), reverse=True)
            self.best_hands = hands[:BEST_HANDS]
        dealing = {
            "dealer_pegging": counts.dealer_pegging,
            "dealer_hand": counts.dealer_hands,
            "crib": counts.cribs,
        }
        not_dealing = {"pone_pegging": counts.pone_pegging, "pone_hand": counts.pone_hands}
        for whole, parts in (("dealer_deal", dealing), ("pone_deal", not_dealing)):
            for key, points in parts.items():
                self.averages[key].add(points)
            # Partners share pegging but not hands, so neither has a whole deal of their own.
            if len(game.players) < 4:
                # The shortest part ends the zip, which leaves out a deal that was cut short.
                self.averages[whole].add(map(sum, zip(*parts.values(), strict=False)))


def opposed(game: Summary, player: str, rival: str) -> bool:
    ids = game.player_ids
    return rival in ids and game.side_of(ids.index(player)) != game.side_of(ids.index(rival))


class Statistics:
    """A player's career in each variant; head to head, the rival's beside it."""

    def __init__(self, player: str, rival: str | None = None) -> None:
        self.player, self.rival = player, rival
        self._careers: dict[Variant, list[Career]] = {}

    def add(self, game: Summary) -> None:
        """Take the next game, oldest first. One that is unfinished or not theirs is passed over."""
        player, rival = self.player, self.rival
        if game.winner is None or player not in game.player_ids:
            return
        if rival and not opposed(game, player, rival):
            return
        variant = Variant.of(game)
        if variant not in self._careers:
            theirs = [Career(rival, player)] if rival else []
            self._careers[variant] = [Career(player, rival), *theirs]
        for career in self._careers[variant]:
            career.add(game)

    @property
    def variants(self) -> dict[Variant, list[Career]]:
        """The most played first."""
        return dict(sorted(self._careers.items(), key=lambda item: -item[1][0].games))
