"""`pegboard serve`."""

import argparse

from pegboard.cli.commands import Subparsers, add_command

DEFAULT_PORT = 8121


def add_commands(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "serve", _serve, "open the app", with_json=False)
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _serve(args: argparse.Namespace) -> None:
    from pegboard.hosting.server import serve

    serve(args.port, open_browser=not args.no_browser)
