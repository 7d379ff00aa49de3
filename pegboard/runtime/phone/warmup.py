"""What is done once on a phone and kept in its snapshot: every import that a screen will need."""

import gc
import importlib
from typing import Any

import flet as ft

from pegboard.runtime.phone.bytecode import names_used


def warm_up(modules: list[str]) -> None:
    for name in modules:
        spec: Any = importlib.import_module(name).__spec__
        # Flet imports each control when it is first named.
        for control in names_used(spec.loader.get_code(name)).intersection(ft.__all__):
            getattr(ft, control)
    # None of this will ever be garbage, so a collection in mid-game need not look through it.
    gc.collect()
    gc.freeze()
