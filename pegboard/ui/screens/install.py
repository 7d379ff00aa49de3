"""Put it on a phone."""

from itertools import groupby

import flet as ft
import flet.canvas as cv
import segno

from pegboard.app.models.install import QrCode, Step
from pegboard.app.parts import Part
from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.page import PageScreen


class View(PageScreen):
    def part(self, part: Part) -> ft.Control:
        match part:
            case QrCode(link, spoken):
                code = _qr_code(link, min(self.width - 28, self.display.height - 100, 280))
                picture = kit.named(spoken, ft.Container(code, alignment=ft.Alignment.CENTER))
                return kit.column([picture, kit.note(link, text_align=ft.TextAlign.CENTER)])
            case Step(number, words):
                figure = kit.text(f"{number}.", bold=True, color=theme.GOLD)
                top = ft.CrossAxisAlignment.START
                line = kit.row([figure, kit.text(words, expand=True)], vertical_alignment=top)
                return kit.named(f"{number}. {words}", line)
        return super().part(part)


def _qr_code(link: str, most: float) -> ft.Control:
    """Black on white, which is what cameras expect."""
    rows = [list(row) for row in segno.make_qr(link).matrix_iter()]
    module = most // len(rows)
    side = module * len(rows)
    runs: list[cv.Path.PathElement] = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                runs.append(cv.Path.Rect(x * module, y * module, length * module, module))
            x += length
    paper, ink = (ft.Paint(colour, anti_alias=False) for colour in ("#ffffff", "#000000"))
    shapes = [cv.Rect(0, 0, side, side, paint=paper), cv.Path(runs, ink)]
    return cv.Canvas(shapes, width=side, height=side)
