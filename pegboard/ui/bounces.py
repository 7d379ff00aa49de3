"""Telling a finger's bounce from a second tap."""

import time
from collections.abc import Callable

from pegboard.ui.box import Box

BOUNCE_SECONDS = 0.2


class Bounces:
    """A bounce lands where the last tap did, within 200 ms, whatever key is there by then."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._when = -BOUNCE_SECONDS
        # A key's place on the table, or the screen that was tapped instead of the table.
        self._where: object = None

    def on_the_table(self, key: Box) -> bool:
        """Note a tap on one of the table's keys, and say whether it is a bounce."""
        return self._tap(key, not isinstance(self._where, Box) or self._where.overlaps(key))

    def off_the_table(self, screen: object) -> bool:
        """The same for a key that scores or closes another screen, where places are not known."""
        return self._tap(screen, True)

    def note(self, screen: object) -> None:
        """Note a tap that always counts, but may bring up a key that scores."""
        self._tap(screen, False)

    def _tap(self, where: object, same_place: bool) -> bool:
        now = self._clock()
        bounce = same_place and now - self._when < BOUNCE_SECONDS
        self._when, self._where = now, where
        return bounce
