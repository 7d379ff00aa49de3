"""Games, summaries and players, laid out as rows of a store.

game/ID                      the record, which is the only truth
summary/DATE/STARTED/ID      its summary, in the order that games were played
match/MATCH/DATE/STARTED/ID  empty: finds a match's summaries
plays/PLAYER/DATE/STARTED/ID empty: finds a player's summaries
player/ID                    a player's name
unsaved/ID                   when a finished game changed, if that was since the last backup
standing/MATCH               how a long match stood before one of its games
moved/MATCH/DATE/STARTED/ID  empty: a result that has changed since that standing was kept
table                        the id of the game on the table
settings                     see `table.settings`
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from pegboard.formats.record import parse_json, record_from_json, record_to_json
from pegboard.history.summary import Summary, summarise, summary_to_json
from pegboard.rules.errors import PegboardError, UnreadableError
from pegboard.rules.record import Record, ScoreSheet, replay
from pegboard.store.base import Change, Row, StoreError

TABLE = "table"
# Sorts after every character of a key.
END = "\x7f"


class DamagedGameError(StoreError):
    """One game cannot be read. Its row is left as it is."""


class Stored(NamedTuple):
    record: Record
    sheet: ScoreSheet
    revision: int


def game_key(game_id: str) -> str:
    return f"game/{game_id}"


def unsaved_key(game_id: str) -> str:
    return f"unsaved/{game_id}"


def id_in(key: str) -> str:
    return key.rpartition("/")[2]


def place(game: Record | Summary) -> str:
    """Sorts games from oldest to newest."""
    return f"{game.date}/{game.started}/{game.id}"


def saving(record: Record, sheet: ScoreSheet, before: Stored | None) -> list[Change]:
    """The changes that store a game, on top of the version it builds on."""
    old = _finders(before.record) if before else set()
    new = _finders(record)
    changes = [
        Change(game_key(record.id), dump(record_to_json(record)), before.revision if before else 0),
        Change(f"summary/{place(record)}", dump(summary_to_json(summarise(record, sheet)))),
        *(Change(key, None) for key in old - new),
        *(Change(key, "") for key in new - old),
    ]
    if before and place(before.record) != place(record):
        changes.append(Change(f"summary/{place(before.record)}", None))
    if not before or _seating(before.record) != _seating(record):
        changes += [Change(f"player/{id}", name) for id, name in _seating(record)]
    was = _result(before.record, before.sheet) if before else None
    result = _result(record, sheet)
    if before and was and was != result:
        changes += _result_moved(before.record)
    if result and was != result:
        changes += _result_moved(record)
    if was or result:
        # Each write makes the mark differ, so a backup that was under way does not clear it.
        changes.append(Change(unsaved_key(record.id), record.updated if result else None))
    return changes


def removing(stored: Stored) -> list[Change]:
    record = stored.record
    return [
        Change(game_key(record.id), None, stored.revision),
        *(Change(key, None) for key in (f"summary/{place(record)}", *_finders(record))),
        Change(unsaved_key(record.id), None),
        *_result_moved(record),
    ]


def removing_rows(rows: Sequence[Row]) -> list[Change]:
    """For a damaged game, whose record cannot say which rows are its own."""
    return [*(Change(row.key, None, row.revision) for row in rows), *_matches_moved(rows)]


def restoring_rows(rows: Sequence[Row]) -> list[Change]:
    return [*(Change(row.key, row.text, 0) for row in rows), *_matches_moved(rows)]


def stored_game(row: Row) -> Stored:
    try:
        record = record_from_json(parse_json(row.text))
        if game_key(record.id) != row.key or not (record.date and record.player_ids):
            raise UnreadableError("It has lost its id, its date or its players.")
        return Stored(record, replay(record), row.revision)
    except PegboardError as error:
        raise DamagedGameError(f"A saved game cannot be opened, and is kept. {error}") from error


def dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _seating(record: Record) -> list[tuple[str, str]]:
    return list(zip(record.player_ids, record.players, strict=True))


def _finders(game: Record) -> set[str]:
    keys = {f"plays/{id}/{place(game)}" for id in game.player_ids}
    return keys | {f"match/{game.match.id}/{place(game)}"} if game.match else keys


def _matches_moved(rows: Sequence[Row]) -> list[Change]:
    keys = (row.key for row in rows if row.key.startswith("match/"))
    return [Change(f"moved/{key.removeprefix('match/')}", "") for key in keys]


def _result(game: Record, sheet: ScoreSheet) -> tuple[object, ...] | None:
    """All that a game adds to a match. A new note or name leaves it as it was."""
    if sheet.game.winner is None:
        return None
    return place(game), game.match, game.rules, sheet.game.scores


def _result_moved(game: Record) -> list[Change]:
    return [Change(f"moved/{game.match.id}/{place(game)}", "")] if game.match else []
