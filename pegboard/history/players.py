"""Everyone who has played. Games know players by id alone, and names are looked up here."""

import uuid
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from pegboard.i18n import tr
from pegboard.rules.options import LONGEST_NAME, name_key


class Player(NamedTuple):
    id: str
    name: str


class Names(NamedTuple):
    name: str
    former: tuple[str, ...] = ()


def new_id() -> str:
    return uuid.uuid4().hex[:16]


class Roster:
    """A merge leaves every game as it is, and only points one id at another."""

    def __init__(
        self,
        names: Mapping[str, Names],
        playing: Collection[str] = (),
        merges: Mapping[str, str] | None = None,
        met: Iterable[tuple[str, str]] = (),
    ) -> None:
        """`playing` are the ids that have games, and `met` the pairs who sat at one table."""
        self.names, self.merges = names, merges or {}
        self._leader: dict[str, str] = {}
        self._ids: dict[str, list[str]] = {}
        self._apply_merges(list(met))
        self._playing = {self.resolve(id) for id in playing}
        leaders = {self.resolve(id) for id in names} | self._playing
        ids = sorted(leaders, key=lambda id: (id not in self._playing, id))
        self._shown = dict(zip(ids, _told_apart([*map(self.own_name, ids)]), strict=True))
        self._by_name = {name_key(name): Player(id, name) for id, name in self._shown.items()}

    def _apply_merges(self, met: list[tuple[str, str]]) -> None:
        """In a fixed order, so that every device passes over the same ones."""
        for id, into in sorted(self.merges.items()):
            ours, theirs = self.ids_of(id), self.ids_of(into)
            both = {*ours, *theirs}
            if id not in theirs and not any(a in both and b in both for a, b in met):
                leader = self.resolve(into)
                self._ids[leader] = [*theirs, *ours]
                self._leader |= dict.fromkeys(ours, leader)

    def __len__(self) -> int:
        return len(self._playing)

    @property
    def players(self) -> list[Player]:
        """Those who are in at least one game."""
        return [player for _, player in sorted(self._by_name.items()) if self.plays(player.id)]

    def plays(self, id: str) -> bool:
        return self.resolve(id) in self._playing

    def resolve(self, id: str) -> str:
        return self._leader.get(id, id)

    def ids_of(self, id: str) -> list[str]:
        """A player's id, then those of everyone merged into them."""
        return self._ids.get(self.resolve(id), [id])

    def player(self, id: str) -> Player:
        id = self.resolve(id)
        return Player(id, self._shown.get(id) or self.own_name(id))

    def own_name(self, id: str) -> str:
        """Whatever merges there are. A damaged row has lost it."""
        return self.names[id].name if id in self.names else tr("Player {id}", id=id[:8])

    def seated(self, ids: Sequence[str]) -> tuple[str, ...]:
        """The names at one table."""
        names = [self.player(id).name for id in ids]
        # A deleted game may seat two who have been merged since.
        clash = len(set(names)) < len(names)
        return tuple(_told_apart([*map(self.own_name, ids)]) if clash else names)

    def find(self, name: str, unlisted: bool = False) -> Player | None:
        """Whatever the case and spaces. `unlisted` looks among those with no games too."""
        player = self._by_name.get(name_key(name))
        return player if player and (unlisted or self.plays(player.id)) else None

    def find_formerly(self, name: str) -> Player | None:
        """The one player who was renamed, or merged, from this name."""
        found = [p for p in self.players if name_key(name) in map(name_key, self.all_names(p.id))]
        return found[0] if len(found) == 1 else None

    def all_names(self, id: str) -> list[str]:
        known = [self.names[each] for each in self.ids_of(id) if each in self.names]
        return [name for names in known for name in (names.name, *names.former)]


def _told_apart(names: Sequence[str]) -> list[str]:
    """Two devices can give two people one name. Until one is renamed, the second has a number."""
    taken, result = set(map(name_key, names)), []
    seen: set[str] = set()
    for name in names:
        shown, number = name, 1
        while name_key(shown) in (seen if shown is name else taken):
            number += 1
            shown = f"{name[: LONGEST_NAME - 7]} ({number})"
        seen.add(name_key(shown))
        taken.add(name_key(shown))
        result.append(shown)
    return result
