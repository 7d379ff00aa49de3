"""Long work shares one event loop with the screen, so it pauses often and says how far it is."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from typing import NamedTuple, TypeVar

from pegboard.history.summary import Summary
from pegboard.store.archive import EVERY_GAME, Archive, Filter

T = TypeVar("T")

SLICE_SECONDS = 0.1


class Progress(NamedTuple):
    doing: str
    done: int = 0
    # 0 when it is not known.
    total: int = 0

    def __str__(self) -> str:
        if self.total:
            return f"{self.doing}: {self.done:,} of {self.total:,}"
        return f"{self.doing}: {self.done:,}" if self.done else self.doing


# The last step of a change. It cannot be given up.
SAVING = Progress("Saving")

Report = Callable[[Progress], None]


def silently(progress: Progress) -> None:
    """For a caller with nowhere to show progress."""


class Pace:
    def __init__(self, report: Report = silently) -> None:
        self._report = report
        self._since = time.monotonic()

    async def announce(self, progress: Progress) -> None:
        """Report now: before one long step that cannot be broken up."""
        self._report(progress)
        await asyncio.sleep(0)
        self._since = time.monotonic()

    async def step(self, doing: str, done: int, total: int = 0) -> None:
        if time.monotonic() - self._since >= SLICE_SECONDS:
            await self.announce(Progress(doing, done, total))

    async def over(self, items: Iterable[T], doing: str, total: int) -> AsyncIterator[T]:
        for done, item in enumerate(items):
            await self.step(doing, done, total)
            yield item


async def read_history(
    archive: Archive, pace: Pace, which: Filter = EVERY_GAME
) -> tuple[list[Summary], list[str]]:
    """The games, oldest first, and the ids of any that cannot be read."""
    games: list[Summary] = []
    damaged: list[str] = []
    async for page in archive.pages(which):
        games += page.games
        damaged += page.damaged
        await pace.step("Reading the history", len(games))
    return games[::-1], damaged
