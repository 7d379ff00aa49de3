"""`pegboard serve`."""

import argparse

from pegboard.runtime.server.serve import serve


def run(args: argparse.Namespace) -> None:
    serve(args.port, open_browser=not args.no_browser, shared_at=args.lan)
