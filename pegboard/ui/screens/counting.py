"""Counting from the cards: a hand, a dispute in the play, and the calculator."""

from collections.abc import Iterable

import flet as ft

from pegboard.app.models.counting.hand import Question
from pegboard.app.models.counting.settle import LaidCard
from pegboard.app.parts import Key, Part
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.cards import CardsScreen, card_face


class View(CardsScreen):
    def footer(self, parts: Iterable[Part], size: float = 18) -> list[ft.Control]:
        parts = list(parts)
        return super().footer(parts, 22 if all(isinstance(part, Key) for part in parts) else size)

    def part(self, part: Part) -> ft.Control:
        match part:
            case Question(words, answers, 0):
                heading = kit.heading(words, self.display.fixed(20, 1.3))
                return kit.column([heading, *self.parts(answers)], 6, key="question")
            case Question(words, answers, across):
                size = self.display.fixed(22, 1.2)
                pad = kit.keypad([self.pad_key(key, size) for key in answers], across)
                return kit.column([kit.heading(words, size), pad], 6, key="claim")
            case LaidCard():
                return self._laid(part)
        return super().part(part)

    def _laid(self, laid: LaidCard) -> ft.Control:
        size = self.display.fixed(20 if laid.newest else 17, 1.4)
        words = [kit.text(laid.count, size, bold=True), kit.text(laid.why, size)]
        cells = [
            card_face(self.display, laid.card, 48 if laid.newest else 36),
            kit.column(words, 0, expand=True),
            kit.text(f"+{laid.points}" if laid.points else "", self.display.fixed(28), bold=True),
        ]
        line = kit.row(cells)
        return kit.named(
            laid.spoken, line if laid.newest else kit.ruled(line, 6), live_region=laid.newest
        )
