"""A game's chances, put into words."""

from collections.abc import Callable

from pegboard.coach.odds import Swing, favourite, percent, swings, turning_deal
from pegboard.rules.record import ScoreSheet

_COMEBACK = 1 / 3
_BIG_COUNT = 12


class Story:
    """Told from the winner's side, or the favourite's in an unfinished game."""

    def __init__(self, sheet: ScoreSheet, say: Callable[[str], str]) -> None:
        self._game = sheet.game
        self._names = sheet.game.players
        # Only single words go through it, so that a player called Skunk keeps the name.
        self._say = say
        self._side = favourite(sheet.game)
        self.deals = swings(sheet)
        self.turn = turning_deal(self.deals, self._side)

    @property
    def headline(self) -> str:
        if self.turn is None:
            return "No deal has turned the game yet"
        if self._game.winner is None:
            return f"Deal {self.turn.deal} has mattered most so far"
        return f"Deal {self.turn.deal} turned the game"

    @property
    def sentences(self) -> list[str]:
        return [*self._turning(), *self._comeback()]

    @property
    def chart(self) -> str:
        """The chart, for a screen reader."""
        side, deals = self._side, self.deals
        chances = [percent(pair[side]) for swing in deals for pair in swing.chances]
        return (
            f"Chart: {self._names[side]}’s chance of winning began at {chances[0]}%, ranged from "
            f"{min(chances)}% to {max(chances)}%, and ended at {chances[-1]}%"
        )

    def title(self, swing: Swing) -> str:
        turned = swing is self.turn and self._game.winner is not None
        return f"Deal {swing.deal}, {self._crib(swing)}{': the turning point' if turned else ''}"

    def outcome(self, swing: Swing) -> str:
        leader = int(swing.after[1] > 0.5)
        name, chance = self._names[leader], percent(swing.after[leader])
        if chance == 50:
            return "An even chance"
        return f"{name} wins" if chance == 100 else f"{name}’s chance: {chance}%"

    def _turning(self) -> list[str]:
        turn, side = self.turn, self._side
        if turn is None:
            return []
        name, other = self._names[side], self._names[1 - side]
        return [
            f"{name}’s chance of winning rose from {percent(turn.before[side])}% "
            f"to {percent(turn.after[side])}%.",
            f"It was {self._crib(turn)}, and {name} scored {turn.points(side)} "
            f"to {other}’s {turn.points(1 - side)}{self._big_count(turn)}.",
        ]

    def _crib(self, swing: Swing) -> str:
        return f"{self._names[swing.dealer]}’s {self._say('crib')}"

    def _big_count(self, turn: Swing) -> str:
        counts = [s for s in turn.scores if s.seat == self._side and s.source in ("hand", "crib")]
        best = max(counts, key=lambda score: score.points, default=None)
        if best is None or best.points < _BIG_COUNT:
            return ""
        return f", with a {self._say(best.source)} of {best.points}"

    def _comeback(self) -> list[str]:
        side = self._side
        lowest, deal = min(
            ((pair[side], swing.deal) for swing in self.deals for pair in swing.chances[1:]),
            default=(1, 0),
        )
        if lowest > _COMEBACK:
            return []
        return [
            f"At its lowest, in deal {deal}, {self._names[side]}’s chance was {percent(lowest)}%."
        ]
