"""Modules that the first download leaves out, added to the running Python when they are wanted."""

import gzip
import importlib
import io
import sys
import warnings
from zipfile import ZipFile
from zipimport import zipimporter


def add_modules(archive: bytes) -> None:
    """They go into the library's own zip, since some belong to packages that are there already."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    with (
        ZipFile(io.BytesIO(gzip.decompress(archive))) as extra,
        ZipFile(library, "a") as whole,
        warnings.catch_warnings(action="ignore"),
    ):
        # The first download has an empty module in place of these. The later of two names wins.
        hollow = {*extra.namelist()} & {*whole.namelist()}
        for entry in extra.infolist():
            whole.writestr(entry, extra.read(entry))
    # `importlib.invalidate_caches` would need a module that is left out.
    zipimporter(library).invalidate_caches()
    for path in hollow:
        if module := sys.modules.get(path.removesuffix(".pyc").replace("/", ".")):
            importlib.reload(module)
