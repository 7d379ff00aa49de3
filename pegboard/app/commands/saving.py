"""What the commands that change a game share."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from pegboard.app.app import App
from pegboard.formats.record import instant
from pegboard.formats.versions import deletion_of, game_value, names_value
from pegboard.history.matches import Standing
from pegboard.history.merging import Json
from pegboard.history.players import Player, new_id
from pegboard.history.summary import Summary, summarise
from pegboard.i18n import tr
from pegboard.rules.options import clean_name
from pegboard.rules.record import Record, ScoreSheet
from pegboard.store.archive import Filter
from pegboard.store.items import Item, SavedGame
from pegboard.store.layout import END, GAME, PLAYER, place
from pegboard.store.standings import games_of
from pegboard.store.transaction import Transaction

_LATEST = datetime.datetime(9999, 1, 1, tzinfo=datetime.UTC)


async def save_game(
    change: Transaction,
    before: SavedGame | None,
    record: Record,
    sheet: ScoreSheet,
    steps: tuple[int, int] | None = None,
    keep: bool = False,
) -> SavedGame:
    """`steps` are the journal entries for Undo and Redo from now on, if they change."""
    item = before.item if before else Item(GAME + record.id)
    undo, redo = steps or (item.undo, item.redo)
    versions = item.versions.changed([game_value(record)], change.stamp, keep)
    after = replace(item, versions=versions, undo=undo, redo=redo)
    await change.put(item, after, summarise(record, sheet), before.summary if before else None)
    if before and before.record.player_ids == record.player_ids:
        ids = before.player_ids
    else:
        ids = tuple(map((await change.archive.roster()).resolve, record.player_ids))
    record = replace(record, updated=change.stamp.time)
    return SavedGame(
        change.edits[item.key].after, record, sheet, ids, before.note if before else ""
    )


async def delete(change: Transaction, game: Item, keep: bool) -> None:
    """`keep` puts it in Recently deleted."""
    if game.is_damaged:
        game = await change.with_listings(game)
    versions = game.versions.changed([deletion_of(game.versions.value or {})], change.stamp, keep)
    await change.put(game, replace(game, versions=versions))


async def enrol(change: Transaction, names: Sequence[str]) -> list[Player]:
    """The player for each name, new if nobody is called that yet."""
    roster, players = await change.archive.roster(), []
    for name in map(clean_name, names):
        player = roster.find(name, unlisted=True)
        if player is None:
            player = Player(new_id(), name)
            await change.change(Item(PLAYER + player.id), names_value(name))
        players.append(player)
    return players


async def start_time(app: App, change: Transaction, date: str) -> str:
    """A start time that keeps a day's games in order, even if the clock has been put back."""
    latest = (await app.archive.page(Filter(since=date), 1, f"{date}/{END}")).games
    if not latest or latest[0].started < change.stamp.time:
        return change.stamp.time
    last = datetime.datetime.fromisoformat(latest[0].started)
    return instant(min(last, _LATEST) + datetime.timedelta(microseconds=1))


def about(kind: str, game: Summary, **more: object) -> Json:
    outcome = {"scores": game.scores} if game.scores else {"winner": game.winner}
    return {"kind": kind, "sides": game.side_names, **outcome, **more}


async def standing_with(app: App, game: Summary, instead: Summary | None) -> Standing | None:
    """How a game's match would stand with something else in its place, if it can be won."""
    if game.match is None or game.match.kind in ("tally", "card"):
        return None
    games = [g for g in await games_of(app.archive, Filter(match=game.match.id)) if g.id != game.id]
    games += [instead] if instead and instead.match == game.match else []
    return Standing.of(game.match, game.sides, sorted(games, key=place))


async def match_warnings(
    app: App, before: Summary | None, after: Summary | None
) -> tuple[str, ...]:
    """For a change to a game that would take a decided match from its winner."""
    game = before or after
    if game is None or all(each is None or each.winner is None for each in (before, after)):
        return ()
    was, now = await standing_with(app, game, before), await standing_with(app, game, after)
    if was is None or now is None or was.winner in (None, now.winner):
        return ()
    old = game.side_names[was.winner or 0]
    if now.winner is not None:
        new = game.side_names[now.winner]
        return (tr("The match changes hands, from {old} to {new}.", old=old, new=new),)
    # Whoever deletes a win expects it to stop counting.
    reopened = tr("The match is no longer won by {name}, and is open again.", name=old)
    if now.is_over:
        reopened = tr("The match is no longer won by {name}, and is drawn.", name=old)
    return (reopened,) if after else ()
