"""The full backup: every record as it is stored, in one JSON file."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from pegboard.formats.limits import FIRST_YEAR, check_games, check_size
from pegboard.formats.record import (
    Json,
    check_format,
    field,
    parse_json,
    record_from_json,
    record_to_json,
)
from pegboard.rules.errors import PegboardError, UnreadableError
from pegboard.rules.record import Record, ScoreSheet, replay

FORMAT = 1


class SteadyIds:
    """Ids for games that have none. A file gives the same ones each time that it is read."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next(self, *facts: object) -> str:
        text = json.dumps(facts)
        self._seen[text] += 1
        return hashlib.sha256(f"{text}{self._seen[text]}".encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Backup:
    games: list[object]
    settings: Json
    # How many games could not be opened when the backup was made. Their text is in the file.
    damaged: int

    def records(self) -> Iterator[Record]:
        """The first unreadable game is refused by its number. `checked` tries the rules."""
        numbers: dict[str, int] = {}
        ids = SteadyIds()
        for number, data in enumerate(self.games, 1):
            try:
                record = record_from_json(data)
                if not record.date:
                    raise UnreadableError('"date" is missing.')
                if record.date < str(FIRST_YEAR):
                    raise UnreadableError(f"Its date, {record.date}, is before {FIRST_YEAR}.")
                if not record.id:
                    record = replace(record, id=ids.next(record_to_json(record)))
                if numbers.setdefault(record.id, number) != number:
                    raise UnreadableError(f"It has the same id as game {numbers[record.id]}.")
            except PegboardError as error:
                raise type(error)(f"Game {number}: {error}") from error
            yield record


def checked(record: Record, number: int) -> ScoreSheet:
    """A backup's game, replayed, or a refusal that says which it is."""
    try:
        return replay(record)
    except PegboardError as error:
        raise type(error)(f"Game {number}: {error}") from error


def read_backup(content: bytes) -> Backup:
    check_size(len(content))
    data = parse_json(content)
    if not isinstance(data, dict) or ("games" not in data and "pegboard" not in data):
        raise UnreadableError('This is not a Pegboard backup: it has no list of "games".')
    check_format(data, FORMAT, "backup")
    games = field(data, "games", list)
    check_games(len(games))
    return Backup(games, field(data, "settings", dict, {}), len(field(data, "damaged", list, [])))


def backup_line(record: Record) -> str:
    return _line(record_to_json(record))


def write_backup(
    lines: Iterable[str], saved: str, settings: Json, damaged: Mapping[str, str]
) -> bytes:
    """One game a line, so that a person can find their way in it. `damaged` is text by id."""
    head = {"pegboard": "backup", "format": FORMAT, "saved": saved, "settings": settings}
    kept = [_line({"id": id, "text": text}) for id, text in damaged.items()]
    games, rest = ",\n".join(lines), ",\n".join(kept)
    return f'{_line(head)[:-1]},\n"games":[\n{games}\n],\n"damaged":[{rest}]}}\n'.encode()


def _line(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
