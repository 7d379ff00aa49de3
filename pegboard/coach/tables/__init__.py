"""The coach's tables, derived by `scripts/coach` and read on first use."""

import gzip
from functools import cache
from importlib import resources


@cache
def load(name: str) -> bytes:
    return gzip.decompress(resources.files(__name__).joinpath(f"{name}.gz").read_bytes())
