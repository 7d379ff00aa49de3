"""Bringing games in from a file: check all of it, say what it would do, then do all or nothing."""

import codecs
import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pegboard.formats.backup import checked, read_backup
from pegboard.formats.spreadsheet.grid import CODE_PAGES, USUAL_CODE_PAGE
from pegboard.formats.spreadsheet.reading import Spreadsheet, in_order_of_play
from pegboard.history.players import Player
from pegboard.history.summary import Summary
from pegboard.history.telling import counted, day
from pegboard.history.wooden import result_key
from pegboard.rules.record import Record, ScoreSheet, replay
from pegboard.store.archive import BATCH
from pegboard.store.base import Change, ConflictError, Row
from pegboard.store.layout import (
    DamagedGameError,
    Stored,
    game_key,
    removing_rows,
    saving,
    stored_game,
    unsaved_key,
)
from pegboard.table import settings
from pegboard.table.newcomers import Newcomers
from pegboard.table.progress import SAVING, Pace, Progress, Report, read_history, silently
from pegboard.table.table import Table


@dataclass
class Plan:
    """What importing a file would do."""

    # Everyone who was here when the plan was made. It is no good if they have changed.
    roster: list[Player]
    changes: list[Change] = field(default_factory=list)
    added: int = 0
    # Games that are here, of which the file has a later, fuller or undamaged copy.
    replaced: int = 0
    already_here: int = 0
    # The days on which the added games were played.
    days: set[str] = field(default_factory=set)
    new_players: set[str] = field(default_factory=set)
    remarks: list[str] = field(default_factory=list)
    by_code_page: bool = False

    def preview(self) -> list[str]:
        lines = ["No new games."]
        if self.added:
            first, last = day(min(self.days)), day(max(self.days))
            when = f"on {first}" if first == last else f"from {first} to {last}"
            lines = [f"{counted(self.added, 'new game')}, played {when}."]
        if self.replaced:
            lines.append(f"{counted(self.replaced, 'game')} brought up to date from the file.")
        if self.already_here:
            lines.append(f"{counted(self.already_here, 'game')} already here.")
        if names := sorted(self.new_players):
            more = f" and {counted(len(names) - 10, 'other')}" if len(names) > 10 else ""
            lines.append(f"New players: {', '.join(names[:10])}{more}.")
        return lines + self.remarks


async def plan_file(
    table: Table,
    name: str,
    content: bytes,
    report: Report = silently,
    day_first: bool | None = None,
    code_page: str = USUAL_CODE_PAGE,
) -> Plan:
    """A backup is known by its content too, since a phone may drop or double a file's ending."""
    start = content[:100].removeprefix(codecs.BOM_UTF8).lstrip()
    if name.lower().endswith(".json") or start.startswith(b"{"):
        return await _plan_backup(table, content, Pace(report))
    return await _plan_sheet(table, content, Pace(report), day_first, code_page)


async def _plan_backup(table: Table, content: bytes, pace: Pace) -> Plan:
    await pace.announce(Progress("Reading the file"))
    backup = read_backup(content)
    total = len(backup.games)
    records = [record async for record in pace.over(backup.records(), "Reading games", total)]
    plan, newcomers, _ = await _begin(table, records, pace)
    for start in range(0, total, BATCH):
        batch = records[start : start + BATCH]
        rows = await table.store.read([game_key(record.id) for record in batch])
        for done, (record, row) in enumerate(zip(batch, rows, strict=True), start):
            await pace.step("Checking games", done, total)
            await _merge(table, plan, newcomers, record, checked(record, done + 1), row)
    [chosen] = await table.store.read([settings.KEY])
    theirs = settings.Settings.from_text(json.dumps(backup.settings))
    if chosen is None and theirs != settings.Settings():
        plan.changes.append(Change(settings.KEY, theirs.to_text(), 0))
        plan.remarks.append("The settings come with it, since none have been chosen here.")
    if backup.damaged:
        damaged = counted(backup.damaged, "damaged game")
        plan.remarks.append(f"The file also holds {damaged}, which cannot be imported.")
    return _finished(plan, newcomers)


async def _plan_sheet(
    table: Table, content: bytes, pace: Pace, day_first: bool | None, code_page: str
) -> Plan:
    await pace.announce(Progress("Reading the file"))
    sheet = Spreadsheet(content, day_first, code_page)
    total = len(sheet.rows)
    records = [record async for record in pace.over(sheet.records(), "Checking rows", total)]
    plan, newcomers, here = await _begin(table, records, pace)
    # Each game here can account for one row: by its id, or else by its result.
    ids = {record.id for record in records}
    others = pace.over(here.values(), "Comparing games", len(here))
    spare = Counter([result_key(g, g.scores) async for g in others if g and g.id not in ids])
    differing = 0
    async for record in pace.over(in_order_of_play(records), "Comparing rows", total):
        if record.id in here:
            plan.already_here += 1
            ours = here[record.id]
            differing += bool(ours and _day_and_scores(ours) != _day_and_scores(record))
            continue
        record = newcomers.seated(record)
        key = result_key(record, record.scores or ())
        if spare[key]:
            spare[key] -= 1
            plan.already_here += 1
        else:
            _add(plan, newcomers, record, replay(record))
    if differing:
        games = counted(differing, "game")
        plan.remarks.append(f"The sheet has another day or score for {games}. Those here stand.")
    plan.remarks += sheet.remarks
    plan.by_code_page = sheet.by_code_page
    if sheet.by_code_page:
        plan.remarks.append(f"Read as {CODE_PAGES[code_page]} Windows text: check the names.")
    return _finished(plan, newcomers)


async def carry_out(table: Table, plan: Plan, report: Report = silently) -> None:
    await Pace(report).announce(SAVING)
    async with table.paused():
        if (await table.archive.roster()).players != plan.roster:
            raise ConflictError
        await table.store.write(plan.changes)


async def _begin(
    table: Table, records: list[Record], pace: Pace
) -> tuple[Plan, Newcomers, Mapping[str, Summary | None]]:
    """An empty plan, who is who, and the games here by id, with None for a damaged one."""
    roster = await table.archive.roster()
    games, damaged = await read_history(table.archive, pace)
    here = {game.id: game for game in games}
    return Plan(roster.players), Newcomers(roster, records, here), dict.fromkeys(damaged) | here


async def _merge(
    table: Table,
    plan: Plan,
    newcomers: Newcomers,
    theirs: Record,
    sheet: ScoreSheet,
    row: Row | None,
) -> None:
    if row is None:
        _add(plan, newcomers, newcomers.seated(theirs), sheet)
        plan.changes.append(Change(unsaved_key(theirs.id), None))
        return
    try:
        ours = stored_game(row)
    except DamagedGameError:
        plan.changes += removing_rows([row, *await table.archive.listings(theirs.id)])
        _save(plan, newcomers, newcomers.seated(theirs), sheet, None)
        plan.replaced += 1
        return
    if _is_better(theirs, ours.record):
        if ours.record.scores is not None and theirs.scores is None:
            theirs = replace(theirs, note=theirs.note or ours.record.note)
        _save(plan, newcomers, newcomers.seated(theirs), sheet, ours)
        plan.replaced += 1
    else:
        plan.already_here += 1


def _is_better(theirs: Record, ours: Record) -> bool:
    """A score sheet beats a bare result, such as came from a CSV export; then the later wins."""
    return (theirs.scores is None, theirs.updated) > (ours.scores is None, ours.updated)


def _day_and_scores(game: Record | Summary) -> tuple[str, list[int]]:
    return game.date, sorted(game.scores or ())


def _add(plan: Plan, newcomers: Newcomers, record: Record, sheet: ScoreSheet) -> None:
    _save(plan, newcomers, record, sheet, None)
    plan.added += 1
    plan.days.add(record.date)


def _save(
    plan: Plan, newcomers: Newcomers, record: Record, sheet: ScoreSheet, before: Stored | None
) -> None:
    plan.changes += saving(record, sheet, before)
    players = map(Player, record.player_ids, record.players)
    plan.new_players |= {player.name for player in players if newcomers.is_new(player)}


def _finished(plan: Plan, newcomers: Newcomers) -> Plan:
    plan.remarks += [f"{old} in the file is {new} here." for old, new in newcomers.renamed.items()]
    return plan
