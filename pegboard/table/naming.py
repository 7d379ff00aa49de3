"""Renaming and merging players, in all their games at once or in none."""

from dataclasses import replace

from pegboard.history.players import Player
from pegboard.history.telling import day
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import clean_name
from pegboard.store.base import Change, ConflictError
from pegboard.store.layout import DamagedGameError, game_key, id_in, saving, stored_game
from pegboard.table.progress import SAVING, Pace, Report, silently
from pegboard.table.table import Table


async def rename_player(table: Table, player: Player, name: str, report: Report = silently) -> None:
    name = clean_name(name)
    async with table.paused():
        roster = await table.archive.roster()
        if player not in roster.players:
            raise ConflictError
        other = roster.find(name)
        if other and other != player:
            raise IllegalError(f"There is already a {other.name}. If they are one, merge them.")
        await _reseat(table, player, Player(player.id, name), Pace(report))


async def merge_players(
    table: Table, player: Player, into: Player, report: Report = silently
) -> None:
    """Give all of one player's games to another."""
    if player == into:
        raise IllegalError("Choose two different players to merge.")
    async with table.paused():
        if not {player, into} <= set((await table.archive.roster()).players):
            raise ConflictError
        await _reseat(table, player, into, Pace(report))


async def _reseat(table: Table, old: Player, new: Player, pace: Pace) -> None:
    games = [id_in(row.key) async for row in table.archive.rows(f"plays/{old.id}/")]
    changes = [Change(f"player/{new.id}", new.name)]
    async for row in pace.over(
        await table.store.read([*map(game_key, games)]), "Renaming", len(games)
    ):
        try:
            stored = stored_game(row) if row else None
        except DamagedGameError:
            continue  # It stays exactly as it is, in case it can be mended.
        if stored is None:
            continue
        record = stored.record
        if new.id != old.id and new.id in record.player_ids:
            raise IllegalError(
                f"{old.name} and {new.name} were in the same game on {day(record.date)}, "
                "so they are two people."
            )
        seats = map(Player, record.player_ids, record.players)
        ids, names = zip(*(new if seat.id == old.id else seat for seat in seats), strict=True)
        # `updated` stays, or this copy would win over a correction made on another device.
        changes += saving(replace(record, players=names, player_ids=ids), stored.sheet, stored)
    await pace.announce(SAVING)
    await table.store.write(changes)
