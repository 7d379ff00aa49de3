"""The JSON of rows that merge between devices. The store and every file share it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from pegboard.formats.record import (
    FORMAT,
    checked_id,
    date_field,
    field,
    instant_field,
    list_field,
    record_from_json,
    record_to_json,
)
from pegboard.history.merging import Copy, Json, Versions, is_deletion
from pegboard.history.opening import OpeningTally
from pegboard.history.players import Names
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError, UnreadableError
from pegboard.rules.options import clean_name
from pegboard.rules.record import LONGEST_NOTE, Record

# Comparing copies takes time by their square. It would take this many devices to disagree so.
MOST_COPIES = 50
_LONGEST_PLACE = 40

# Refuses a bad value, and gives a good one in its one spelling.
Clean = Callable[[Json], Json]


def game_value(record: Record) -> Json:
    """All of a game that merges as one. Names and the note have rows of their own."""
    apart = ("format", "id", "players", "updated", "note")
    return {key: part for key, part in record_to_json(record).items() if key not in apart}


def game_record(game_id: str, value: Json) -> Record:
    """With seat numbers for names."""
    seats = [str(seat) for seat in range(1, len(field(value, "player_ids", list)) + 1)]
    record = record_from_json(value | {"format": FORMAT, "id": game_id, "players": seats})
    if not record.date and record.scores is None:
        raise UnreadableError(tr('"date" is missing.'))
    return record


def deletion_of(value: Json) -> Json:
    """The mark of a deleted game says only whom it concerns."""
    return {"deleted": True, "player_ids": [*map(checked_id, list_field(value, "player_ids", str))]}


def clean_game(value: Json) -> Json:
    return deletion_of(value) if is_deletion(value) else game_value(game_record("", value))


def clean_note(value: Json) -> Json:
    text = field(value, "text", str)
    if len(text) > LONGEST_NOTE:
        raise IllegalError(tr("A note can be {most:,} characters at most.", most=LONGEST_NOTE))
    return {"text": text}


def notes_in(versions: Versions) -> list[str]:
    """Two that conflict are both shown, the earlier first."""
    return [value["text"] for value in reversed(versions.values) if value["text"]]


def names_value(name: str, former: Iterable[str] = ()) -> Json:
    return {"name": name, "former": [old for old in dict.fromkeys(former) if old != name]}


def clean_names(value: Json) -> Json:
    former = list_field(value, "former", str)
    return names_value(clean_name(field(value, "name", str)), map(clean_name, former))


def names_in(versions: Versions) -> Names:
    """A name that lost to another device's is a former name too.

    What was replaced is left out, since devices differ in that and must agree on these.
    """
    values = versions.values
    name, *former = dict.fromkeys(n for value in values for n in (value["name"], *value["former"]))
    return Names(name, tuple(former))


def clean_merge(value: Json) -> Json:
    """An empty id is a merge that was split."""
    into = field(value, "into", str)
    return {"into": into and checked_id(into)}


def tally_value(tally: OpeningTally) -> Json:
    return {"player_ids": list(tally.player_ids), "wins": list(tally.wins)} | _filled(
        skunks=list(tally.skunks), date=tally.date, since=tally.since, through=tally.through
    )


def tally_in(value: Json) -> OpeningTally:
    return OpeningTally(
        tuple(map(checked_id, list_field(value, "player_ids", str))),
        list_field(value, "wins", int),
        list_field(value, "skunks", int),
        date_field(value),
        field(value, "since", int, 0),
        field(value, "through", str, "")[:_LONGEST_PLACE],
    )


def clean_tally(value: Json) -> Json:
    return deletion_of(value) if is_deletion(value) else tally_value(tally_in(value))


def versions_to_json(versions: Versions) -> Json:
    first, *others = map(_copy_to_json, versions.copies)
    return first | _filled(others=others, replaced=list(versions.replaced))


def versions_from_json(data: Json, clean: Clean) -> Versions:
    copies = (data, *list_field(data, "others", dict))
    _check_count(len(copies))
    replaced = [clean(value) for value in list_field(data, "replaced", dict)]
    return Versions(
        tuple(_copy_from_json(copy, clean) for copy in copies),
        tuple(value for value in replaced if not is_deletion(value)),
    )


def check_copies(versions: Versions) -> Versions:
    """Refuses what could not be read back, as it is or after a change."""
    _check_count(len(versions.copies))
    _check_count(len({root for copy in versions.copies for root in copy.roots}))
    return versions


def _check_count(copies: int) -> None:
    if copies > MOST_COPIES:
        raise UnreadableError(tr("It has more than {most} versions.", most=MOST_COPIES))


def _copy_to_json(copy: Copy) -> Json:
    counters, origins = dict(copy.counters), list(copy.origins)
    return {"value": copy.value} | _filled(updated=copy.updated, counters=counters, origins=origins)


def _copy_from_json(data: Json, clean: Clean) -> Copy:
    written = field(data, "counters", dict, {})
    counters = {checked_id(device): field(written, device, int) for device in written}
    origins = list_field(data, "origins", str)
    _check_count(len(origins))
    if min(counters.values(), default=1) < 1 or not all(map(str.isascii, origins)):
        raise UnreadableError(tr("Its version is damaged."))
    copy = Copy(clean(field(data, "value", dict)), instant_field(data, "updated"), counters)
    return replace(copy, origins=origins) if counters else copy


def _filled(**parts: object) -> Json:
    return {key: part for key, part in parts.items() if part}
