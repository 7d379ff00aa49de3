"""The commands. Each module here offers `add_commands`, and imports heavy things only when run."""

import argparse
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    Subparsers = argparse._SubParsersAction[Any]
else:
    Subparsers = argparse._SubParsersAction


def add_command(
    subparsers: Subparsers,
    name: str,
    run: Callable[[argparse.Namespace], None],
    summary: str,
    with_json: bool = True,
) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = subparsers.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    if with_json:
        parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def report(args: argparse.Namespace, data: object, text: str) -> None:
    """Print the data for a program if it asked, and otherwise the text for a person."""
    print(json.dumps(data) if args.json else text)
