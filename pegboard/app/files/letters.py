"""What is kept of a file from another player: its number, and that they have what was in it."""

from dataclasses import replace

from pegboard.app.files.matching import Matching
from pegboard.app.files.plan import Plan
from pegboard.app.files.reading import Incoming
from pegboard.app.files.sending import Sent, mark_of
from pegboard.i18n import tr
from pegboard.store.layout import GAME, MERGE, NOTE, PLAYER, RECEIVED, SENT, TALLY, dump, object_in


async def take_letter(plan: Plan, file: Incoming, matching: Matching) -> None:
    draft, letter = plan.draft, file.extras.letter
    if letter:
        [row] = await draft.archive.store.read([RECEIVED + letter.series])
        last = object_in(row).get("number")
        last = last if isinstance(last, int) else 0
        if letter.number > last + 1 and not letter.whole:
            plan.notes.insert(
                0,
                tr(
                    "An earlier message from them seems to be missing. "
                    "Open that too, or ask them to send all your games."
                ),
            )
        if letter.number > last and draft.edits:
            await draft.set(RECEIVED + letter.series, dump({"number": letter.number}))
    # With more at the table, nothing says which of them sent it.
    senders = {person.player.id for person in plan.people} - {matching.resolve(file.extras.to)}
    if file.extras.to and len(senders) == 1 and draft.edits:
        await _mark_as_theirs(plan, file, senders.pop())


async def _mark_as_theirs(plan: Plan, file: Incoming, sender: str) -> None:
    """So that their own games are not sent back to them."""
    draft, extras = plan.draft, file.extras
    rows = {GAME + game.record.id: game.versions_as(game.record) for game in file.games}
    rows |= {NOTE + game.record.id: game.note for game in file.games if game.note.copies}
    sections = {GAME: extras.deleted, PLAYER: extras.players, MERGE: extras.merges}
    for prefix, section in (sections | {TALLY: extras.tallies}).items():
        rows |= {prefix + id: versions for id, versions in section.items()}
    marks = {}
    for item in await draft.archive.items(list(rows)):
        now, theirs = (
            draft.edits[item.key].after if item.key in draft.edits else item,
            rows[item.key],
        )
        if now.versions.copies == theirs.copies:
            marks[item.key] = mark_of(now.text)
    had = await Sent.to(draft.archive, sender)
    await draft.set(SENT + sender, replace(had, marks={**had.marks, **marks}).text)
