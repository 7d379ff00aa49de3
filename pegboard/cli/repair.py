"""`pegboard repair`."""

import argparse
import asyncio

from pegboard.app.app import local_time
from pegboard.cli.output import report
from pegboard.i18n import tr
from pegboard.runtime.computer import repair_report
from pegboard.store.folder import data_folder
from pegboard.store.repair import repair


def run(args: argparse.Namespace) -> None:
    done = asyncio.run(repair(data_folder(), local_time().isoformat()))
    lines = repair_report(done) if done else [tr("There is nothing to repair.")]
    data = {
        "repaired": done is not None,
        "missing": len(done.losses.missing) if done else 0,
        "from_copies": len(done.losses.from_copies) if done else 0,
        "kept": str(done.kept) if done else None,
        "remarks": lines,
    }
    report(args, data, "\n".join(lines))
