"""The owner of the game in progress. One per process: it takes actions one at a time, in order."""

import asyncio
import datetime
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from pegboard.formats.record import instant
from pegboard.history.matches import Standing, next_dealer
from pegboard.history.players import new_id
from pegboard.history.summary import Summary
from pegboard.rules.errors import IllegalError
from pegboard.rules.events import Event
from pegboard.rules.options import Match, Rules, clean_name, side_count
from pegboard.rules.record import Record, replay
from pegboard.store.archive import Archive
from pegboard.store.base import Change, ConflictError, Store, StoreError
from pegboard.store.layout import END, TABLE, DamagedGameError, Stored, game_key, place, saving
from pegboard.table import settings
from pegboard.table.settings import Settings
from pegboard.table.sitting import Moment, Sitting

FOLLOW_SECONDS = 1.0
_TRIES = 5
_EVENING = 4  # hours

log = logging.getLogger(__name__)


def now(hours_on: float = 0) -> str:
    return instant(datetime.datetime.now(datetime.UTC) + datetime.timedelta(hours=hours_on))


class Table:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.archive = Archive(store)
        self.sitting: Sitting | None = None
        self.settings = Settings()
        # Why the game that was on the table could not be opened, if it could not.
        self.trouble = ""
        self._turn = asyncio.Lock()
        self._watchers: list[Callable[[], None]] = []
        self._following: asyncio.Task[None] | None = None

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after each saved change, until the returned function is called."""
        self._watchers.append(watcher)
        if self._following is None or self._following.done():
            self._following = asyncio.create_task(self._follow())
        return lambda: self._watchers.remove(watcher)

    async def refresh(self) -> None:
        """Catch up with the store: at the start, and after another process or tab has saved."""
        async with self._turn:
            await self._catch_up()

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Hold taps while history is being changed, then take in whatever was done to it."""
        async with self._turn:
            try:
                yield
            finally:
                await self._catch_up(match_too=True)

    async def choose(self, **changes: Any) -> None:
        async with self._turn:
            await self._catch_up()
            chosen = replace(self.settings, **changes)
            await self.store.write([Change(settings.KEY, chosen.to_text())])
            self.settings = chosen
            self._tell()

    async def start(
        self, names: Sequence[str], first_dealer: int, rules: Rules, match: Match | None = None
    ) -> None:
        """Begin a game. One left unfinished stays in the history, to be resumed."""
        async with self._turn:
            await self._start(names, first_dealer, rules, match)

    async def play_again(self, last: Summary) -> None:
        """The same table's next game: in the same match, or in a new one if that is decided."""
        async with self._turn:
            await self._catch_up()
            if self.sitting and self.sitting.game.winner is None:
                playing = self.sitting.record
                if playing.id == last.id and last.winner is not None:
                    raise IllegalError("That game’s last score was taken back, so it goes on.")
                if playing.started > last.started and playing.player_ids == last.player_ids:
                    return  # Another screen has just begun it.
            match = last.match
            if match and (await self.standing(match, last.players)).winner is not None:
                match = replace(match, id=new_id())
            await self._start(last.players, next_dealer(last), last.rules, match)

    async def resume(self, game_id: str) -> None:
        """Put a kept game on the table."""
        async with self._turn:
            stored = await self.archive.game(game_id)
            if stored is None or stored.record.scores is not None:
                raise IllegalError("That game cannot be put on the table.")
            changes = [Change(TABLE, game_id)]
            if stored.record.abandoned:
                record = replace(stored.record, abandoned=False, updated=now())
                changes += saving(record, stored.sheet, stored)
            await self.store.write(changes)
            await self._catch_up()

    async def put_away(self, game_id: str) -> None:
        """Take a game off the table. It is kept, and marked as abandoned if it has no winner."""
        async with self._turn:
            await self._catch_up()
            await self._put_away(game_id)

    async def clear_old_result(self) -> None:
        """Put away a game that was finished at an earlier sitting."""
        async with self._turn:
            await self._catch_up()
            if self.sitting and self.sitting.game.winner is not None:
                record = self.sitting.record
                if record.updated < now(-_EVENING):
                    await self._put_away(record.id)

    async def score(self, moment: Moment, *events: Event) -> None:
        """Check, save and show events, as one action."""
        async with self._turn:
            for _ in range(_TRIES):
                try:
                    return await self._save(self._seated(moment).scored(events))
                except ConflictError:
                    # The tap still counts if it is as good against what the other writer saved.
                    await self._catch_up()
                except IllegalError:
                    if not await self._catch_up():
                        raise
            raise ConflictError

    async def correct(self, before: Record, after: Record, description: str) -> None:
        """Replace a game, on the table or not, provided that it is still as the player saw it."""
        async with self._turn:
            await self._catch_up()
            stored = await self.archive.game(before.id)
            if stored is None or stored.record != before:
                raise ConflictError
            if after.players != before.players:
                after = await self._renamed(before, after)
            if self.sitting and self.sitting.record.id == before.id:
                await self._save(self.sitting.corrected(after, description))
            else:
                await self.store.write(saving(replace(after, updated=now()), replay(after), stored))
                await self._catch_up(match_too=True)

    async def undo(self, moment: Moment) -> None:
        async with self._turn:
            await self._catch_up()
            await self._save(self._seated(moment).undone())

    async def redo(self, moment: Moment) -> None:
        async with self._turn:
            await self._catch_up()
            await self._save(self._seated(moment).redone())

    async def standing(self, match: Match, players: Sequence[str], before: str = END) -> Standing:
        """A match's score, from all its games or from those before one `place`."""
        return await self.archive.standing(match, side_count(players), before)

    def _seated(self, moment: Moment) -> Sitting:
        if self.sitting is None or self.sitting.record.id != moment.game_id:
            raise IllegalError("That game is no longer on the table.")
        if moment not in (self.sitting.any_moment, self.sitting.this_count):
            raise IllegalError("That count had already changed, so the tap was not pegged.")
        return self.sitting

    async def _save(self, sitting: Sitting) -> None:
        """Commit what follows from the present sitting, and only then show it."""
        assert self.sitting
        stored = sitting.stored._replace(record=replace(sitting.record, updated=now()))
        await self.store.write(saving(stored.record, stored.sheet, self.sitting.stored))
        self._seat(replace(sitting, stored=stored))

    async def _start(
        self, names: Sequence[str], first_dealer: int, rules: Rules, match: Match | None
    ) -> None:
        players = (await self.archive.roster()).enrol(names)
        record = Record(
            tuple(player.name for player in players),
            first_dealer,
            rules,
            id=new_id(),
            player_ids=tuple(player.id for player in players),
            date=datetime.date.today().isoformat(),
            started=now(),
            updated=now(),
            match=match,
        )
        earlier = await self.standing(match, record.players) if match else None
        sheet = replay(record)
        await self.store.write([*saving(record, sheet, None), Change(TABLE, record.id)])
        self._seat(Sitting(Stored(record, sheet, 1), earlier))

    async def _put_away(self, game_id: str) -> None:
        on_table = self.sitting and self.sitting.record.id == game_id
        changes = [Change(TABLE, None)] if on_table else []
        stored = await self.archive.game(game_id)
        if stored and stored.sheet.game.winner is None:
            record = replace(stored.record, abandoned=True, updated=now())
            changes += saving(record, stored.sheet, stored)
        await self.store.write(changes)
        await self._catch_up()

    async def _renamed(self, before: Record, after: Record) -> Record:
        """A known name seats that player. The seat's own name in other capitals respells it."""
        players = (await self.archive.roster()).enrol(after.players)
        names = tuple(
            clean_name(typed) if player.id == was else player.name
            for typed, player, was in zip(after.players, players, before.player_ids, strict=True)
        )
        return replace(after, players=names, player_ids=tuple(player.id for player in players))

    async def _catch_up(self, match_too: bool = False) -> bool:
        """Whether the game on the table turned out to have changed."""
        mine = self.sitting
        pointer, chosen, row = await self.store.read(
            [TABLE, settings.KEY, game_key(mine.record.id if mine else "")]
        )
        if chosen and Settings.from_text(chosen.text) != self.settings:
            self.settings = Settings.from_text(chosen.text)
            self._tell()
        on_table = bool(mine and pointer and pointer.text == mine.record.id)
        same = bool(on_table and mine and row and row.revision == mine.stored.revision)
        if same and not match_too:
            return False
        self.trouble = ""
        try:
            stored = await self.archive.game(pointer.text) if pointer else None
        except DamagedGameError as error:
            stored, self.trouble = None, str(error)
        if stored is None:
            if mine:
                self._seat(None)
            return mine is not None
        record = stored.record
        match = record.match
        earlier = await self.standing(match, record.players, place(record)) if match else None
        self._seat(
            replace(mine, earlier=earlier, fresh=None)
            if mine and same
            else Sitting(stored, earlier)
        )
        return not same

    async def _follow(self) -> None:
        while self._watchers:
            await asyncio.sleep(FOLLOW_SECONDS)
            try:
                if self._watchers:
                    await self.refresh()
            except StoreError as error:
                # The next tap meets the same trouble, and shows it to the player.
                log.debug("Could not follow the store: %s", error)

    def _seat(self, sitting: Sitting | None) -> None:
        self.sitting = sitting
        if sitting:
            self.trouble = ""
        self._tell()

    def _tell(self) -> None:
        for watcher in list(self._watchers):
            try:
                watcher()
            except Exception:
                # The score is saved. One broken screen must not hide it from the others.
                log.exception("A screen could not be redrawn")
