"""`pegboard history`, `stats`, `export` and `import`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from pegboard.cli.commands import Subparsers, add_command
from pegboard.formats.spreadsheet.grid import CODE_PAGES, USUAL_CODE_PAGE


def add_commands(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "history", _run("history"), "list games, newest first")
    parser.add_argument("--player", metavar="NAME", help="only this player’s games")
    parser.add_argument("--since", metavar="DAY", default="", help="from this day, as 2026-03-14")
    parser.add_argument("--until", metavar="DAY", default="", help="up to and including this day")

    parser = add_command(subparsers, "stats", _run("stats"), "statistics for one player or all")
    parser.add_argument("name", nargs="?", metavar="NAME")
    parser.add_argument("--against", metavar="NAME", help="head to head with this player")

    parser = add_command(subparsers, "export", _run("export"), "save a backup or a sheet")
    parser.add_argument("file", type=Path, metavar="FILE", help=".json: everything; .csv: results")

    parser = add_command(subparsers, "import", _run("import_"), "add games from a backup or sheet")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--dry-run", action="store_true", help="only say what would be added")
    order = parser.add_mutually_exclusive_group()
    for flag, day_first, meaning in (("day", True, "3 April"), ("month", False, "March 4")):
        order.add_argument(
            f"--{flag}-first",
            dest="day_first",
            action="store_const",
            const=day_first,
            help=f"03/04/2026 is {meaning}",
        )
    parser.add_argument(
        "--code-page",
        choices=CODE_PAGES,
        default=USUAL_CODE_PAGE,
        help="for a sheet that is not Unicode (default: %(default)s)",
    )


def _run(name: str) -> Callable[[argparse.Namespace], None]:
    def run(args: argparse.Namespace) -> None:
        from pegboard.cli import past

        past.run(getattr(past, name), args)

    return run
