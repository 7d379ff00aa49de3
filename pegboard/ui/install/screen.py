"""Put it on a phone: installing this copy, and passing its link to someone else."""

from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import flet as ft
import flet.canvas as cv
import segno

from pegboard.ui import kit, theme
from pegboard.ui.host import Browser
from pegboard.ui.install import offline_line, update_notice
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App

_APPLE_STEPS = (
    "In Safari, tap Share: the square with an arrow. It may be behind the button with three dots.",
    "Scroll down, tap Add to Home Screen, and then Add.",
    "Open Pegboard from the Home Screen, and wait until it says it is ready to work offline.",
)
_OTHER_STEPS = (
    "Open the browser’s menu: the button with three dots.",
    "Tap Add to Home screen, or Install.",
    "Open Pegboard from the home screen, like any other app.",
)
_OFFLINE = {
    "fetching": "Keep this open for a moment more.",
    "ready": "Every screen works with no signal and no Wi-Fi.",
    "failed": "Part of the app did not arrive, or there is no room for it.",
    "unavailable": "Only a link that begins with https, outside private browsing, works offline.",
}


class InstallScreen(Screen):
    title = "Put it on a phone"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        browser = app.host.browser
        self._unwatch = browser.watch(lambda: app.spawn(self.refresh)) if browser else None

    def closed(self) -> None:
        if self._unwatch:
            self._unwatch()
            self._unwatch = None

    def body(self) -> list[ft.Control]:
        host = self.app.host
        if host.browser:
            return [
                self._home_screen(host.browser),
                self._offline(host.browser),
                *update_notice(self.app, host.browser),
                self._pass_on(),
            ]
        return [
            self._join(),
            kit.panel(
                kit.heading("On a phone by itself"),
                kit.text("The phone app needs no computer and no signal. This command makes it:"),
                _command("pegboard build"),
                kit.text(
                    "Publish the folder that it writes, on GitHub Pages or any other https site,"
                    " and open that link on the phone."
                ),
            ),
        ]

    def _home_screen(self, browser: Browser) -> ft.Control:
        status = browser.status
        if status.installed:
            return kit.panel(kit.heading("✓ It is on your home screen"))
        parts = [kit.heading("Add it to the home screen")]
        if status.can_install:
            parts.append(kit.button("Install Pegboard", partial(browser.ask, "install"), "primary"))
        else:
            steps = _APPLE_STEPS if status.apple else _OTHER_STEPS
            parts += [_step(number, step) for number, step in enumerate(steps, 1)]
        if status.apple:
            parts.append(
                kit.note(
                    "The app starts with no games. To bring any from this tab, save a backup in"
                    " History and restore it there."
                )
            )
        return kit.panel(*parts)

    def _offline(self, browser: Browser) -> ft.Control:
        status = browser.status
        parts = [offline_line(browser), kit.text(_OFFLINE[status.offline])]
        if status.offline == "failed":
            parts.append(kit.button("Try again", partial(browser.ask, "retry")))
        risk = (
            "The browser has agreed not to clear them to make room."
            if status.persistent
            else "The browser may clear them if it runs short of room, so save a backup in History."
        )
        return kit.panel(*parts, kit.note(f"Games are kept on this device only. {risk}"))

    def _pass_on(self) -> ft.Control:
        link = self.app.host.link or ""
        heading = kit.heading("Pass it to a friend")
        if urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1"):
            return kit.panel(heading, kit.text("This address opens on this device only."))
        return kit.panel(
            heading,
            kit.text("They point their camera at this. They get the app, and none of your games."),
            *self._link(link),
        )

    def _join(self) -> ft.Control:
        heading = kit.heading("Several phones at this table")
        if link := self.app.host.link:
            return kit.panel(
                heading,
                kit.text("On the same Wi-Fi, point a phone’s camera at this to join the game."),
                *self._link(link),
                kit.note("Anyone with the link can see and change the games."),
            )
        return kit.panel(
            heading,
            kit.text("To share one game over Wi-Fi, start Pegboard on a computer with:"),
            _command("pegboard serve --lan"),
        )

    def _link(self, link: str) -> list[ft.Control]:
        side = min(self.width - 28, self.app.height - 100, 280)
        code = _qr_code(link, side)
        browser = self.app.host.browser
        if browser and browser.status.can_share:
            # Safari opens a share sheet only from the tap itself, not at Python's request.
            send = kit.button("Share the link", lambda: None, client_action=ft.ShareText(link))
        else:
            copied = partial(self.tell, "The link is copied.")
            send = kit.button("Copy the link", copied, client_action=ft.CopyToClipboard(link))
        return [
            kit.named("QR code of the link", ft.Container(code, alignment=ft.Alignment.CENTER)),
            kit.note(link, text_align=ft.TextAlign.CENTER),
            send,
        ]


def _qr_code(link: str, most: float) -> ft.Control:
    """Black on white in either theme, which is what cameras expect."""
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


def _step(number: int, words: str) -> ft.Control:
    parts = [kit.text(f"{number}.", bold=True, color=theme.ACCENT), kit.text(words, expand=True)]
    return kit.named(
        f"{number}. {words}", kit.row(parts, vertical_alignment=ft.CrossAxisAlignment.START)
    )


def _command(words: str) -> ft.Control:
    line = kit.text(words, bold=True)
    return ft.Container(line, bgcolor=theme.PAPER, border_radius=kit.RADIUS, padding=12)
