"""The next game, as chosen so far."""

from dataclasses import dataclass, field, replace
from typing import Self

from pegboard.history.matches import match_name, next_dealer
from pegboard.history.players import new_id
from pegboard.history.summary import Summary
from pegboard.rules.options import Match, Rules, side_count

FIRST_NAMES = ("Red", "Blue", "Green", "Gold")


@dataclass
class Setup:
    names: list[str] = field(default_factory=lambda: list(FIRST_NAMES[:2]))
    first_dealer: int = 0
    rules: Rules = field(default_factory=Rules)
    match: Match | None = None

    @classmethod
    def following(cls, last: Summary) -> Self:
        return cls(list(last.players), next_dealer(last), last.rules, last.match)

    @property
    def players(self) -> tuple[str, ...]:
        """Someone who gives no name goes by a colour."""
        return tuple(name.strip() or FIRST_NAMES[seat] for seat, name in enumerate(self.names))

    def seat(self, players: int) -> None:
        spare = [name for name in FIRST_NAMES[2:] + FIRST_NAMES[:2] if name not in self.names]
        self.names = [*self.names, *spare][:players]
        self.first_dealer %= players
        if self.rules.five_card and players > 2:
            self.choose_game(121, five_card=False)
        self.rules = replace(self.rules, head_start=())

    def choose_game(self, target: int, five_card: bool) -> None:
        head_start = tuple(min(points, target // 2) for points in self.rules.head_start)
        self.rules = replace(self.rules, target=target, five_card=five_card, head_start=head_start)

    def give_head_start(self, side: int, points: int) -> None:
        start = list(self.rules.head_start or [0] * side_count(self.names))
        start[side] = points
        self.rules = replace(self.rules, head_start=tuple(start) if any(start) else ())

    def new_match(self) -> Match | None:
        return replace(self.match, id=new_id()) if self.match else None

    @property
    def in_brief(self) -> str:
        rules = self.rules
        parts = [
            match_name(self.match) if self.match else "Single game",
            f"five-card to {rules.target}" if rules.five_card else f"to {rules.target}",
            "muggins" if rules.muggins else "",
            "head start" if rules.head_start else "",
        ]
        return ", ".join(filter(None, parts))
