"""Telling a finger's bounce from a second tap."""

import time
from collections.abc import Callable

from pegboard.ui.widgets.box import Box

BOUNCE_SECONDS = 0.2
_SECOND_HAND_SECONDS = 1.2


class Bounces:
    """A bounce lands where the last tap did, within 200 ms, whatever key is there by then."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._when = -BOUNCE_SECONDS
        # A key's place on the table, or the screen that was tapped instead of the table.
        self._where: object = None
        self._second_hand = (Box(0, 0, 0, 0), 0.0)

    def on_the_table(self, key: Box, scores: bool) -> bool:
        """Note a tap on one of the table's keys, and say whether it is a bounce."""
        bounce = self._tap(key, not isinstance(self._where, Box) or self._where.overlaps(key))
        place, until = self._second_hand
        return bounce or (scores and self._when < until and place.overlaps(key))

    def expect_second_hand(self, key: Box) -> None:
        """This key's twin was just pressed, and another player's hand may be on its way to it."""
        self._second_hand = (key, self._when + _SECOND_HAND_SECONDS)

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
