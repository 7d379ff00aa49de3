"""A file of games: a full backup, or the games that one player sends to another."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from pegboard.formats import record as form
from pegboard.formats.limits import (
    FIRST_YEAR,
    MOST_GAMES,
    MOST_IDS,
    MOST_PLAYERS,
    check_games,
)
from pegboard.formats.versions import (
    MOST_COPIES,
    Clean,
    check_copies,
    clean_game,
    clean_merge,
    clean_names,
    clean_note,
    clean_tally,
    game_value,
    notes_in,
    versions_from_json,
    versions_to_json,
)
from pegboard.history.merging import Copy, Json, Versions
from pegboard.i18n import tr
from pegboard.rules.errors import PegboardError, UnreadableError, quoted
from pegboard.rules.record import Record

FORMAT = 2


class SteadyIds:
    """Ids for games that have none. A file gives the same ones each time that it is read."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next(self, *facts: object) -> str:
        text = json.dumps(facts)
        self._seen[text] += 1
        return hashlib.sha256(f"{text}{self._seen[text]}".encode()).hexdigest()[:16]


class FileGame(NamedTuple):
    record: Record
    # None where the file says nothing of versions, as in format 1.
    versions: Versions | None = None
    note: Versions = Versions()

    def versions_as(self, record: Record) -> Versions:
        """`record` is its own, once it has its players' ids."""
        return self.versions or Versions((Copy(game_value(record), record.updated),))


class Letter(NamedTuple):
    """One sent file's place among those that one device has sent one player."""

    series: str
    number: int
    # It holds all their games, so no earlier one is needed.
    whole: bool


@dataclass(frozen=True)
class Extras:
    """What a file holds besides its games. Each is by id."""

    # Sent by another player, so that its deletions apply. A backup never deletes.
    sent: bool = False
    players: Mapping[str, Versions] = field(default_factory=dict)
    merges: Mapping[str, Versions] = field(default_factory=dict)
    deleted: Mapping[str, Versions] = field(default_factory=dict)
    settings: Json = field(default_factory=dict)
    tallies: Mapping[str, Versions] = field(default_factory=dict)
    # The id of the player whom it was sent to.
    to: str = ""
    letter: Letter | None = None


@dataclass(frozen=True)
class Backup:
    lines: list[object]
    extras: Extras
    format: int
    # How many games could not be opened when the backup was made. Their text is in the file.
    damaged: int
    # It has a checksum, which its contents no longer match.
    altered: bool = False

    def games(self) -> Iterator[FileGame]:
        """The first unreadable game is refused by its number. The rules are not yet tried."""
        numbers: dict[str, int] = {}
        ids = SteadyIds()
        for number, data in enumerate(self.lines, 1):
            with game_number(number):
                record = _dated(form.record_from_json(data), self.format)
                if not record.id:
                    record = replace(record, id=ids.next(form.record_to_json(record)))
                first = numbers.setdefault(record.id, number)
                if first != number:
                    raise UnreadableError(tr("It has the same id as game {first}.", first=first))
                assert isinstance(data, dict)
                game = FileGame(record, _versions(record, data), _note(record, data))
            yield game


@contextmanager
def game_number(number: int) -> Iterator[None]:
    """Makes a refusal say which of a file's games it is about."""
    try:
        yield
    except PegboardError as error:
        raise type(error)(tr("Game {number}: {problem}", number=number, problem=error)) from error


def backup_from_json(data: object) -> Backup:
    if not isinstance(data, dict) or ("games" not in data and "pegboard" not in data):
        raise UnreadableError(tr('This is not a Pegboard backup: it has no list of "games".'))
    form.check_format(data, FORMAT, "backup")
    games = form.field(data, "games", list)
    check_games(len(games))
    extras = Extras(
        data.get("pegboard") == "games",
        _section(data, "player_names", clean_names, MOST_IDS),
        _section(data, "merges", clean_merge, MOST_PLAYERS),
        _section(data, "deleted", _clean_deletion, MOST_GAMES),
        form.field(data, "settings", dict, {}),
        _section(data, "tallies", clean_tally, MOST_PLAYERS),
        form.field(data, "to", str, "") and form.checked_id(data["to"]),
        _letter(form.field(data, "letter", dict, {})),
    )
    damaged, checksum = len(form.field(data, "damaged", list, [])), data.get("checksum")
    rest = {key: part for key, part in data.items() if key not in ("games", "checksum")}
    altered = checksum is not None and checksum != _checksum(rest, games)
    return Backup(games, extras, data["format"], damaged, altered)


def backup_line(game: FileGame) -> str:
    """The record as format 1 has it, and beside that what merging needs."""
    notes = notes_in(game.note)
    data = form.record_to_json(replace(game.record, note=notes[-1] if notes else ""))
    if game.versions:
        versions = versions_to_json(game.versions)
        if rest := {key: part for key, part in versions.items() if key not in ("value", "updated")}:
            data["versions"] = rest
    if game.note != plain_note(data.get("note", "")):
        data["note_versions"] = versions_to_json(game.note)
    return _line(data)


def format_for(game: Record) -> int:
    """The oldest in which a file can hold it."""
    new_match = game.match is not None and game.match.kind in ("legs", "card")
    return 2 if new_match or game.winner is not None or not game.date else 1


def write_backup(
    lines: Iterable[str], saved: str, extras: Extras, damaged: Mapping[str, str], format: int = 1
) -> bytes:
    """One game a line, so that a person can find their way in it. `damaged` is text by id, and
    `format` is what the games need."""
    head = {
        "pegboard": "games" if extras.sent else "backup",
        # A format-1 reader passes over the keys it does not know, but must not miss a deletion.
        "format": FORMAT if extras.sent and extras.deleted else format,
        "saved": saved,
        "settings": extras.settings,
    }
    head |= {"to": extras.to} if extras.to else {}
    head |= {"letter": extras.letter._asdict()} if extras.letter else {}
    sections = {"player_names": extras.players, "merges": extras.merges, "deleted": extras.deleted}
    sections |= {"tallies": extras.tallies} if extras.tallies else {}
    tail = {
        **{key: {id: versions_to_json(rows[id]) for id in rows} for key, rows in sections.items()},
        "damaged": [{"id": id, "text": text} for id, text in damaged.items()],
    }
    lines = list(lines)
    if not extras.sent:
        head["checksum"] = _checksum(head | tail, map(json.loads, lines))
    games = ",\n".join(lines)
    return f'{_line(head)[:-1]},\n"games":[\n{games}\n],\n{_line(tail)[1:]}\n'.encode()


def plain_note(text: str) -> Versions:
    """A note from format 1, or from a spreadsheet."""
    return Versions((Copy({"text": text}),) if text else ())


def _checksum(rest: Json, games: Iterable[object]) -> str:
    """Of the values, so that saving the file with other spacing or line ends does not break it."""
    checksum = hashlib.sha256()
    for part in chain([rest], games):
        checksum.update(json.dumps(part, sort_keys=True, separators=(",", ":")).encode())
    return checksum.hexdigest()


def _letter(data: Json) -> Letter | None:
    if not data:
        return None
    series, number = (
        form.checked_id(form.field(data, "series", str)),
        form.field(data, "number", int),
    )
    return Letter(series, number, form.field(data, "whole", bool, False))


def _dated(record: Record, format: int) -> Record:
    if not record.date and (format < 2 or record.scores is None):
        raise UnreadableError(tr('"date" is missing.'))
    if "" < record.date < str(FIRST_YEAR):
        problem = tr("Its date, {date}, is before {year}.", date=record.date, year=FIRST_YEAR)
        raise UnreadableError(problem)
    return record


def _versions(record: Record, data: Json) -> Versions | None:
    if not (written := form.field(data, "versions", dict, {})):
        return None
    first = {"value": game_value(record), "updated": record.updated}
    return _read_versions(written | first, clean_game)


def _note(record: Record, data: Json) -> Versions:
    written = form.field(data, "note_versions", dict, {})
    note = _read_versions(written, clean_note) if written else Versions()
    # Someone may have edited the plain note in the file.
    return note if record.note in ("", *notes_in(note)) else note.merged(plain_note(record.note))


def _read_versions(data: Json, clean: Clean) -> Versions:
    latest = form.field(data, "replaced", list, [])[-MOST_COPIES:]
    return check_copies(versions_from_json(data | {"replaced": latest}, clean))


def _clean_deletion(value: Json) -> Json:
    form.field(value, "deleted", bool)
    return clean_game(value)


def _section(data: Json, key: str, clean: Clean, most: int) -> dict[str, Versions]:
    rows, found = form.field(data, key, dict, {}), {}
    if len(rows) > most:
        raise UnreadableError(tr('"{key}" can hold {most:,} ids at most.', key=key, most=most))
    for id in rows:
        try:
            found[form.checked_id(id)] = _read_versions(form.field(rows, id, dict), clean)
        except PegboardError as error:
            problem = tr('{id} in "{key}": {problem}', id=quoted(id), key=key, problem=error)
            raise type(error)(problem) from error
    return found


def _line(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
