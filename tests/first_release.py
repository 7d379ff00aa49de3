"""The first release itself, taken from git and run in a process of its own."""

import atexit
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

COMMIT = "260e2d1"


@cache
def source():
    """A folder with its code. A shallow clone needs `git fetch --unshallow` first."""
    root = Path(__file__).parents[1]
    archive = subprocess.run(["git", "archive", COMMIT], cwd=root, capture_output=True)
    assert archive.returncode == 0, archive.stderr.decode()
    folder = Path(tempfile.mkdtemp(prefix="pegboard-first-release-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
    return folder


def start(data, *arguments, **how):
    """Python, with that release as `pegboard` and its games in the folder `data`."""
    environment = os.environ | {"PEGBOARD_DATA": str(data), "PYTHONPATH": str(source())}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, *map(str, arguments)]
    return subprocess.Popen(command, cwd=source(), env=environment, encoding="utf-8", **pipes | how)


def python(data, *arguments):
    """The status, standard output and standard error."""
    with start(data, *arguments) as process:
        out, err = process.communicate()
    return process.returncode, out, err


def run(data, *words):
    """One of its `pegboard` commands. Any path must be absolute."""
    return python(data, "-m", "pegboard", *words)
