"""Working out what a file would change, by the rules in `history.merging`."""

from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import asdict, replace

from pegboard.app import settings
from pegboard.app.app import App
from pegboard.app.files.matching import Answers, Matching, Person
from pegboard.app.files.people import enrol, merge_row, take_players
from pegboard.app.files.plan import Effect, Plan
from pegboard.app.files.reading import Incoming
from pegboard.app.progress import Pace
from pegboard.app.queries import read_history
from pegboard.formats.backup import FileGame, game_number
from pegboard.formats.versions import (
    check_copies,
    game_record,
    game_value,
    notes_in,
)
from pegboard.history.merging import Copy, Json, Versions, is_same_game, other_versions
from pegboard.history.players import Roster
from pegboard.history.summary import Summary, summarise
from pegboard.history.wooden import result_key
from pegboard.i18n import tr, trn
from pegboard.rules.record import replay
from pegboard.store.archive import BATCH
from pegboard.store.base import Change
from pegboard.store.items import Item
from pegboard.store.layout import GAME, NOTE, UNSAVED, dump
from pegboard.store.transaction import summary_of
from pegboard.text.history import game_name


async def plan_import(app: App, file: Incoming, pace: Pace, answers: Answers = ()) -> Plan:
    """Checks the whole file, and changes nothing."""
    await app.refresh()
    planner = _Planner(app, file, pace, await app.archive.roster())
    await planner.run(answers)
    return planner.plan


class _Planner:
    matching: Matching

    def __init__(self, app: App, file: Incoming, pace: Pace, roster: Roster) -> None:
        self.app, self.file, self.pace, self.roster = app, file, pace, roster
        self.draft = app.transaction()
        self.plan = Plan(file.name, self.draft, roster.players)
        # Those in the games that are taken in.
        self.needed: set[Person] = set()

    async def run(self, answers: Answers) -> None:
        file, plan = self.file, self.plan
        roster = await take_players(self.draft, file)
        records = [game.record for game in file.games]
        self.matching = Matching(roster, records, file.extras, answers)
        plan.people = self.matching.people
        games = [game async for game in self._new_rows()] if file.is_sheet else file.games
        for start in range(0, len(games), BATCH):
            batch = games[start : start + BATCH]
            keys = [prefix + game.record.id for game in batch for prefix in (GAME, NOTE)]
            items = await self.app.archive.items(keys)
            for nth, game in enumerate(batch):
                await self.pace.step(tr("Checking games"), start + nth, len(games))
                with game_number(start + nth + 1):
                    await self._take(game, *items[2 * nth : 2 * nth + 2])
        await self._take_deletions({record.id for record in records})
        await enrol(plan, file, self.needed, self.roster)
        await self._take_settings()
        plan.notes = [*dict.fromkeys(plan.notes), *file.remarks]

    async def _new_rows(self) -> AsyncIterator[FileGame]:
        """A sheet never changes a game. Each one here accounts for a row, by id or by result."""
        rows, plan, pace = self.file.games, self.plan, self.pace
        games, damaged = await read_history(self.app.archive, pace)
        here, ids = {game.id: game for game in games}, {row.record.id for row in rows}
        others = pace.over(games, tr("Comparing games"), len(games))
        spare = Counter([result_key(g, g.scores) async for g in others if g.id not in ids])
        differing = 0
        async for row in pace.over(rows, tr("Comparing rows"), len(rows)):
            record, scores = row.record, row.record.scores or ()
            names = [person.player.name for person in self.matching.people_in(record)]
            key = result_key(record, scores, names)
            if ours := here.get(record.id):
                differing += (ours.date, sorted(ours.scores)) != (record.date, sorted(scores))
                self._notice_seats(row, ours)
            elif spare[key]:
                spare[key] -= 1
            elif record.id not in damaged:
                yield row
                continue
            plan.already_here += 1
        if differing:
            plan.notes.append(
                trn(
                    "The sheet has another day or score for {count} game. Those here stand.",
                    "The sheet has another day or score for {count:,} games. Those here stand.",
                    differing,
                )
            )

    async def _take(self, game: FileGame, item: Item, note: Item) -> None:
        plan, record = self.plan, self.matching.seated(game.record)
        summary: Summary | None = summarise(record, replay(record))
        value = game_value(record)
        theirs = game.versions or Versions((Copy(value, record.updated),))
        for other in (*theirs.values[1:], *theirs.replaced):
            replay(game_record(record.id, other))
        ours = item.versions
        if not game.record.player_ids and any(self._same(value, v) for v in ours.values):
            theirs = Versions()
        was = summary if ours.value == value else summary_of(item)
        if ours.value and was is None:
            # It breaks the rules, so any readable copy is better.
            ours = replace(ours, copies=ours.copies[1:])
        merged = ours.merged(theirs, _is_finished)
        if merged.deleted and not self.file.extras.sent:
            merged = merged.changed([value], self.draft.stamp)
        await self._put_game(item, merged, summary if merged.value == value else None)
        if item.key in self.draft.edits:
            self.needed.update(self.matching.people_in(game.record))
        new_note = await self._take_note(note, game.note)
        if merged.value is None:
            if item.versions.value:
                self._name("deleted", was)
            return
        if was:
            self._notice_seats(game, was)
        if not (item.versions.value or item.is_damaged):
            plan.added += 1
            plan.days.add(record.date)
            if item.versions.deleted:
                self._name("brought back", summary, record.players)
            if not (self.file.is_sheet or self.file.extras.sent):
                self.draft.extra.append(Change(UNSAVED + record.id, None))
        elif was is None or not self._same(item.shown[0], merged.value):
            plan.replaced += 1
            self._name("replaced", was or summary, () if was else record.players)
        else:
            plan.replaced += new_note
            plan.already_here += not new_note
            resolve = self.matching.resolve
            if len(other_versions(merged, resolve)) > len(other_versions(ours, resolve)):
                self._name("other version", was)
        if was and new_note:
            self._name("note", was)
            if was.winner is not None:
                self.draft.extra.append(self.draft.unsaved(record.id))

    async def _take_note(self, item: Item, theirs: Versions) -> bool:
        """Whether what is shown changes."""
        if notes_in(item.versions) and not self.file.extras.sent:
            theirs = replace(theirs, copies=tuple(c for c in theirs.copies if c.value["text"]))
        merged = await merge_row(self.draft, item, theirs)
        return notes_in(merged) != notes_in(item.versions)

    async def _take_deletions(self, alive: set[str]) -> None:
        marks = {
            GAME + id: mark for id, mark in self.file.extras.deleted.items() if id not in alive
        }
        for item in await self.app.archive.items(list(marks)):
            if item.is_damaged or (item.versions.value and not self.file.extras.sent):
                continue
            merged = item.versions.merged(marks[item.key], _is_finished)
            await self._put_game(item, merged)
            if item.versions.value and merged.value != item.versions.value:
                self._name("deleted" if merged.deleted else "replaced", summary_of(item))

    async def _put_game(self, item: Item, merged: Versions, summary: Summary | None = None) -> None:
        if check_copies(merged) != item.versions:
            # Undo at the table must not reach back past another device's change.
            same = merged.value == item.versions.value
            after = replace(item, versions=merged) if same else Item(item.key, merged)
            await self.draft.put(
                item, replace(after, damaged={}) if merged.value else after, summary
            )

    async def _take_settings(self) -> None:
        theirs = settings.Settings.from_json(self.file.extras.settings)
        if theirs != settings.Settings() and await self.app.store.read([settings.KEY]) == [None]:
            await self.draft.set(settings.KEY, dump(asdict(theirs)))
            self.plan.notes.append(
                tr("The settings come with it, since none have been chosen here.")
            )

    def _notice_seats(self, theirs: FileGame, ours: Summary) -> None:
        """Sitting in the same seat proves nothing, but is worth a question."""
        people = self.matching.people_in(theirs.record)
        seated = {person.player.id for person in people}
        for person, id in zip(people, ours.player_ids, strict=False):
            if not person.known_by and self.roster.resolve(id) not in seated:
                question = tr(
                    "{theirs} in the file sits where {ours} does here, but is counted apart.",
                    theirs=person.name,
                    ours=self.roster.player(id).name,
                )
                self.plan.notes.append(question)

    def _same(self, one: Json, other: Json) -> bool:
        return is_same_game(one, other, self.matching.resolve)

    def _name(self, effect: Effect, game: Summary | None, names: tuple[str, ...] = ()) -> None:
        named = game and replace(game, players=names or self.roster.seated(game.player_ids))
        self.plan.effects[effect].append(game_name(named) if named else tr("a damaged game"))


def _is_finished(value: Json) -> bool:
    summary = summary_of(Item(GAME, Versions((Copy(value),))))
    return summary is not None and summary.winner is not None
