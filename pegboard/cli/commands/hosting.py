"""`pegboard serve` and `build`."""

import argparse
import sys
from ipaddress import IPv4Address
from pathlib import Path

from pegboard.cli.commands import Subparsers, add_command

DEFAULT_PORT = 8121


def add_commands(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "serve", _serve, "open the app", with_json=False)
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--lan",
        nargs="?",
        type=IPv4Address,
        const=IPv4Address(0),
        metavar="ADDRESS",
        help="let phones on this network join: at any of this computer’s addresses, or at one",
    )
    parser = add_command(subparsers, "build", _build, "write the phone app", with_json=False)
    parser.add_argument("--out", type=Path, default=Path("build", "site"), metavar="DIR")
    parser.add_argument("--base-url", metavar="PATH", help="the path it will be served under")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _serve(args: argparse.Namespace) -> None:
    from pegboard.runtime.server.serve import serve

    serve(args.port, open_browser=not args.no_browser, shared_at=args.lan)


def _build(args: argparse.Namespace) -> None:
    from pegboard.runtime.builder.site import build

    build(args.out, args.base_url, warn=lambda text: print(f"pegboard: {text}", file=sys.stderr))
    print(f"The phone app is in {args.out}. Put that folder on any static host that has HTTPS.")
