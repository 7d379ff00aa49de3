"""What can be done to one line of the score sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pegboard.rules import corrections, redealing
from pegboard.rules import events as ev
from pegboard.rules.corrections import Correction
from pegboard.rules.play import MOST_FOR_A_CARD
from pegboard.rules.referee import MOST_FOR_MUGGINS
from pegboard.rules.telling import describe
from pegboard.store.layout import Stored
from pegboard.ui import kit
from pegboard.ui.counting.count import CountScreen
from pegboard.ui.questions import ask_number, offer
from pegboard.ui.sheet.game_fixes import LARGEST_PENALTY, GameFixes
from pegboard.ui.sheet.mending import mend
from pegboard.ui.table.captions import briefly, shortened

if TYPE_CHECKING:
    from pegboard.ui.app import App

_Fix = tuple[str, kit.Action]


class EntryFixes:
    def __init__(self, app: "App", stored: Stored, at: int) -> None:
        self._app, self._stored, self._at = app, stored, at
        self._sheet = stored.sheet
        self._entry = stored.sheet.entries[at]
        self._game_fixes = GameFixes(app, stored)

    async def offer(self) -> None:
        entry = self._entry
        title = shortened(describe(entry), entry.before)
        await offer(self._app, title, dict(self._fixes()), f"In deal {entry.deal}")

    async def check(self) -> None:
        await self._app.open(CountScreen(self._app, self._stored, self._entry.before))

    async def give(self, seat: int) -> None:
        await self._mend(corrections.given(self._sheet, self._at, seat))

    def _fixes(self) -> Iterator[_Fix]:
        sheet, at, (event, before, _) = self._sheet, self._at, self._entry
        if isinstance(event, ev.Deals):
            yield "Wrong dealer", partial(self._game_fixes.wrong_dealer, self._entry.deal)
            return
        if isinstance(event, ev.Count | ev.CountCards):
            yield "Check this", self.check
        if isinstance(event, ev.Last):
            other = corrections.changed(sheet, at, 1 if event.thirty_one else 2)
            yield "Add points made with it", partial(self._add_to_last_card, event)
            label = "It did not make 31: 1 point" if event.thirty_one else "It made 31: 2 points"
            yield label, partial(self._mend, other)
            yield from self._game_fixes.already_pegged(self._entry.deal).items()
        if other_points := self._other_points():
            yield "Change the points", partial(self._change, other_points)
        yield from self._gifts()
        if isinstance(event, ev.Peg):
            yield "From here, these were hands", self._as_counts
        if before.rules.muggins and isinstance(event, ev.Peg | ev.Last | ev.Count | ev.CountCards):
            yield "Muggins: take missed points", partial(self._game_fixes.muggins, at + 1)
        yield "Put in a score before this", partial(self._game_fixes.insert, at)
        yield "Remove it", lambda: self._mend(corrections.removed(sheet, at))

    def _other_points(self) -> list[int]:
        event, score = self._entry.event, self._entry.score
        numbers: Iterable[int] = ()
        match event:
            case ev.Peg() | ev.Play() | ev.Go():
                numbers = range(1, MOST_FOR_A_CARD + 1)
            case ev.Count() | ev.CountCards():
                numbers = sorted(self._entry.before.possible_counts(event.crib))
            case ev.Muggins():
                numbers = range(1, MOST_FOR_MUGGINS + 1)
            case ev.Adjust():
                numbers = (n if event.points > 0 else -n for n in range(1, LARGEST_PENALTY + 1))
        return list(numbers) if score else []

    def _gifts(self) -> Iterator[_Fix]:
        score, game = self._entry.score, briefly(self._entry.before)
        if score is None or score.source in ("heels", "crib"):
            return  # These go with the deal.
        names = game.players if score.source == "hand" else game.side_names
        for seat, name in enumerate(names):
            if seat != score.seat % len(names):
                yield f"Give it to {name}", partial(self.give, seat)

    async def _change(self, numbers: list[int]) -> None:
        points = await ask_number(self._app, "Change it to", numbers, describe(self._entry))
        if points is not None:
            await self._mend(corrections.changed(self._sheet, self._at, points))

    async def _add_to_last_card(self, last: ev.Last) -> None:
        numbers = range(2, MOST_FOR_A_CARD - last.thirty_one)
        detail = "A fifteen or a pair is 2, and a run is 1 a card."
        if points := await ask_number(self._app, "The last card also made", numbers, detail):
            added = corrections.inserted(self._sheet, self._at, ev.Peg(last.seat, points))
            await self._mend(replace(added, description=f"{points} more for the last card"))

    async def _as_counts(self) -> None:
        await self._game_fixes.pegs_as_counts(redealing.pegs_as_counts(self._sheet, self._at))

    async def _mend(self, correction: Correction) -> None:
        await mend(self._app, self._stored, correction)
