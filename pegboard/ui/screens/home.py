"""The first screen."""

import flet as ft

from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.page import PageScreen


class View(PageScreen):
    def header(self) -> ft.Control:
        if not self.is_root:
            return super().header()
        size = self.display.fixed(30, most=1.2)
        pegs = [
            ft.TextSpan(f"{side.sign} ", ft.TextStyle(color=ink))
            for side, ink in zip(theme.SIDES[:2], theme.SIDE_INKS, strict=False)
        ]
        signs = ft.Text(spans=pegs, size=size * 0.7, semantics_label="")
        return kit.row([kit.heading(self.model.title, size), signs])
