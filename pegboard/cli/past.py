"""The work behind the commands in `commands.history`."""

import argparse
import asyncio
import datetime
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from pegboard.cli.commands import report
from pegboard.cli.statistics import statistics_json, statistics_text
from pegboard.formats.limits import LARGEST_FILE
from pegboard.formats.spreadsheet.dates import AmbiguousDatesError
from pegboard.formats.spreadsheet.grid import CodePageError
from pegboard.history.players import Player, Roster
from pegboard.history.telling import counted, remarks
from pegboard.rules.errors import IllegalError, UnreadableError, quoted
from pegboard.rules.telling import score_line
from pegboard.store.archive import Filter
from pegboard.store.folder import data_folder
from pegboard.store.sqlite import SqliteStore
from pegboard.table.exporting import export_backup, export_sheet, note_backed_up
from pegboard.table.importing import carry_out, plan_file
from pegboard.table.progress import Pace, Progress, read_history
from pegboard.table.rivalry import statistics_for
from pegboard.table.table import Table

NO_GAMES = "No games yet. Those that you keep or import will be here."

# What a command found: data for a program, and text for a person.
Answer = tuple[object, str]


def run(
    command: Callable[[Table, argparse.Namespace], Awaitable[Answer]], args: argparse.Namespace
) -> None:
    async def at_the_table() -> Answer:
        store = SqliteStore(data_folder())
        try:
            table = Table(store)
            await table.refresh()
            return await command(table, args)
        finally:
            _show("")
            await store.close()

    report(args, *asyncio.run(at_the_table()))


async def history(table: Table, args: argparse.Namespace) -> Answer:
    player = _player(await table.archive.roster(), args.player).id if args.player else None
    which = Filter(player, _day(args.since), _day(args.until))
    games, damaged = await read_history(table.archive, Pace(_show), which)
    _warn(len(damaged))
    games.reverse()
    data = [
        {
            "date": game.date,
            "players": game.players,
            "scores": game.scores,
            "winner": None if game.winner is None else game.winner + 1,
        }
        for game in games
    ]
    lines = [
        ". ".join([f"{game.date}  {score_line(game.side_names, game.scores)}", *remarks(game)])
        for game in games
    ]
    return data, "\n".join(lines) or (NO_GAMES if which == Filter() else "No games like that.")


async def stats(table: Table, args: argparse.Namespace) -> Answer:
    roster = await table.archive.roster()
    if args.against and not args.name:
        raise IllegalError("Head to head needs two names: pegboard stats Ann --against Bob.")
    rivals = [_player(roster, args.against)] if args.against else []
    data, texts = [], []
    for player in [_player(roster, args.name)] if args.name else roster.players:
        if player in rivals:
            raise IllegalError("Head to head needs two different players.")
        rival = rivals[0].id if rivals else None
        statistics, damaged = await statistics_for(table.archive, player.id, rival, _show)
        _warn(damaged)
        names = [player.name, *(rival.name for rival in rivals)]
        data += statistics_json(statistics, names)
        texts.append(statistics_text(statistics, names))
    return data, "\n\n".join(texts) or NO_GAMES


async def export(table: Table, args: argparse.Namespace) -> Answer:
    path: Path = args.file
    make = {".json": export_backup, ".csv": export_sheet}.get(path.suffix.lower())
    if make is None:
        raise IllegalError("End the file’s name with .json for a backup, or .csv for results.")
    made = await make(table, _show)
    _write_whole(path, made.content)
    await note_backed_up(table, made)
    lines = [f"Saved {counted(made.games, 'game')} to {path}.", *made.remarks]
    return {"games": made.games, "remarks": made.remarks}, "\n".join(lines)


async def import_(table: Table, args: argparse.Namespace) -> Answer:
    with args.file.open("rb") as file:
        content = file.read(LARGEST_FILE + 1)
    try:
        name = args.file.name
        plan = await plan_file(table, name, content, _show, args.day_first, args.code_page)
    except CodePageError as error:
        raise UnreadableError(f"{error} Name another with --code-page.") from error
    except AmbiguousDatesError as error:
        raise UnreadableError(f"{error} Add --day-first or --month-first.") from error
    if not args.dry_run:
        await carry_out(table, plan, _show)
    data = {
        "added": plan.added,
        "replaced": plan.replaced,
        "already_here": plan.already_here,
        "new_players": sorted(plan.new_players),
        "remarks": plan.remarks,
    }
    done = "Imported." if plan.changes and not args.dry_run else "Nothing was changed."
    return data, "\n".join([*plan.preview(), done])


def _write_whole(path: Path, content: bytes) -> None:
    """A full disk must not leave half a backup in place of last week's."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _player(roster: Roster, name: str) -> Player:
    player = roster.find(name)
    if player is None:
        raise IllegalError(f"Nobody called {quoted(name)} has played.")
    return player


def _day(text: str) -> str:
    try:
        return text and datetime.date.fromisoformat(text).isoformat()
    except ValueError as error:
        raise UnreadableError(f"{quoted(text)} is not a day. Write it like 2026-03-14.") from error


def _show(progress: Progress | str) -> None:
    if sys.stderr.isatty():
        print(f"\r{progress!s:<50}\r", end="", file=sys.stderr, flush=True)


def _warn(damaged: int) -> None:
    if damaged:
        _show("")
        print(f"pegboard: Left out: {counted(damaged, 'damaged game')}.", file=sys.stderr)
