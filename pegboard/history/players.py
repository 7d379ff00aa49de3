"""Everyone who has played. Letter case and stray spaces do not make a new player."""

import uuid
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pegboard.rules.options import clean_name, name_key


class Player(NamedTuple):
    id: str
    name: str


def new_id() -> str:
    return uuid.uuid4().hex[:16]


class Roster:
    def __init__(self, names_by_id: Mapping[str, str]) -> None:
        self._by_key = {name_key(name): Player(id, name) for id, name in names_by_id.items()}
        self._by_id = {player.id: player for player in self._by_key.values()}

    def __len__(self) -> int:
        return len(self._by_key)

    @property
    def players(self) -> list[Player]:
        return [player for _, player in sorted(self._by_key.items())]

    def find(self, name: str) -> Player | None:
        return self._by_key.get(name_key(name))

    def enrol(self, names: Iterable[str]) -> list[Player]:
        """The player for each name, new if nobody is called that yet."""
        return [self.adopt("", name) for name in map(clean_name, names)]

    def with_id(self, id: str) -> Player | None:
        return self._by_id.get(id)

    def adopt(self, id: str, name: str) -> Player:
        """The player with this id, or else this name, or else a new one with both."""
        player = self.with_id(id) or self.find(name) or Player(id or new_id(), name)
        self._by_key[name_key(player.name)] = self._by_id[player.id] = player
        return player
