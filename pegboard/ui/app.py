"""One open copy of the app: its stack of screens, and what they share."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable, Sequence

import flet as ft

from pegboard.rules.errors import PegboardError
from pegboard.store.base import StoreError
from pegboard.table.table import Table
from pegboard.ui import kit, theme
from pegboard.ui.bounces import Bounces
from pegboard.ui.device import Device
from pegboard.ui.home.screen import HomeScreen
from pegboard.ui.host import Host
from pegboard.ui.routes import Routes
from pegboard.ui.screen import Screen
from pegboard.ui.table.screen import TableScreen
from pegboard.ui.words import british

_RULER_SIZE = 20


def app_for(host: Host) -> Callable[[ft.Page], Awaitable[None]]:
    async def main(page: ft.Page) -> None:
        # Each screen updates just what changed, which is what keeps a tap quick.
        ft.context.disable_auto_update()  # type: ignore[no-untyped-call]
        page.title = "Pegboard"
        page.fonts = theme.FONTS
        page.theme, page.dark_theme = theme.theme(dark=False), theme.theme(dark=True)
        try:
            table = await host.table()
        except StoreError as error:
            trouble = [kit.heading("Pegboard cannot open its games"), kit.text(str(error))]
            page.add(ft.SafeArea(kit.column(trouble)))
            return
        await App(page, host, table).start()

    return main


class App:
    def __init__(self, page: ft.Page, host: Host, table: Table) -> None:
        self.page = page
        self.host = host
        self.table = table
        self.bounces = Bounces()
        self.device = Device()
        self.text_scale = 1.0
        self._screens: list[Screen] = []
        self._routes = Routes(page, went_back=lambda: self.close(self.top))
        self._context = contextvars.copy_context()
        self._tasks: set[asyncio.Task[None]] = set()
        self._unwatch: Callable[[], None] | None = None
        self._rooting = asyncio.Lock()
        self._opening = False

    @property
    def root(self) -> Screen | None:
        return self._screens[0] if self._screens else None

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def width(self) -> float:
        """The room for a screen, clear of notches."""
        notches = self.page.media.padding
        return (self.page.width or 360) - notches.left - notches.right

    @property
    def height(self) -> float:
        notches = self.page.media.padding
        return (self.page.height or 640) - notches.top - notches.bottom

    @property
    def face_to_face(self) -> bool:
        layout, platform = self.table.settings.layout, self.page.platform
        if layout != "auto":
            return layout == "face"
        return not (platform and platform.is_desktop() and self.width >= 1000)

    def fixed(self, size: float, most: float = 1) -> float:
        """A text size that the device's setting enlarges only `most` times, for a fixed box."""
        return size * min(self.text_scale, most) / self.text_scale

    def say(self, sentence: str, names: Sequence[str] = ()) -> str:
        """Our own words, as this table says them. These names and the players' stay as they are."""
        if not self.table.settings.british_words:
            return sentence
        sitting = self.table.sitting
        return british(sentence, (*names, *(sitting.record.players if sitting else ())))

    def spawn(self, action: kit.Action) -> None:
        """Do something in the background, as if it had been tapped on this page."""
        task = asyncio.create_task(kit.perform(action), context=self._context.copy())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def start(self) -> None:
        page = self.page
        page.session.store.set(kit.COMPLAIN, self._complain)
        page.on_resize = page.on_media_change = self._refresh_all
        page.on_view_pop = lambda: self.close(self.top)
        page.on_app_lifecycle_state_change = self._lifecycle_changed
        page.on_keyboard_event = self._key_pressed
        page.on_disconnect = self._disconnected
        page.on_close = self._stop
        page.theme_mode = self._theme_mode
        page.overlay.append(self._ruler())
        await kit.perform(self.table.clear_old_result)
        self._unwatch = self.table.watch(lambda: self._context.copy().run(self._table_changed))
        await self._choose_root()
        self.device.resumed(stay_awake=self.table.sitting is not None)

    async def open(self, screen: Screen, turned: bool | None = None) -> None:
        """Put a screen on top. Unless told, it faces the same way as the one it came from."""
        if self._opening:
            screen.closed()  # A second tap while the first screen was loading.
            return
        screen.turned = self.top.turned if turned is None else turned
        self._opening = True
        try:
            await screen.load()
        finally:
            self._opening = False
        self._screens.append(screen)
        self.page.views.append(self._view(screen, f"/{len(self._screens) - 1}"))
        self._present(screen)

    def close(self, screen: Screen) -> None:
        """Take away a screen and any above it."""
        if screen not in self._screens[1:]:
            return
        depth = self._screens.index(screen)
        for gone in reversed(self._screens[depth:]):
            gone.shown = False
            gone.closed()
        del self._screens[depth:], self.page.views[depth:]
        self._present(self.top)
        self.spawn(self.top.reload)

    def go_to_root(self) -> None:
        """Back to the table, or to the first screen if no game is on it."""
        if len(self._screens) > 1:
            self.close(self._screens[1])

    async def _choose_root(self) -> None:
        async with self._rooting:
            while not isinstance(self.root, kind := self._root_kind):
                screen = kind(self)
                await screen.load()
                if old := self.root:
                    old.shown = False
                    old.closed()
                    self.device.stay_awake(kind is TableScreen)
                self._screens[:1] = [screen]
                self.page.views[:1] = [self._view(screen, "/")]
                self._present(screen)
                screen.table_changed()

    @property
    def _root_kind(self) -> type[Screen]:
        return TableScreen if self.table.sitting else HomeScreen

    @property
    def _theme_mode(self) -> ft.ThemeMode:
        modes = {mode.value: mode for mode in ft.ThemeMode}
        return modes.get(self.table.settings.theme, ft.ThemeMode.SYSTEM)

    def _view(self, screen: Screen, route: str) -> ft.View:
        screen.refresh()
        inside = ft.SafeArea(screen.frame, expand=True)
        return ft.View([inside], route=route, padding=0, bgcolor=screen.backdrop)

    def _present(self, screen: Screen) -> None:
        self.page.update()
        screen.shown = True
        self.spawn(lambda: self._routes.show(self.page.views[-1].route))

    def _table_changed(self) -> None:
        if not isinstance(self.root, self._root_kind):
            self.spawn(self._choose_root)
        if self.page.theme_mode != self._theme_mode:
            self.page.theme_mode = self._theme_mode
            self.page.update()
        for screen in list(self._screens):
            if screen.shown:
                screen.table_changed()

    def _complain(self, error: PegboardError) -> None:
        if self._screens:
            self.top.tell(str(error), problem=True)

    def _refresh_all(self) -> None:
        for screen in self._screens:
            screen.refresh()

    def _ruler(self) -> ft.Control:
        """Flet does not report the device's text size, so measure a line of it."""

        def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
            scale = round(event.height / _RULER_SIZE, 2)
            if scale > 0 and scale != self.text_scale:
                self.text_scale = scale
                self._refresh_all()

        style = ft.TextStyle(size=_RULER_SIZE, height=1)
        line = ft.Text(" ", style=style, semantics_label="", on_size_change=measured)
        return ft.Container(line, left=0, top=0, ignore_interactions=True)

    def _key_pressed(self, event: ft.KeyboardEvent) -> None:
        if event.key == "Escape":
            self.close(self.top)

    def _lifecycle_changed(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state in (ft.AppLifecycleState.SHOW, ft.AppLifecycleState.RESUME):
            self.device.resumed(stay_awake=self.table.sitting is not None)
            self.spawn(self.table.refresh)

    async def _disconnected(self) -> None:
        if self.host.forget:
            self._stop()
            await self.host.forget(self.page)

    def _stop(self) -> None:
        if self._unwatch:
            self._unwatch()
            self._unwatch = None
        for screen in reversed(self._screens):
            screen.shown = False
            screen.closed()
        for task in self._tasks:
            task.cancel()
