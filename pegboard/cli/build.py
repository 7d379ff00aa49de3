"""`pegboard build`."""

import argparse

from pegboard.cli.output import warn
from pegboard.i18n import tr
from pegboard.runtime.builder.site import build


def run(args: argparse.Namespace) -> None:
    build(args.out, args.base_url, warn, args.address)
    done = tr(
        "The phone app is in {folder}. Put that folder on any static host that has HTTPS.",
        folder=args.out,
    )
    print(done)
