"""Working out what a file would change, by the rules in `history.merging`."""

from dataclasses import asdict, replace

from pegboard.app import settings
from pegboard.app.app import App
from pegboard.app.files.joining import join_twins
from pegboard.app.files.letters import take_letter
from pegboard.app.files.matching import Answers, Matching, Person
from pegboard.app.files.people import enrol, merge_row, take_players
from pegboard.app.files.plan import Effect, Plan, Question, Replies
from pegboard.app.files.reading import Incoming
from pegboard.app.files.sheets import take_sheet
from pegboard.app.files.tallies import (
    Tallies,
    describe_tallies,
    not_in_the_file,
    seatings,
    take_tallies,
)
from pegboard.app.progress import Pace
from pegboard.formats.backup import FileGame, game_number, plain_note
from pegboard.formats.versions import (
    check_copies,
    game_record,
    game_value,
    notes_in,
)
from pegboard.history.merging import Copy, Json, Versions, is_same_game, other_versions
from pegboard.history.opening import is_included
from pegboard.history.players import Roster
from pegboard.history.summary import Summary, sides_of, summarise
from pegboard.i18n import tr, trn
from pegboard.rules.record import Record, replay
from pegboard.store.archive import BATCH
from pegboard.store.base import Change
from pegboard.store.items import Item
from pegboard.store.layout import GAME, NOTE, UNSAVED, dump
from pegboard.store.transaction import summary_of
from pegboard.text.history import game_name, outcome

_READ_OUT = 5


async def plan_import(
    app: App,
    file: Incoming,
    pace: Pace,
    answers: Answers = (),
    replies: Replies = Replies(),  # noqa: B008
) -> Plan:
    """Checks the whole file, and changes nothing."""
    await app.refresh()
    planner = _Planner(app, file, pace, await app.archive.roster())
    await planner.run(answers, replies)
    return planner.plan


class _Planner:
    matching: Matching
    tallies: Tallies
    replies: Replies

    def __init__(self, app: App, file: Incoming, pace: Pace, roster: Roster) -> None:
        self.app, self.file, self.pace, self.roster = app, file, pace, roster
        self.draft = app.transaction()
        self.plan = Plan(file.name, self.draft, roster.players)
        # Those in the games that are taken in.
        self.needed: set[Person] = set()
        # How many new results a tally here may include.
        self.older = 0
        # With the names that their players have here.
        self.added: list[Summary] = []

    async def run(self, answers: Answers, replies: Replies) -> None:
        file, plan, self.replies = self.file, self.plan, replies
        roster = await take_players(self.draft, file)
        records = [game.record for game in file.games]
        tables = list(seatings(file.extras))
        self.matching = Matching(roster, [*records, *tables], file.extras, answers, file.unnamed)
        plan.people = self.matching.people
        self.tallies = await not_in_the_file(plan, file.extras, self.matching)
        games = await self._new_rows() if file.is_sheet else file.games
        for start in range(0, len(games), BATCH):
            batch = games[start : start + BATCH]
            keys = [prefix + game.record.id for game in batch for prefix in (GAME, NOTE)]
            items = await self.app.archive.items(keys)
            for nth, game in enumerate(batch):
                await self.pace.step(tr("Checking games"), start + nth, len(games))
                with game_number(start + nth + 1):
                    await self._take(game, *items[2 * nth : 2 * nth + 2])
        await self._take_deletions({record.id for record in records})
        await take_tallies(plan, file.extras)
        self.needed.update(person for table in tables for person in self.matching.people_in(table))
        await enrol(plan, file, self.needed, self.roster)
        await describe_tallies(plan)
        if self.older:
            asked = trn(
                "{count} result is older than the tally from before Pegboard. "
                "Does the tally include it?",
                "{count:,} results are older than the tally from before Pegboard. "
                "Does the tally include them?",
                self.older,
            )
            plan.questions.append(Question("in_tally", asked, replies.in_tally))
        await self._take_settings()
        if file.extras.sent:
            plan.reading = [game_name(game) for game in self.added[: -_READ_OUT - 1 : -1]]
            await join_twins(plan, file, self.added, self.matching, replies)
            await take_letter(plan, file, self.matching)
        plan.notes = [*dict.fromkeys(plan.notes), *file.remarks]

    async def _new_rows(self) -> list[FileGame]:
        written, changed = self.file.written or (), self.replies.changed_sheet
        found = await take_sheet(self.plan, written, self.matching, self.pace, changed)
        for row, ours in found.here:
            if row.record.id == ours.id:
                self._notice_seats(row.record, ours)
        self.needed.update(
            p for r, _ in found.corrections for p in self.matching.people_in(r.record)
        )
        return [FileGame(row.record, note=plain_note(row.record.note)) for row in found.new]

    async def _take(self, game: FileGame, item: Item, note: Item) -> None:
        plan, record = self.plan, self.matching.seated(game.record)
        summary: Summary | None = summarise(record, replay(record))
        value = game_value(record)
        theirs = game.versions_as(record)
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
        if not (ours.value or item.is_damaged) and (told := self._told_of_tally(record)) != record:
            value, summary = game_value(told), summarise(told, replay(told))
            # A sheet's row has no earlier version to descend from.
            plain = Versions((Copy(value, record.updated),))
            is_new = self.file.is_sheet and not item.versions.copies
            merged = plain if is_new else merged.changed([value], self.draft.stamp)
        await self._put_game(item, merged, summary if merged.value == value else None)
        if item.key in self.draft.edits:
            self.needed.update(self.matching.people_in(game.record))
        new_note = await self._take_note(note, game.note)
        if merged.value is None:
            if item.versions.value:
                self._name("deleted", was)
            return
        if was:
            self._notice_seats(game.record, was)
        if not (item.versions.value or item.is_damaged):
            plan.added += 1
            plan.days.add(record.date)
            if self.file.extras.sent and summary:
                names = (person.player.name for person in self.matching.people_in(game.record))
                self.added.append(replace(summary, players=tuple(names)))
            if item.versions.deleted:
                self._name("brought back", summary, record.players)
            if not (self.file.is_sheet or self.file.extras.sent):
                self.draft.extra.append(Change(UNSAVED + record.id, None))
        elif was is None:
            plan.replaced += 1
            self._name("replaced", summary, record.players)
        else:
            changed = not self._same(item.shown[0], merged.value)
            plan.replaced += changed or new_note
            plan.already_here += not (changed or new_note)
            both = self._conflicts(merged) > self._conflicts(ours)
            if changed or both:
                words = self._compared(was, merged.value if changed else value, changed)
                plan.effects["other version" if both else "replaced"].append(words)
        if was and new_note:
            self._name("note", was)
            if was.winner is not None:
                self.draft.extra.append(self.draft.unsaved(record.id))

    def _told_of_tally(self, result: Record) -> Record:
        if result.scores is None or result.in_tally is not None or not self.tallies:
            return result
        tally = self.tallies.get(
            frozenset(sides_of([*map(self.matching.resolve, result.player_ids)]))
        )
        if tally is None or not tally.may_include(result.date):
            return result
        self.older += 1
        answer = self.replies.in_tally
        needed = answer != is_included(summarise(result, replay(result)), tally)
        return replace(result, in_tally=answer) if needed or self.file.is_sheet else result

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

    def _notice_seats(self, theirs: Record, ours: Summary) -> None:
        """Sitting in the same seat proves nothing, but is worth a question."""
        people = self.matching.people_in(theirs)
        seated = {person.player.id for person in people}
        for person, id in zip(people, ours.player_ids, strict=False):
            if not person.known_by and self.roster.resolve(id) not in seated:
                question = tr(
                    "{theirs} in these games sits where {ours} does here, but is counted apart.",
                    theirs=person.name,
                    ours=self.roster.player(id).name,
                )
                self.plan.notes.append(question)

    def _same(self, one: Json, other: Json) -> bool:
        return is_same_game(one, other, self.matching.resolve)

    def _conflicts(self, game: Versions) -> int:
        return len(other_versions(replace(game, replaced=()), self.matching.resolve))

    def _compared(self, was: Summary, theirs: Json, replaces: bool) -> str:
        ours, other = self._named(was), self._named(_summary(theirs) or was)
        old, new = game_name(ours), outcome(other) if other.date == ours.date else game_name(other)
        if game_name(other) == old:
            return tr("{game}, with the same result", game=old)
        if replaces:
            return tr("{old} becomes {new}", old=old, new=new)
        return tr("{ours} stays, and theirs is {theirs}", ours=old, theirs=new)

    def _named(self, game: Summary) -> Summary:
        """As its players are called here, or will be."""
        new = {p.player.id: p.player.name for p in self.plan.people if not p.known_by}
        names = map(new.get, game.player_ids, self.roster.seated(game.player_ids))
        return replace(game, players=tuple(names))

    def _name(self, effect: Effect, game: Summary | None, names: tuple[str, ...] = ()) -> None:
        named = game and replace(game, players=names or self.roster.seated(game.player_ids))
        self.plan.effects[effect].append(game_name(named) if named else tr("a damaged game"))


def _summary(value: Json) -> Summary | None:
    return summary_of(Item(GAME, Versions((Copy(value),))))


def _is_finished(value: Json) -> bool:
    summary = _summary(value)
    return summary is not None and summary.winner is not None
