"""Runs every bench_*.py here, or those named: `python -m tests.benchmarks phone_start odds`."""

import argparse
import os
import platform
import subprocess
import sys
from pathlib import Path
from time import perf_counter

NAMES = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)


def main():
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(NAMES)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    broken = []
    for name in names:
        print(f"\n== {name}", flush=True)
        start = perf_counter()
        # A process each, so that none inherits another's caches or garbage.
        if subprocess.run([sys.executable, "-um", f"{__package__}.bench_{name}"]).returncode:
            broken.append(name)
        print(f"({perf_counter() - start:.0f} s)")
    if broken:
        sys.exit(f"Did not finish: {', '.join(broken)}")


if __name__ == "__main__":
    main()
