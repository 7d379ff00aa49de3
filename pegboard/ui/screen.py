"""A screen: a title, a body that scrolls, and a footer that stays under the thumb."""

from typing import TYPE_CHECKING

import flet as ft

from pegboard.ui import kit, theme

if TYPE_CHECKING:
    from pegboard.ui.app import App

WIDEST = 620


class Island(ft.Column):
    """Flet does not look inside it when updating what is around it."""

    def is_isolated(self) -> bool:
        return True


class Screen:
    """Keep state on `self`, describe it in `body` and `footer`, and call `refresh` on a change.

    Build new controls each time and never change one afterwards: Flet matches them to the old
    ones by position, which keeps the focus, the scroll position and taps that are on their way.
    """

    title = ""
    backdrop = theme.PAPER

    def __init__(self, app: "App") -> None:
        self.app = app
        self.frame = Island(expand=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH)
        # Upside down, for the player across the table.
        self.turned = False
        self.shown = False
        self._message = ("", False)

    async def load(self) -> None:
        """Fetch what the screen shows: before it opens, and on coming back to it."""

    def body(self) -> list[ft.Control]:
        return []

    def footer(self) -> list[ft.Control]:
        return []

    def table_changed(self) -> None:
        """The game on the table or the settings have changed, here or on another screen."""

    def closed(self) -> None:
        """The screen has gone for good."""

    async def reload(self) -> None:
        await self.load()
        self.refresh()

    def close(self) -> None:
        self.app.close(self)

    def back(self) -> None:
        """Close at a key's tap. Its bounce must not land on the screen beneath."""
        if not self.app.bounces.off_the_table(self):
            self.close()

    def tell(self, message: str, problem: bool = False) -> None:
        """Show a line above the footer until the next refresh."""
        self._message = (message, problem)
        self.refresh()

    def refresh(self) -> None:
        turns = 2 if self.turned else 0
        self.frame.controls = [
            ft.RotatedBox(key="screen", quarter_turns=turns, content=self._build(), expand=True)
        ]
        self._message = ("", False)
        if self.shown:
            self.frame.update()

    @property
    def width(self) -> float:
        """The room that the body has."""
        return min(self.app.width / (2 if self._two_panes else 1), WIDEST) - 24

    @property
    def _two_panes(self) -> bool:
        # Below the body, a pad would leave a phone on its side no room.
        return self.app.height < 500 and self.app.width >= 600 and self.has_pad

    @property
    def has_pad(self) -> bool:
        """Whether the footer may be several keys deep."""
        return False

    def header(self) -> ft.Control:
        title = self.app.say(self.title)
        size = self.app.fixed(22 if len(title) < 24 else 18, most=1.2 if len(title) < 40 else 1)
        label = kit.text(title, size, bold=True)
        back = kit.tappable(
            kit.text("‹ Back", self.app.fixed(18, most=1.2), bold=True, color=theme.ON_BUTTON),
            self.back,
            name="Back",
            bgcolor=theme.BUTTON,
            border_radius=kit.RADIUS,
            padding=14,
        )
        heading = ft.Semantics(header=True, container=True, content=label, expand=True)
        return kit.row([heading] if self is self.app.root else [back, heading], 12)

    def _build(self) -> ft.Control:
        scroll = ft.ScrollMode.AUTO
        padded = ft.Container(kit.column(self.body()), padding=ft.Padding(12, 2, 12, 12))
        header = ft.Container(self.header(), padding=ft.Padding(12, 8, 12, 8))
        main = kit.column(
            [header, kit.column([padded], scroll=scroll, expand=True)], 0, expand=True
        )
        keys = self.footer()
        footer = ft.Container(
            kit.column([self._banner(), *keys], 6),
            padding=ft.Padding(6, 6, 6, 8) if keys or self._message[0] else 0,
        )
        if self._two_panes:
            pane = kit.column([footer], scroll=scroll, expand=True)
            whole: ft.Control = kit.row([main, pane], 0)
        else:
            whole = kit.column([main, footer], 0)
        widest = WIDEST * (2 if self._two_panes else 1)
        margin = max(0, self.app.width - widest) / 2
        return ft.Container(whole, padding=ft.Padding.symmetric(horizontal=margin))

    def _banner(self) -> ft.Control:
        message, problem = self._message
        ink = theme.ON_DANGER if problem else theme.TEXT
        banner = ft.Container(
            kit.text(self.app.say(message), self.app.fixed(17, most=1.3), bold=True, color=ink),
            bgcolor=theme.DANGER if problem else theme.PANEL,
            border_radius=kit.RADIUS,
            padding=12,
        )
        return ft.Semantics(live_region=True, container=True, content=banner, visible=bool(message))
