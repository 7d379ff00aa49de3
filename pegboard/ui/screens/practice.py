"""Practice, and how it is going."""

import flet as ft

from pegboard.app.models.learn.practice import Meter
from pegboard.app.parts import Part
from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.cards import CardsScreen


class View(CardsScreen):
    def part(self, part: Part) -> ft.Control:
        if not isinstance(part, Meter):
            return super().part(part)
        words = kit.row([kit.text(part.label, expand=True), kit.text(part.figure, bold=True)])
        bar = ft.ProgressBar(part.share, bar_height=8, color=theme.GOLD, bgcolor=theme.RULE)
        return kit.named(part.spoken, kit.column([words, bar], 3))
