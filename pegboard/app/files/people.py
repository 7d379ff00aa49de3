"""What a file does to the players here: renames, merges, splits and newcomers."""

from collections.abc import Collection, Iterator
from itertools import permutations

from pegboard.app.files.matching import Person
from pegboard.app.files.plan import Plan
from pegboard.app.files.reading import Incoming
from pegboard.formats.versions import check_copies, names_value
from pegboard.history.merging import Copy, Versions
from pegboard.history.players import Roster
from pegboard.i18n import tr
from pegboard.rules.options import name_key
from pegboard.store.items import Item
from pegboard.store.layout import MERGE, PLAYER
from pegboard.store.transaction import Transaction


async def merge_row(draft: Transaction, item: Item, theirs: Versions) -> Versions:
    """Any row but a game's."""
    merged = check_copies(item.versions.merged(theirs)) if theirs.copies else item.versions
    if merged != item.versions:
        await draft.put(item, Item(item.key, merged))
    return merged


async def take_players(draft: Transaction, file: Incoming) -> Roster:
    """Gives the players as they would be with the file's names and merges."""
    for prefix, rows in ((PLAYER, file.extras.players), (MERGE, file.extras.merges)):
        for item in await draft.archive.items([prefix + id for id in rows]):
            await merge_row(draft, item, rows[item.id])
    return await _drafted_roster(draft, file)


async def enrol(plan: Plan, file: Incoming, needed: Collection[Person], before: Roster) -> None:
    """Those who are `needed` sit in games that are taken in."""
    draft = plan.draft
    for person in plan.people:
        here = person.player
        # Format 1 has its names only in its games, and they too can repair a damaged row.
        repairs = person.known_by == "id" and not file.extras.players
        if person not in needed and not repairs:
            continue
        own = person.id or here.id
        if not (await draft.drafted(PLAYER + own))[1].versions.copies:
            plain = Versions((Copy(names_value(person.name)),))
            await merge_row(draft, await draft.item(PLAYER + own), plain)
        if person.known_by == "id":
            continue
        if not person.known_by:
            plan.new_players.add(here.name)
        if own != here.id:
            await draft.change_again(MERGE + own, {"into": here.id})
        elif here.name != person.name and not person.known_by:
            await draft.change_again(PLAYER + own, names_value(here.name))
    after = await _drafted_roster(draft, file)
    plan.notes += _changes(before, after)
    for person in plan.people:
        ours = after.player(person.player.id).name
        if person.known_by and name_key(ours) != name_key(person.name):
            same = tr("{theirs} in the file is {ours} here.", theirs=person.name, ours=ours)
            plan.notes.append(same)


def _changes(before: Roster, after: Roster) -> Iterator[str]:
    for id, old in before.players:
        leader, new = after.player(id)
        if before.resolve(leader) != id and before.plays(leader):
            yield tr("{one} is merged into {other}.", one=old, other=before.player(leader).name)
        elif new != old:
            yield tr("{old} is renamed {new}.", old=old, new=new)
        for other in before.ids_of(id):
            if after.resolve(other) != leader:
                yield tr("{one} is split from {other}.", one=after.player(other).name, other=new)


async def _drafted_roster(draft: Transaction, file: Incoming) -> Roster:
    tables = {game.record.player_ids for game in file.games}
    met = {pair for ids in tables for pair in permutations(ids, 2)}
    return await draft.roster(met)
