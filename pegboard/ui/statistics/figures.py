"""One career, or two side by side, as tables and charts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import flet as ft

from pegboard.history.statistics import SOURCES, STANDARD, BestHand, Career, Variant
from pegboard.history.telling import Line, average_lines, counted, day, result_lines
from pegboard.rules.cards import parse_cards
from pegboard.rules.telling import score_line, signed
from pegboard.ui import charts, kit, theme
from pegboard.ui.cards.drawing import card_face
from pegboard.ui.history.rows import card, score_rows

if TYPE_CHECKING:
    from pegboard.ui.app import App

# More points than this would be finer than a phone can draw, and slow to send.
_MOST_POINTS = 120
# Hands of this or more are too rare for a bar each.
_TOP_BAR = 20


@dataclass(frozen=True)
class Figures:
    app: "App"
    width: float
    variant: Variant
    careers: Sequence[Career]
    names: Sequence[str]

    def controls(self, opener: Callable[[str], kit.Action]) -> list[ft.Control]:
        """`opener` gives the action that opens a game, from its id."""
        careers, variant = self.careers, self.variant
        results = [
            self._tally(),
            *([self._lead()] if careers[0].games > 1 else []),
            kit.heading("Results"),
            self._table(result_lines(careers, variant)),
        ]
        if not any(career.hand_scores for career in careers):
            later = "Averages and best hands will come from games that are pegged here."
            return [*results, kit.note(later)]
        sample = (
            f"From {counted(careers[0].kept, 'game')} pegged here. "
            "Whatever the peg-out cut short is left out."
        )
        return [
            *results,
            kit.heading("Averages"),
            kit.note(sample),
            self._table(average_lines(careers, variant)),
            kit.heading("Hands"),
            self._hand_scores(),
            *(part for side in range(len(careers)) for part in self._best_hands(side, opener)),
            *([kit.note(SOURCES)] if variant == STANDARD else []),
        ]

    def _tally(self) -> ft.Control:
        mine = self.careers[0]
        names, wins = list(self.names), [career.wins for career in self.careers]
        if len(names) == 1:
            names, wins = [*names, "Everyone else"], [*wins, mine.games - mine.wins]
        leader = wins.index(max(wins)) if wins[0] != wins[1] else None
        title = f"Wins in {counted(mine.games, 'game')}"
        rows = kit.column(score_rows(self.app, names, wins, leader, 26), 2)
        whole = kit.panel(kit.note(f"{title} · {self.variant.name}"), rows)
        return kit.named(f"{title}: {score_line(names, wins)}", whole)

    def _lead(self) -> ft.Control:
        leads, games = self.careers[0].leads, self.careers[0].games
        low, high = min(leads), max(leads)
        extremes = (leads.index(low), leads.index(high), games)
        shown = sorted({*range(0, games, math.ceil(games / _MOST_POINTS)), *extremes})
        step = charts.round_step(high - low, 4)
        title = f"{self.names[0]}’s lead, in wins"
        return charts.line_chart(
            self.app,
            f"Chart of {title}: from {signed(low)} to {signed(high)}, and now {signed(leads[-1])}",
            [charts.Series("", [(nth, leads[nth]) for nth in shown])],
            charts.Axis("Games played", 0, games, charts.round_step(games, 4)),
            charts.Axis(
                title,
                step * (low // step),
                step * max(math.ceil(high / step), low == high),
                step,
                lambda lead: signed(int(lead)),
            ),
            [0],
        )

    def _hand_scores(self) -> ft.Control:
        bars, said = [], []
        for side, (name, career) in enumerate(zip(self.names, self.careers, strict=True)):
            if hands := career.hand_scores.total():
                shares = [0.0] * (_TOP_BAR + 1)
                for points, times in career.hand_scores.items():
                    shares[min(points, _TOP_BAR)] += 100 * times / hands
                key = f"{name}, {counted(hands, 'hand')}"
                bars.append(charts.Series(key, list(enumerate(shares)), side))
                said.append(f"{key}, most often {career.hand_scores.most_common(1)[0][0]}")
        tallest = max(share for series in bars for _, share in series.points)
        step = charts.round_step(tallest, 4)
        return charts.bar_chart(
            self.app,
            f"Chart of hand scores. {'. '.join(said)}",
            bars,
            charts.Axis(
                "Points in the hand", 0, _TOP_BAR, 4, lambda n: f"{n:g}{'+' * (n == _TOP_BAR)}"
            ),
            charts.Axis("How often", 0, step * math.ceil(tallest / step), step, "{:g}%".format),
            self.width - 40,
        )

    def _table(self, lines: Sequence[Line]) -> ft.Control:
        names = [
            self._bold(f"{theme.SIDES[side].sign} {name}", color=theme.SIDE_INKS[side])
            for side, name in enumerate(self.names)
        ]
        head = ft.Semantics(exclude_semantics=True, content=kit.row(names))
        return kit.panel(kit.column([head, *map(self._line, lines)], 6))

    def _line(self, line: Line) -> ft.Control:
        label = self.app.say(line.label)
        published = f"published: {line.published}" if line.published else ""
        cells = kit.row(
            [self._cell(cell) for cell in line.cells],
            vertical_alignment=ft.CrossAxisAlignment.START,
        )
        whole = ft.Container(
            kit.column([kit.note(" · ".join(filter(None, [label, published]))), cells], 0),
            padding=ft.Padding.only(top=6),
            border=ft.Border.only(top=ft.BorderSide(1, theme.RULE)),
        )
        said = [f"{name} {cell}" for name, cell in zip(self.names, line.cells, strict=True)]
        return kit.named(f"{label}: {', '.join(filter(None, [*said, published]))}", whole)

    def _cell(self, words: str) -> ft.Control:
        """A figure in bold, and any sample in brackets after it in small type."""
        figure, bracket, rest = words.partition(" (")
        small = ft.TextStyle(
            size=self.app.fixed(16, 1.2), font_family=theme.REGULAR, color=theme.SOFT_TEXT
        )
        unbroken = "(" + rest.replace(" ", "\N{NO-BREAK SPACE}")
        return self._bold(figure, spans=[ft.TextSpan(f" {unbroken}", small)] if bracket else [])

    def _bold(self, words: str, **more: Any) -> ft.Control:
        return kit.text(words, self.app.fixed(19, 1.5), bold=True, expand=True, **more)

    def _best_hands(self, side: int, opener: Callable[[str], kit.Action]) -> list[ft.Control]:
        hands = self.careers[side].best_hands
        rows = [self._best_hand(best, opener(best.game.id)) for best in hands]
        return [kit.heading(f"{self.names[side]}’s best hands"), card(rows)] if rows else []

    def _best_hand(self, best: BestHand, open_it: kit.Action) -> ft.Control:
        app, (hand, game) = self.app, best
        cards = parse_cards(hand.cards) if hand.cards else []
        when = app.say(day(game.date) + (", in the crib" if hand.crib else ""))
        faces = [card_face(app, each, 32) for each in cards]
        # The starter stands a little apart.
        shown = [kit.row([*faces[:-1], ft.Container(width=6), faces[-1]], 3)] if faces else []
        points = kit.text(str(hand.points), app.fixed(26, 1.3), bold=True, width=48)
        rest = kit.column([*shown, kit.note(when)], 4, expand=True)
        return kit.tappable(
            kit.row([points, rest, kit.text("›", app.fixed(20), bold=True, color=theme.ACCENT)]),
            open_it,
            name=", ".join([counted(hand.points, "point"), when, *(each.name for each in cards)]),
            bgcolor=theme.PANEL,
            padding=ft.Padding.symmetric(vertical=10, horizontal=14),
        )
