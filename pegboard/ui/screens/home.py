"""The first screen."""

import flet as ft

from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.page import PageScreen


class View(PageScreen):
    def header(self) -> ft.Control:
        if not self.is_root:
            return super().header()
        size = self.display.fixed(34, most=1.2)
        return kit.heading(self.model.title, size, theme.CHALK, text_align=ft.TextAlign.CENTER)
