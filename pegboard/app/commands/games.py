"""What people do to one game in their history."""

from dataclasses import dataclass, replace

from pegboard.app.app import App, Result
from pegboard.app.commands.saving import about, delete, enrol, match_warnings, save_game, start_time
from pegboard.formats.limits import FIRST_YEAR
from pegboard.formats.versions import clean_note, notes_in
from pegboard.history.players import new_id
from pegboard.history.summary import sides_of
from pegboard.history.wooden import final_scores
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import Match, Rules, check_table, clean_name
from pegboard.rules.record import Record, replay
from pegboard.store.base import ConflictError
from pegboard.store.items import DamagedGameError, Item, SavedGame
from pegboard.store.layout import GAME, NOTE
from pegboard.store.transaction import Transaction, in_recently_deleted
from pegboard.text.changes import describe_change


@dataclass(frozen=True)
class SaveResult:
    """A wooden-board game as someone enters it. Players are by seat, and scores by side."""

    # Either may be empty, if it is not known.
    date: str
    names: tuple[str, ...]
    scores: tuple[int, ...]
    rules: Rules = Rules()  # noqa: RUF009 (frozen)
    first_dealer: int | None = None
    # With no id, it is a new match.
    match: Match | None = None
    note: str = ""
    # The result that this corrects, as the player saw it.
    seen: Record | None = None
    # As in a record.
    winner: int | None = None
    skunk: int = 0
    in_tally: bool | None = None

    async def apply(self, app: App, change: Transaction) -> Result:
        before = await app.game(self.seen.id) if self.seen else None
        if before and (before.record != self.seen or before.record.scores is None):
            raise ConflictError
        if self.date > app.today and not (before and before.record.date == self.date):
            raise IllegalError(tr("That day has not come yet."))
        if "" < self.date < str(FIRST_YEAR):
            raise IllegalError(tr("That day is before {year}.", year=FIRST_YEAR))
        check_table([*map(clean_name, self.names)], self.rules)
        ids, names = zip(*await enrol(change, self.names), strict=True)
        # Someone who was merged stays under their own id, so that they can still be split.
        own = dict(zip(before.player_ids, before.record.player_ids, strict=True)) if before else {}
        match = self.match and replace(self.match, id=self.match.id or new_id())
        if before and _stays_in_its_match(before, ids):
            match = before.record.match
        known = self.winner is None
        record = Record(
            names,
            self.first_dealer,
            self.rules,
            scores=final_scores(self.scores, self.rules.target) if known else (),
            id=before.record.id if before else new_id(),
            player_ids=tuple(own.get(id, id) for id in ids),
            date=self.date,
            started=before.record.started if before else await start_time(app, change, self.date),
            match=match,
            winner=self.winner,
            skunk=self.skunk,
            in_tally=self.in_tally,
        )
        if before and match and match.is_card and ids[1] == before.player_ids[0]:
            record = _turned_round(record)  # A card is known by who sits first.
        saved = await save_game(change, before, record, replay(record), (0, 0))
        if self.note.strip():
            note = clean_note({"text": self.note.strip()})
            await change.change(await change.item(NOTE + record.id), note)
        change.about = about("result" if before else "add", saved.summary)
        warnings = await match_warnings(app, before.summary if before else None, saved.summary)
        return Result(warnings, describe_change(change.about), record.id)


def _stays_in_its_match(before: SavedGame, ids: tuple[str, ...]) -> bool:
    match = before.record.match
    if match and match.is_card:
        return len(ids) == 2 and before.player_ids[0] in ids
    return set(sides_of(ids)) == set(before.summary.sides)


def _turned_round(result: Record) -> Record:
    """The same two-player result, with the other written first."""
    return replace(
        result,
        players=result.players[::-1],
        player_ids=result.player_ids[::-1],
        scores=(result.scores or ())[::-1],
        rules=replace(result.rules, head_start=result.rules.head_start[::-1]),
        first_dealer=None if result.first_dealer is None else 1 - result.first_dealer,
        winner=None if result.winner is None else 1 - result.winner,
    )


@dataclass(frozen=True)
class SetNote:
    game_id: str
    text: str
    # The note as it stood when this was begun. One that another phone has written since stays too.
    seen: str | None = None

    async def apply(self, app: App, change: Transaction) -> Result:
        saved, note = await app.game(self.game_id), await change.item(NOTE + self.game_id)
        value = clean_note({"text": self.text.strip()})
        now = notes_in(note.versions)
        unseen = [] if self.seen is None or self.seen == "\n\n".join(now) else now
        values = [value, *({"text": text} for text in unseen[::-1] if text != value["text"])]
        if now != [value["text"]] * bool(value["text"]):
            await change.change(note, *values)
            if saved.sheet.game.winner is not None:
                change.extra.append(change.unsaved(self.game_id))
            change.about = about("note", saved.summary)
        return Result()


@dataclass(frozen=True)
class DeleteGame:
    """Even a damaged one. It waits in Recently deleted."""

    game_id: str

    async def apply(self, app: App, change: Transaction) -> Result:
        item = await change.item(GAME + self.game_id)
        if item.versions.deleted:
            raise IllegalError(tr("That game has already been deleted."))
        if not item.revision:
            raise IllegalError(tr("There is no such game. Ids are in pegboard history --json."))
        try:
            game = (await app.game(self.game_id)).summary
        except DamagedGameError:
            game = None
        change.about = about("delete", game) if game else {"kind": "delete"}
        await delete(change, item, keep=True)
        return Result(await match_warnings(app, game, None), describe_change(change.about))


@dataclass(frozen=True)
class RestoreGame:
    """From Recently deleted."""

    game_id: str

    async def apply(self, app: App, change: Transaction) -> Result:
        item = await change.item(GAME + self.game_id)
        if not in_recently_deleted(item):
            raise IllegalError(tr("That game is not in Recently deleted."))
        saved = await deleted_game(app, item)
        change.about = about("restore", saved.summary) if saved else {"kind": "restore"}
        if item.damaged:
            await change.put(item, Item(item.key, damaged=item.damaged))
        else:
            await change.change(item, item.versions.replaced[-1])
        warnings = await match_warnings(app, None, saved.summary if saved else None)
        return Result(warnings, describe_change(change.about))


async def deleted_game(app: App, item: Item) -> SavedGame | None:
    """As it was when it was deleted, or None if it was damaged."""
    if item.damaged or not item.versions.replaced:
        return None
    try:
        return SavedGame.of(item, item.versions.replaced[-1], await app.archive.roster())
    except DamagedGameError:
        return None
