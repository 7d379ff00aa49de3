"""Taking back a change to the history: an import, a merge, a deletion or any other."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace

from pegboard.app.app import App, Result
from pegboard.app.commands.saving import delete, match_warnings
from pegboard.history.players import Roster
from pegboard.history.summary import Summary
from pegboard.i18n import tr, trn
from pegboard.rules.errors import IllegalError
from pegboard.store.base import Row
from pegboard.store.items import Item
from pegboard.store.journal import ENTRY, Entry, entry_key
from pegboard.store.layout import GAME, MERGE, NOTE, PLAYER, TALLY, id_in
from pegboard.store.transaction import Transaction, summary_of
from pegboard.text.changes import describe_change
from pegboard.text.history import outcome


@dataclass(frozen=True)
class UndoChange:
    """Whatever has been changed again since stays as it is."""

    # Of a journal entry. With none, it is the latest that can be undone.
    number: int | None = None

    async def apply(self, app: App, change: Transaction) -> Result:
        async for row in self._rows(app):
            if (entry := Entry.read(row)) and (result := await _undo(app, change, entry)):
                change.undoes(row)
                return result
        if self.number is None:
            raise IllegalError(tr("There is nothing to undo."))
        raise IllegalError(tr("That has been changed again since, so it cannot be undone."))

    async def _rows(self, app: App) -> AsyncIterator[Row]:
        prefix = ENTRY if self.number is None else entry_key(self.number)
        async for row in app.archive.rows(prefix, batch=1):
            yield row


async def _undo(app: App, change: Transaction, entry: Entry) -> Result | None:
    forget = entry.about.get("kind") == "import"
    games = [id_in(key) for key in entry.items if key.startswith(GAME)]
    keys = [*{*entry.items, *(NOTE + id for id in games)}]
    now = dict(zip(keys, await app.archive.items(keys), strict=True))
    moved = {key for key, (_, after) in entry.items.items() if now[key].fingerprint != after}
    if forget:
        # A game that would go has to stay if someone has written on it since.
        for id in games:
            noted = now[NOTE + id].shown and (NOTE + id in moved or NOTE + id not in entry.items)
            if GAME + id in moved or (noted and not entry.items[GAME + id][0].shown):
                moved |= {GAME + id, NOTE + id}
                # Its players stay who they were matched with.
                moved |= {MERGE + each for v in now[GAME + id].shown for each in v["player_ids"]}
    # A new player's name is left, unlisted, since games in Recently deleted may need it.
    wanted = {
        k: old for k, (old, _) in entry.items.items() if old.shown or not k.startswith(PLAYER)
    }
    if entry.about.get("kind") == "add":
        # Its note goes with it into Recently deleted.
        wanted = {key: old for key, old in wanted.items() if not key.startswith(NOTE)}
    # An import is undone in part if need be, and anything else whole or not at all.
    blocked = wanted.keys() & moved
    if blocked and (not forget or blocked == wanted.keys()):
        return None
    for key in wanted.keys() - moved:
        await _put_back(change, now[key], wanted[key], forget)
    for key, (before, after) in entry.rows.items():
        [row] = await app.store.read([key])
        if (row.text if row else None) == after:
            await change.set(key, before)
    message = tr("Undone. {change}", change=describe_change(entry.about))
    if not forget:
        await _check_players(app, change)
        return await _with_games(app, change, message)
    if not (stay := sum(GAME + id in moved for id in games)):
        return Result(message=message)
    warning = trn(
        "{count} game has been changed since, and stays.",
        "{count:,} games have been changed since, and stay.",
        stay,
    )
    return Result((warning,), message)


async def _check_players(app: App, change: Transaction) -> None:
    """Later changes to other players and games may stand in the way of an old name or merge."""
    if not any(key.startswith((PLAYER, MERGE)) for key in change.edits):
        return
    was, now = await app.archive.roster(), await change.roster()
    for id in (id_in(key) for key in change.edits if key.startswith(MERGE)):
        if (into := now.merges.get(id)) and now.resolve(id) != now.resolve(into):
            met = tr(
                "{one} has played with {other}, so they are two people.",
                one=was.player(id).name,
                other=was.player(into).name,
            )
            raise IllegalError(met)
    if taken := now.shared_names - was.shared_names:
        raise IllegalError(
            tr("Someone else is called {name} now. Rename them first.", name=min(taken))
        )


async def _with_games(app: App, change: Transaction, message: str) -> Result:
    """What the undoing does to a result, and to its match."""
    roster = await change.roster()
    warnings: list[str] = []
    for edit in (edit for key, edit in change.edits.items() if key.startswith(GAME)):
        before, after = (
            _named(game, roster) if game else None
            for game in map(summary_of, (edit.before, edit.after))
        )
        warnings += await match_warnings(app, before, after)
        if before and after and (before.scores, before.winner) != (after.scores, after.winner):
            scores = outcome(after)
            message = tr("{undone}. It now stands at {scores}.", undone=message, scores=scores)
    return Result(tuple(warnings), message)


def _named(game: Summary, roster: Roster) -> Summary:
    ids = game.player_ids
    return replace(game, players=roster.seated(ids), player_ids=tuple(map(roster.resolve, ids)))


async def _put_back(change: Transaction, now: Item, before: Item, forget: bool) -> None:
    """An import is forgotten. Anything else is undone by a new change, which other devices take."""
    if forget or before.is_damaged:
        await change.put(now, before)
    elif now.key.startswith(TALLY) and not before.shown:
        await delete(change, now, keep=False)
    elif now.key.startswith(GAME) and not before.shown:
        played = now.record is None or bool(now.record.events) or now.record.scores is not None
        await delete(change, now, keep=played)
    else:
        blank = {"into": ""} if now.key.startswith(MERGE) else {"text": ""}
        # A note, or another version of a game, would otherwise be gone for good.
        others = [*before.versions.values[1:], *before.versions.replaced]
        keep = now.key.startswith(NOTE) or any(value in others for value in now.shown)
        versions = now.versions.changed(before.shown or [blank], change.stamp, keep)
        await change.put(now, replace(before, versions=versions))
