"""Games, summaries and players, laid out as rows of a store.

game/ID                      the record, which is the only truth
summary/DATE/STARTED/ID      its summary, in the order that games were played
match/MATCH/DATE/STARTED/ID  empty: finds a match's summaries
plays/PLAYER/DATE/STARTED/ID empty: finds a player's summaries
player/ID                    a player's name
table                        the id of the game on the table
settings                     see `table.settings`
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from pegboard.history.players import Roster
from pegboard.history.summary import Summary, summarise, summary_from_json, summary_to_json
from pegboard.rules.errors import PegboardError, UnreadableError
from pegboard.rules.record import Record, Sheet, replay
from pegboard.rules.record_json import parse_json, record_from_json, record_to_json
from pegboard.store.base import Change, Row, Store, StoreError

TABLE = "table"


class DamagedGameError(StoreError):
    """One game cannot be read. Its row is left as it is."""


class Stored(NamedTuple):
    record: Record
    sheet: Sheet
    revision: int


def game_key(game_id: str) -> str:
    return f"game/{game_id}"


def place(game: Record | Summary) -> str:
    """Sorts games from oldest to newest."""
    return f"{game.date}/{game.started}/{game.id}"


def saving(record: Record, sheet: Sheet, before: Stored | None) -> list[Change]:
    """The changes that store a game, on top of the version it builds on."""
    old = _finders(before.record) if before else set()
    new = _finders(record)
    changes = [
        Change(
            game_key(record.id), _dump(record_to_json(record)), before.revision if before else 0
        ),
        Change(f"summary/{place(record)}", _dump(summary_to_json(summarise(record, sheet)))),
        *(Change(key, None) for key in old - new),
        *(Change(key, "") for key in new - old),
    ]
    if before and place(before.record) != place(record):
        changes.append(Change(f"summary/{place(before.record)}", None))
    if not before or _seating(before.record) != _seating(record):
        changes += [Change(f"player/{id}", name) for id, name in _seating(record)]
    return changes


def removing(stored: Stored) -> list[Change]:
    record = stored.record
    return [
        Change(game_key(record.id), None, stored.revision),
        *(Change(key, None) for key in (f"summary/{place(record)}", *_finders(record))),
    ]


def stored_game(row: Row) -> Stored:
    try:
        record = record_from_json(parse_json(row.text))
        return Stored(record, replay(record), row.revision)
    except PegboardError as error:
        raise DamagedGameError(f"A saved game cannot be opened, and is kept. {error}") from error


class Archive:
    def __init__(self, store: Store) -> None:
        self.store = store

    async def game(self, game_id: str) -> Stored | None:
        [row] = await self.store.read([game_key(game_id)])
        return stored_game(row) if row else None

    async def summaries(
        self, *, limit: int | None = None, player: str | None = None, match: str | None = None
    ) -> list[Summary]:
        """Newest first: all of them, one player's, or one match's."""
        prefix = f"match/{match}/" if match else f"plays/{player}/" if player else "summary/"
        rows: Iterable[Row | None]
        rows = found = await self._under(prefix, limit)
        if match or player:
            rows = await self.store.read([f"summary/{row.key[len(prefix) :]}" for row in found])
        summaries = [
            await self._summary(row, finder.key) for row, finder in zip(rows, found, strict=True)
        ]
        return [summary for summary in summaries if summary]

    async def roster(self) -> Roster:
        """Everyone who is in at least one game."""
        names = {row.key.removeprefix("player/"): row.text for row in await self._under("player/")}
        return Roster(
            {id: name for id, name in names.items() if await self._under(f"plays/{id}/", 1)}
        )

    async def _under(self, prefix: str, limit: int | None = None) -> list[Row]:
        return await self.store.scan(prefix, prefix + "\x7f", limit)

    async def _summary(self, row: Row | None, key: str) -> Summary | None:
        """A summary that is missing or unreadable is worked out again from its record."""
        try:
            data = parse_json(row.text if row else "")
            if not isinstance(data, dict):
                raise UnreadableError("A summary is a JSON object.")
            return summary_from_json(data)
        except PegboardError:
            try:
                stored = await self.game(key.rpartition("/")[2])
            except DamagedGameError:
                return None
            return summarise(stored.record, stored.sheet) if stored else None


def _seating(record: Record) -> list[tuple[str, str]]:
    return list(zip(record.player_ids, record.players, strict=True))


def _finders(record: Record) -> set[str]:
    keys = {f"plays/{id}/{place(record)}" for id in record.player_ids}
    return keys | {f"match/{record.match.id}/{place(record)}"} if record.match else keys


def _dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
