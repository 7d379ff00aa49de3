"""Who the players in an imported file are, among those already here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from pegboard.formats.limits import check_players
from pegboard.history.players import Player, Roster
from pegboard.history.summary import Summary
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import name_key
from pegboard.rules.record import Record


class Newcomers:
    """A player is known by id, or else by name, or else by their seat in games on both sides.

    The last recognises someone who has been renamed or merged here since an earlier import.
    """

    def __init__(
        self, roster: Roster, records: Iterable[Record], here: Mapping[str, Summary]
    ) -> None:
        self._roster = roster
        self._known = set(roster.players)
        self._players: dict[Player, Player] = {}
        self._sat_as: defaultdict[str, set[str]] = defaultdict(set)
        for record in records:
            twin = here.get(record.id)
            if twin and len(twin.players) == len(record.players):
                for name, id in zip(record.players, twin.player_ids, strict=True):
                    self._sat_as[name_key(name)].add(id)

    def seated(self, record: Record) -> Record:
        """The record, with the ids and names that its players have here."""
        players = [self._player(seat) for seat in _seats(record)]
        for player in players:
            if players.count(player) > 1:
                raise IllegalError(
                    f"Two of {', '.join(record.players)}, who played on {record.date}, are both "
                    f"{player.name} here. Rename {player.name}, then import again."
                )
        ids, names = zip(*players, strict=True)
        return replace(record, players=names, player_ids=ids)

    def is_new(self, player: Player) -> bool:
        return player not in self._known

    @property
    def renamed(self) -> dict[str, str]:
        """Names in the file, with the different names that those players have here."""
        pairs = self._players.items()
        return {a.name: b.name for a, b in pairs if name_key(a.name) != name_key(b.name)}

    def _player(self, theirs: Player) -> Player:
        if theirs not in self._players:
            roster, sat_as = self._roster, self._sat_as[name_key(theirs.name)]
            same_seat = roster.with_id(min(sat_as)) if len(sat_as) == 1 else None
            found = roster.with_id(theirs.id) or roster.find(theirs.name) or same_seat
            self._players[theirs] = found or roster.adopt(*theirs)
            check_players(len(roster) - len(self._known))
        return self._players[theirs]


def _seats(record: Record) -> Iterator[Player]:
    return map(Player, record.player_ids or [""] * len(record.players), record.players)
