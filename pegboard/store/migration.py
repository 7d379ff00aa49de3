"""From format 1's rows to today's, in one write.

By now the store has kept a copy of the old rows, and has shut the old release out.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from pegboard.formats.backup import plain_note
from pegboard.formats.record import checked_id, list_field, record_from_json
from pegboard.formats.versions import clean_note, game_value, names_value
from pegboard.history.merging import Copy, Versions
from pegboard.rules.errors import PegboardError
from pegboard.rules.options import clean_name
from pegboard.rules.record import Record
from pegboard.store.archive import Archive
from pegboard.store.base import Change, ConflictError, Row
from pegboard.store.items import Item
from pegboard.store.layout import (
    GAME,
    MET,
    NOTE,
    PLAYER,
    SUMMARY,
    dump,
    id_in,
    listing_keys,
    met_prefix,
    object_in,
    place,
)

FORMAT = "format"


async def migrate(archive: Archive) -> None:
    if (await archive.store.read([FORMAT]))[0]:
        return
    summaries = {row.key: row async for row in archive.rows(SUMMARY)}
    changes = [Change(FORMAT, "2", 0)]
    players: dict[str, Copy] = {}
    async for row in archive.rows(GAME):
        # A damaged game stays exactly as it is.
        with suppress(PegboardError):
            record = record_from_json(object_in(row))
            if record.id == id_in(row.key) and record.date and record.player_ids:
                changes += _game(record, summaries.pop(SUMMARY + place(record), None))
                for id, name in zip(record.player_ids, record.players, strict=True):
                    if id not in players or players[id].updated < record.updated:
                        players[id] = Copy(names_value(name), record.updated)
    for row in summaries.values():
        changes += _damaged_game(row)
    for row in await archive.under(PLAYER):
        with suppress(PegboardError):
            id = id_in(row.key)
            updated = players[id].updated if id in players else ""
            players[id] = Copy(names_value(clean_name(row.text)), updated)
    changes += [_saved(PLAYER + id, Versions((copy,))) for id, copy in players.items()]
    with suppress(ConflictError):  # Another tab has just done the same.
        await archive.store.write(changes)


def _game(record: Record, summary: Row | None) -> Iterator[Change]:
    yield _saved(GAME + record.id, Versions((Copy(game_value(record), record.updated),)))
    if record.note:
        yield _saved(NOTE + record.id, plain_note(record.note))
    yield from (Change(key, "") for key in listing_keys(record) if key.startswith(MET))
    if summary:
        yield _summary(summary, unplayed=record.scores is None and not record.events)


def _damaged_game(summary: Row) -> Iterator[Change]:
    """Its result and its note may still be whole in its summary, and go on being shown."""
    with suppress(PegboardError):
        data = object_in(summary)
        note = clean_note({"text": data.get("note")})["text"]
        ids = [*map(checked_id, list_field(data, "player_ids", str))]
        at = summary.key.removeprefix(SUMMARY)
        yield _summary(summary, unplayed=False)
        yield from (Change(met_prefix(*pair) + at, "") for pair in combinations(ids, 2))
        if note:
            yield _saved(NOTE + id_in(at), plain_note(note))


def _summary(row: Row, unplayed: bool) -> Change:
    data = {key: part for key, part in object_in(row).items() if key not in ("players", "note")}
    return Change(row.key, dump(data | {"unplayed": unplayed}))


def _saved(key: str, versions: Versions) -> Change:
    return Change(key, Item(key, versions).text)
