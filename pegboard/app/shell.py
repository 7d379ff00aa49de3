"""What the models may ask of whatever is showing them: a served page, a phone or a native app."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

Request = Literal["install", "update", "retry"]


@dataclass(frozen=True)
class Status:
    """How the phone app stands with its browser."""

    offline: Literal["fetching", "ready", "failed", "unavailable"] = "fetching"
    # Opened from the home screen, not in a tab.
    installed: bool = False
    # An iPhone or iPad.
    apple: bool = False
    # The browser will offer to install the app if asked.
    can_install: bool = False
    can_share: bool = False
    update_ready: bool = False
    # The browser has promised not to clear the saved games to make room.
    persistent: bool = False
    # What a notch or a home bar covers at the left, top, right and bottom.
    insets: Sequence[float] = (0, 0, 0, 0)


class Browser:
    """The browser that the phone app is running in."""

    def __init__(
        self,
        ask: Callable[[Request], None],
        fetch_reader: Callable[[], Awaitable[None]] | None = None,
        read_picked: Callable[[], Awaitable[bytes]] | None = None,
    ) -> None:
        """`fetch_reader` gets what reads a workbook, which the first download leaves out."""
        self.ask, self.fetch_reader, self.read_picked = ask, fetch_reader, read_picked
        self.status = Status()
        self._watchers: list[Callable[[], None]] = []

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after each change of status, until the returned function is called."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def report(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            for watcher in list(self._watchers):
                watcher()


class Shell(Protocol):
    # Tells this phone from the others at a shared table.
    client: str
    # The address that another phone can open, if there is one.
    link: str | None
    # Set in the phone app only.
    browser: Browser | None

    @property
    def is_computer(self) -> bool:
        """Whether it has a screen that two people sit in front of."""

    @property
    def has_page(self) -> bool:
        """Whether it is in a browser, whose page has sound, a share sheet and a clipboard."""

    @property
    def has_voice(self) -> bool:
        """Whether the device can speak English without asking anyone else."""

    @property
    def stays_lit(self) -> bool:
        """False once the device has refused to keep the screen on."""

    async def save_file(self, name: str, content: bytes) -> bool:
        """Whether the file was saved, as far as can be told."""

    def say(self, words: str) -> None: ...

    def draw(self) -> None:
        """The navigator's screens have changed."""
