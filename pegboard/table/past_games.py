"""What people do to one game in their history: note it, delete it, or enter a bare result."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pegboard.history.matches import Standing
from pegboard.history.players import new_id
from pegboard.history.summary import Summary
from pegboard.history.wooden import final_scores
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import Match, Rules, name_key
from pegboard.rules.record import Record, replay
from pegboard.store.archive import Archive
from pegboard.store.base import ConflictError, Row
from pegboard.store.layout import (
    DamagedGameError,
    Stored,
    game_key,
    removing,
    removing_rows,
    restoring_rows,
    saving,
    stored_game,
)
from pegboard.table.open_matches import open_match
from pegboard.table.table import Table, now

_GAMES_BACK = 100


class Result(NamedTuple):
    """A wooden-board game as someone enters it. Players are by seat, and scores by side."""

    date: str
    names: Sequence[str]
    scores: Sequence[int]
    rules: Rules = Rules()
    first_dealer: int | None = None
    match: Match | None = None

    def following(self, last: Summary) -> "Result":
        """As a game of the match that `last` is in, where everyone keeps their seat."""
        keys = [name_key(name) for name in self.names]
        seats = [keys.index(name_key(name)) for name in last.players]
        sides = len(self.scores)
        return Result(
            self.date,
            last.players,
            [self.scores[seat % sides] for seat in seats[:sides]],
            replace(self.rules, game_points=last.rules.game_points),
            None if self.first_dealer is None else seats.index(self.first_dealer),
            last.match,
        )


async def match_to_join(archive: Archive, names: Sequence[str]) -> tuple[Summary, Standing] | None:
    """The last game and the standing of an undecided match between these sides, of any format."""
    player = (await archive.roster()).find(names[0])
    games = await archive.summaries(player=player.id, limit=_GAMES_BACK) if player else []
    formats = dict.fromkeys(replace(game.match, id="") for game in games if game.match)
    for like in formats:
        if found := await open_match(archive, names, like):
            return found
    return None


async def set_note(table: Table, game_id: str, note: str) -> None:
    async with table.paused():
        stored = await _kept(table, game_id)
        record = replace(stored.record, note=note.strip(), updated=now())
        await table.store.write(saving(record, stored.sheet, stored))


async def save_result(table: Table, result: Result, editing: Record | None = None) -> Record:
    """Add a result, or put it in place of one."""
    if result.date > datetime.date.today().isoformat():
        raise IllegalError("That day has not come yet.")
    async with table.paused():
        before = await _kept(table, editing.id) if editing else None
        if before and (before.record != editing or before.record.scores is None):
            raise ConflictError
        players = (await table.archive.roster()).enrol(result.names)
        ids = tuple(player.id for player in players)
        record = Record(
            tuple(player.name for player in players),
            result.first_dealer,
            result.rules,
            scores=final_scores(result.scores, result.rules.target),
            id=editing.id if editing else new_id(),
            player_ids=ids,
            date=result.date,
            started=editing.started if editing else now(),
            updated=now(),
            # A match is between the same players in the same seats.
            match=editing.match if editing and editing.player_ids == ids else result.match,
            note=editing.note if editing else "",
        )
        await table.store.write(saving(record, replay(record), before))
        return record


async def delete_game(table: Table, game_id: str) -> list[Row]:
    """Delete a game, even a damaged one, and give what `undelete` needs."""
    async with table.paused():
        [row] = await table.store.read([game_key(game_id)])
        if row is None:
            raise IllegalError("That game has already been deleted.")
        try:
            rows, changes = [row], removing(stored_game(row))
        except DamagedGameError:
            rows = [row, *await table.archive.listings(game_id)]
            changes = removing_rows(rows)
        await table.store.write(changes)
        return rows


async def undelete(table: Table, rows: Sequence[Row]) -> None:
    async with table.paused():
        try:
            record = stored_game(rows[0]).record
        except DamagedGameError:
            await table.store.write(restoring_rows(rows))
            return
        # Its players may have been renamed since.
        roster = await table.archive.roster()
        seats = zip(record.player_ids, record.players, strict=True)
        ids, names = zip(*(roster.adopt(id, name) for id, name in seats), strict=True)
        record = replace(record, players=names, player_ids=ids)
        await table.store.write(saving(record, replay(record), None))


async def _kept(table: Table, game_id: str) -> Stored:
    stored = await table.archive.game(game_id)
    if stored is None:
        raise IllegalError("That game has been deleted.")
    return stored
