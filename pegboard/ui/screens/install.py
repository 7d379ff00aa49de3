"""Put it on a phone."""

import flet as ft

from pegboard.app.models.install import Step
from pegboard.app.parts import Part, QrCode
from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.page import PageScreen


class View(PageScreen):
    def part(self, part: Part) -> ft.Control:
        match part:
            case QrCode(link):
                return kit.column(
                    [super().part(part), kit.note(link, text_align=ft.TextAlign.CENTER)]
                )
            case Step(number, words):
                figure = kit.text(f"{number}.", bold=True, color=theme.GOLD)
                top = ft.CrossAxisAlignment.START
                line = kit.row([figure, kit.text(words, expand=True)], vertical_alignment=top)
                return kit.named(f"{number}. {words}", line)
        return super().part(part)
