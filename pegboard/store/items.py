"""A row that merges between devices, as it is held while it is read or changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from pegboard.formats import record as form
from pegboard.formats import versions as values
from pegboard.history.merging import Json, Versions, digest
from pegboard.history.players import Roster
from pegboard.history.summary import Summary, summarise
from pegboard.i18n import tr
from pegboard.rules.errors import PegboardError
from pegboard.rules.record import Record, ScoreSheet, replay
from pegboard.store.base import Row, StoreError
from pegboard.store.layout import GAME, MERGE, NOTE, PLAYER, TALLY, dump, id_in, object_in

_CLEAN: dict[str, values.Clean] = {
    GAME: values.clean_game,
    NOTE: values.clean_note,
    PLAYER: values.clean_names,
    MERGE: values.clean_merge,
    TALLY: values.clean_tally,
}


class DamagedGameError(StoreError):
    """One game cannot be read. Its row is left as it is."""

    def __init__(self) -> None:
        super().__init__(tr("A saved game cannot be opened, and is kept."))


@dataclass(frozen=True)
class Item:
    key: str
    versions: Versions = Versions()  # noqa: RUF009 (frozen)
    # Of the row in the store, which is 0 if there is none.
    revision: int = 0
    # For a game, the journal entries that Undo and Redo at the table would use.
    undo: int = 0
    redo: int = 0
    # The text, by key, of a row that cannot be read and of the rows that list it.
    damaged: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, key: str, row: Row | None) -> "Item":
        if row is None:
            return cls(key)
        try:
            return cls.from_json(key, object_in(row), row.revision)
        except PegboardError:
            return cls(key, revision=row.revision, damaged={key: row.text})

    @classmethod
    def from_json(cls, key: str, data: Json, revision: int = 0) -> "Item":
        damaged = form.field(data, "damaged", dict, {})
        texts = {key: form.field(damaged, key, str) for key in damaged}
        if texts and "value" not in data:
            return cls(key, revision=revision, damaged=texts)
        versions = values.versions_from_json(data, _CLEAN[key.removesuffix(id_in(key))])
        undo, redo = (form.field(data, name, int, 0) for name in ("undo", "redo"))
        return cls(key, versions, revision, undo, redo, texts)

    def to_json(self) -> Json:
        own = {"undo": self.undo, "redo": self.redo, "damaged": self.damaged}
        shared = values.versions_to_json(self.versions) if self.versions.copies else {}
        return shared | {name: part for name, part in own.items() if part}

    @property
    def text(self) -> str | None:
        return dump(self.to_json()) if self.versions.copies else self.damaged.get(self.key)

    @property
    def id(self) -> str:
        return id_in(self.key)

    @property
    def is_damaged(self) -> bool:
        return bool(self.damaged) and not self.versions.copies

    @property
    def shown(self) -> list[Json]:
        """What a player sees of it. Notes that conflict are all shown."""
        return self.versions.values[: None if self.key.startswith(NOTE) else 1]

    @property
    def fingerprint(self) -> str:
        return digest(self.shown)

    @cached_property
    def record(self) -> Record | None:
        """Of a game that is neither deleted nor damaged, with seat numbers for names."""
        value = self.versions.value
        return values.game_record(self.id, value) if value else None


@dataclass(frozen=True)
class SavedGame:
    """A game, opened. Its record has today's names, and the ids that it was saved with."""

    item: Item
    record: Record
    sheet: ScoreSheet
    # By seat, after any merges.
    player_ids: tuple[str, ...]
    note: str = ""

    @classmethod
    def of(cls, item: Item, value: Json, roster: Roster, note: str = "") -> "SavedGame":
        bare = values.game_record(item.id, value)
        names, updated = roster.seated(bare.player_ids), item.versions.copies[0].updated
        record = replace(bare, players=names, updated=updated)
        try:
            sheet = replay(record)
        except PegboardError as error:
            raise DamagedGameError from error
        return cls(item, record, sheet, tuple(map(roster.resolve, record.player_ids)), note)

    @cached_property
    def summary(self) -> Summary:
        summary = summarise(self.record, self.sheet)
        return replace(summary, player_ids=self.player_ids, note=self.note)
