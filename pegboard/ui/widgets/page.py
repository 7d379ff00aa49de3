"""An ordinary screen: a title, a body that scrolls, and a footer that stays under the thumb."""

import flet as ft

from pegboard.app.actions import Close
from pegboard.app.parts import Key, Page
from pegboard.i18n import tr
from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.parts import PartsScreen

WIDEST = 620


class PageScreen(PartsScreen):
    """Controls are built anew each time and never changed afterwards. Flet matches them to the old
    ones by position, which keeps the focus, the scroll position and taps that are on their way."""

    @property
    def model(self) -> Page:
        assert isinstance(self.frame.model, Page)
        return self.frame.model

    @property
    def width(self) -> float:
        return min(self.display.width / (2 if self._two_panes else 1), WIDEST) - 24

    @property
    def is_root(self) -> bool:
        return self.frame is self.navigator.frames[0]

    @property
    def head_stays(self) -> bool:
        """Or else it scrolls with the body."""
        return True

    def refresh(self) -> None:
        # A new key makes Flutter start from the top.
        whole = ft.Column([ft.Container(self._build(), key=f"at {self.model.scroll}", expand=True)])
        self.show(ft.RotatedBox(2 * self.frame.turned, whole, key="screen", expand=True))

    def header(self) -> ft.Control:
        title, fixed = self.model.title, self.display.fixed
        size = fixed(22 if len(title) < 24 else 18, most=1.2 if len(title) < 40 else 1)
        back = kit.tappable(
            kit.text(tr("‹ Back"), fixed(18, most=1.2), bold=True, color=theme.CHALK),
            self._back,
            name=tr("Back"),
            bgcolor=theme.KEY,
            border_radius=kit.RADIUS,
            padding=14,
        )
        label = kit.text(title, size, slab=True)
        heading = ft.Semantics(header=True, container=True, content=label, expand=True)
        return kit.row([heading] if self.is_root else [back, heading], 12)

    async def _back(self) -> None:
        if not self.display.bounces.is_bounce(self.frame, Key(tr("Back"), Close())):
            await self.navigator.back(self.frame)

    @property
    def _two_panes(self) -> bool:
        # Below the body, a pad would leave a phone on its side no room.
        return self.display.height < 500 and self.display.width >= 600 and self.model.has_pad

    def _build(self) -> ft.Control:
        model, scroll = self.model, ft.ScrollMode.AUTO
        fixed, body = (model.head, model.body) if self.head_stays else ((), model.head + model.body)
        padded = ft.Container(kit.column(self.parts(body)), padding=ft.Padding(12, 2, 12, 12))
        head = kit.column([self.header(), *self.parts(fixed)], 4)
        header = ft.Container(head, padding=ft.Padding(12, 8, 12, 8))
        main = kit.column(
            [header, kit.column([padded], scroll=scroll, expand=True)], 0, expand=True
        )
        footer = ft.Container(
            kit.column([self._banner(), *self.footer(model.footer)], 6),
            padding=ft.Padding(6, 6, 6, 8) if model.footer or self.frame.message else 0,
        )
        if self._two_panes:
            whole: ft.Control = kit.row([main, kit.column([footer], scroll=scroll, expand=True)], 0)
        else:
            whole = kit.column([main, footer], 0)
        margin = max(0, self.display.width - WIDEST * (2 if self._two_panes else 1)) / 2
        return ft.Container(whole, padding=ft.Padding.symmetric(horizontal=margin))

    def _banner(self) -> ft.Control:
        told = self.frame.message
        message, problem = (told.message, told.problem) if told else ("", False)
        banner = ft.Container(
            kit.text(message, self.display.fixed(17, most=1.3), bold=True),
            bgcolor=theme.DANGER if problem else theme.PANEL,
            border_radius=kit.RADIUS,
            padding=12,
        )
        return ft.Semantics(live_region=True, container=True, content=banner, visible=bool(message))
