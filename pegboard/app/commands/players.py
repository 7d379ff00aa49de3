"""Renaming, merging and splitting players. None of them touches a game."""

from dataclasses import dataclass

from pegboard.app.app import App, Result
from pegboard.app.commands.scoring import name_taken
from pegboard.formats.versions import names_value
from pegboard.history.players import Player, Roster
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import clean_name
from pegboard.store.archive import Filter
from pegboard.store.base import ConflictError
from pegboard.store.layout import MERGE, PLAYER
from pegboard.store.transaction import Transaction
from pegboard.text.changes import describe_change
from pegboard.text.history import day


@dataclass(frozen=True)
class RenamePlayer:
    player_id: str
    name: str

    async def apply(self, app: App, change: Transaction) -> Result:
        roster = await app.archive.roster()
        player, name = _current(roster, self.player_id), clean_name(self.name)
        if name == roster.own_name(roster.named_by(player.id)) == player.name:
            return Result(message=tr("That is {name}’s name already.", name=name))
        if roster.find(name) not in (None, player):
            raise IllegalError(name_taken(name))
        await _rename(change, roster, roster.named_by(player.id), name)
        return _done(change, "rename", player.name, name)


@dataclass(frozen=True)
class MergePlayers:
    """One player's games become another's."""

    player_id: str
    into_id: str

    async def apply(self, app: App, change: Transaction) -> Result:
        roster = await app.archive.roster()
        player, into = _current(roster, self.player_id), _current(roster, self.into_id)
        if player == into:
            raise IllegalError(tr("Choose two different players to merge."))
        together = await app.archive.page(Filter(pair=(player.id, into.id)), 1)
        if together.games or together.damaged:
            raise IllegalError(
                tr(
                    "{one} and {other} were in the same game on {day}, so they are two people.",
                    one=player.name,
                    other=into.name,
                    day=day(together.games[0].date) if together.games else "?",
                )
            )
        tallies = (await app.archive.tallies()).values()
        if any({player.id, into.id} <= {*tally.player_ids} for tally in tallies):
            met = tr(
                "{one} has played with {other}, so they are two people.",
                one=player.name,
                other=into.name,
            )
            raise IllegalError(met)
        await change.change(await change.item(MERGE + player.id), {"into": into.id})
        # The one who is merged may once have had this name, and must not now pass on a later one.
        after = await change.roster()
        name = roster.own_name(roster.named_by(into.id))
        await _rename(change, roster, after.named_by(into.id), name)
        return _done(change, "merge", player.name, into.name)


@dataclass(frozen=True)
class SplitPlayer:
    """Someone who was merged by mistake gets back the games that were theirs before."""

    player_id: str
    name: str

    async def apply(self, app: App, change: Transaction) -> Result:
        roster, id, name = await app.archive.roster(), self.player_id, clean_name(self.name)
        leader = roster.player(id)
        if leader.id == id:
            raise ConflictError
        if roster.find(name):
            raise IllegalError(name_taken(name))
        # Two devices may each have merged one into the other.
        circular = roster.merges.get(leader.id) in roster.ids_of(id)
        for each in (id, *[leader.id] * circular):
            await change.change(await change.item(MERGE + each), {"into": ""})
        await _rename(change, roster, id, name)
        # The name that they went by together stays with the one who is left.
        after = await change.roster()
        if after.resolve(id) != after.resolve(leader.id):
            kept = roster.own_name(roster.named_by(leader.id))
            await _rename(change, roster, after.named_by(leader.id), kept)
        return _done(change, "split", leader.name, name)


def _current(roster: Roster, id: str) -> Player:
    if roster.resolve(id) != id or not roster.plays(id):
        raise ConflictError
    return roster.player(id)


async def _rename(change: Transaction, roster: Roster, id: str, name: str) -> None:
    old = roster.names.get(id)
    if old is None or old.name != name:
        former = (*old.former, old.name) if old else ()
        await change.change(await change.item(PLAYER + id), names_value(name, former))


def _done(change: Transaction, kind: str, old: str, new: str) -> Result:
    change.about = {"kind": kind, "old": old, "new": new}
    return Result(message=describe_change(change.about))
