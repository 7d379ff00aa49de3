"""What a sheet does to the games that are here. Its new rows are then taken in like any game."""

from collections.abc import Sequence
from dataclasses import replace

from pegboard.app.files.matching import Matching
from pegboard.app.files.plan import Plan, Question
from pegboard.app.files.rows import Comparison, Row, compare
from pegboard.app.progress import Pace
from pegboard.app.queries import read_history
from pegboard.formats.versions import game_value
from pegboard.formats.written import Written
from pegboard.history.merging import digest
from pegboard.history.summary import Summary, sides_of, summarise
from pegboard.history.wooden import result_key
from pegboard.i18n import tr, trn
from pegboard.rules.options import GamePoints
from pegboard.rules.record import Record, replay
from pegboard.store.layout import GAME
from pegboard.text.history import game_name, outcome
from pegboard.text.importing import in_words

_READ_OUT = 3


async def take_sheet(
    plan: Plan, results: Sequence[Written], matching: Matching, pace: Pace, changed: bool | None
) -> Comparison:
    def names(record: Record) -> tuple[str, ...]:
        return tuple(person.player.name for person in matching.people_in(record))

    games, _ = await read_history(plan.draft.archive, pace)
    rows = [
        Row(result, result_key(result.record, names(result.record)))
        async for result in pace.over(results, tr("Comparing rows"), len(results))
    ]
    first = (replace(r.record, players=names(r.record)) for r in results[:_READ_OUT])
    plan.reading = [in_words(summarise(record, replay(record))) for record in first]
    found = compare(rows, games, changed)
    plan.already_here += len(found.here)
    for row, ours in found.corrections:
        await _correct(plan, replace(matching.seated(row.record), players=names(row.record)), ours)
    found.new = await _without_the_deleted(plan, found.new)
    points = {
        frozenset(game.sides): game.rules.game_points
        for game in games
        if not (game.match and game.match.is_card)
    }
    found.new = [_with_points(row, points, matching) for row in found.new]
    if found.may_be_changed:
        asked = tr("Is this a sheet that was brought in before, with rows changed since?")
        plan.questions.append(Question("changed_sheet", asked, found.is_changed))
    if found.differing:
        plan.notes.append(
            trn(
                "The sheet has another day or score for {count} game. Those here stand.",
                "The sheet has another day or score for {count:,} games. Those here stand.",
                found.differing,
            )
        )
    return found


async def _correct(plan: Plan, theirs: Record, ours: Summary) -> None:
    """The game keeps its id, its note and what only Pegboard knows of it."""
    same_sides = set(sides_of(theirs.player_ids)) == set(ours.sides)
    record = replace(
        theirs,
        id=ours.id,
        rules=replace(theirs.rules, game_points=ours.rules.game_points),
        started=ours.started if theirs.date and theirs.date == ours.date else theirs.started,
        match=ours.match if same_sides or (ours.match and ours.match.is_card) else None,
        in_tally=ours.in_tally if same_sides else None,
    )
    item, after = await plan.draft.item(GAME + ours.id), summarise(record, replay(record))
    # An undated row may only have moved.
    differs = result_key(after) != result_key(ours)
    await plan.draft.change(item, game_value(record), keep=differs)
    plan.replaced += differs
    plan.already_here += not differs
    if differs:
        now = outcome(after) if after.date == ours.date else game_name(after)
        plan.effects["corrected"].append(tr("{old} becomes {new}", old=game_name(ours), new=now))


async def _without_the_deleted(plan: Plan, rows: list[Row]) -> list[Row]:
    """A row whose game was deleted here is not new. Only our own sheet brings a game back."""
    items = await plan.draft.archive.items([GAME + row.record.id for row in rows])
    kept, deleted = [], 0
    for row, item in zip(rows, items, strict=True):
        if item.versions.deleted and not row.written.has_id:
            deleted += 1
        elif item.key in plan.draft.edits:
            # It has the place that another row had before that one moved.
            record = replace(row.record, id=digest([row.record.id, plan.draft.stamp.time]))
            kept.append(row._replace(written=row.written._replace(record=record)))
        elif item.versions.value or item.is_damaged:
            plan.already_here += 1
        else:
            kept.append(row)
    if deleted:
        plan.notes.append(
            trn(
                "Left out: {count} game that was brought in before, and deleted here.",
                "Left out: {count:,} games that were brought in before, and deleted here.",
                deleted,
            )
        )
    return kept


def _with_points(
    row: Row, points: dict[frozenset[frozenset[str]], GamePoints], matching: Matching
) -> Row:
    """A result takes its own sides' scale, unless the file gives one."""
    record = row.record
    sides = sides_of([person.player.id for person in matching.people_in(record)])
    if row.written.has_points or (scale := points.get(frozenset(sides))) is None:
        return row
    record = replace(record, rules=replace(record.rules, game_points=scale))
    return row._replace(written=row.written._replace(record=record))
