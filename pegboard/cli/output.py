"""What a command prints."""

import argparse
import json
import sys

from pegboard.text.plain import in_order, plain


def report(args: argparse.Namespace, data: object, text: str) -> None:
    """Print the data for a program if it asked, and otherwise the text for a person."""
    if args.json:
        print(json.dumps(data))
    else:
        print(in_order(text) if sys.stdout.isatty() else plain(text))


def warn(message: str) -> None:
    show_progress("")
    print(f"pegboard: {one_line(message)}", file=sys.stderr)


def show_progress(progress: object) -> None:
    if sys.stderr.isatty():
        print(f"\r{progress!s:<50}\r", end="", file=sys.stderr, flush=True)


def one_line(message: str) -> str:
    return plain(" ".join(message.splitlines()))
