"""Opening tallies in a file, and results in it that are older than a tally here."""

from collections.abc import Iterator

from pegboard.app.files.matching import Matching, Seating
from pegboard.app.files.people import merge_row
from pegboard.app.files.plan import Plan
from pegboard.formats.backup import Extras
from pegboard.formats.versions import names_in
from pegboard.history.merging import Versions
from pegboard.history.opening import OpeningTally
from pegboard.history.summary import sides_of
from pegboard.i18n import tr
from pegboard.rules.errors import UnreadableError
from pegboard.rules.options import side_names
from pegboard.store.archive import tallies_in
from pegboard.store.items import Item
from pegboard.store.layout import TALLY
from pegboard.text.game import score_line

Tallies = dict[frozenset[frozenset[str]], OpeningTally]


def seatings(extras: Extras) -> Iterator[Seating]:
    for ids in (row.value["player_ids"] for row in extras.tallies.values() if row.value):
        if not all(id in extras.players for id in ids):
            raise UnreadableError(tr("A tally in the file has a player with no name."))
        yield Seating(tuple(names_in(extras.players[id]).name for id in ids), tuple(ids))


async def not_in_the_file(plan: Plan, extras: Extras, matching: Matching) -> Tallies:
    """Those here. A file with a tally of its own has already been asked what that includes."""
    theirs = {
        frozenset(sides_of([*map(matching.resolve, seating.player_ids)]))
        for seating in seatings(extras)
    }
    ours = await plan.draft.archive.tallies()
    return {sides: tally for sides, tally in ours.items() if sides not in theirs}


async def take_tallies(plan: Plan, extras: Extras) -> None:
    draft = plan.draft
    for item in await draft.archive.items([TALLY + id for id in extras.tallies]):
        theirs = extras.tallies[item.id]
        if not extras.sent and theirs.deleted and item.versions.value:
            continue  # A backup never deletes.
        merged = await merge_row(draft, item, theirs)
        if not extras.sent and merged.deleted and theirs.value:
            back: Versions = merged.changed([theirs.value], draft.stamp)
            await draft.put(item, Item(item.key, back))


async def describe_tallies(plan: Plan) -> None:
    """Once it is settled who is who."""
    draft = plan.draft
    rows = await draft.archive.items_under(TALLY)
    drafted = {e.after.id: e.after for key, e in draft.edits.items() if key.startswith(TALLY)}
    if not drafted:
        return
    roster = await draft.roster()
    was, now = (tallies_in(items.values(), roster) for items in (rows, rows | drafted))
    for sides, tally in (was | now).items():
        names, old = side_names(roster.seated(tally.player_ids)), was.get(sides)
        wins = score_line(names, tally.wins)
        before = old and score_line(names, old.facing(sides_of(tally.player_ids)).wins)
        if sides not in now:
            plan.notes.append(tr("The tally from before Pegboard goes: {wins}.", wins=wins))
        elif not before:
            plan.notes.append(tr("The tally from before Pegboard: {wins}.", wins=wins))
        elif before != wins:
            changed = tr(
                "The tally from before Pegboard changes from {old} to {new}.", old=before, new=wins
            )
            plan.notes.append(changed)
