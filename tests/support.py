"""Small things that many tests need."""

import json
import os
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import NamedTuple

import pytest

from pegboard.cli import main
from pegboard.formats.record import record_from_json
from pegboard.rules.corrections import outcome
from pegboard.rules.errors import IllegalError
from pegboard.rules.record import Record, ScoreSheet, replay
from pegboard.rules.referee import apply
from pegboard.text.corrections import warnings

DATA = Path(__file__).parent / "data"
QUICK = bool(os.environ.get("PEGBOARD_QUICK"))
THOROUGH = bool(os.environ.get("PEGBOARD_THOROUGH"))
POSIX_ONLY = pytest.mark.skipif(os.name != "posix", reason="Windows has no such thing")
THREE = ("Red", "Blue", "Green")
FOUR = (*THREE, "Gold")
LONG_NAMES = ("Wilhelmina Featherstonehaugh", "Bartholomew", "Margaret-Anne", "Christopher")
# Phones with and without the browser's bars, upright and on their sides; a tablet; a laptop.
SCREENS = [
    *((360, 560), (360, 640), (390, 844)),
    *((568, 320), (592, 336), (640, 280), (844, 390)),
    *((820, 1180), (1366, 768)),
]


def cases(name):
    lines = (DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def record(events="", players=("Red", "Blue"), first_dealer=2, **rules):
    """A record from events separated by semicolons. Blue deals first."""
    lines = [line.strip() for line in events.split(";") if line.strip()]
    data = {"format": 1, "players": list(players), "first_dealer": first_dealer, "events": lines}
    return record_from_json(data | {"rules": rules})


def game(events="", **setup):
    return replay(record(events, **setup)).game


def sheet(events="", **setup):
    return replay(record(events, **setup))


def allows(game, event):
    try:
        apply(game, event)
    except IllegalError:
        return False
    return True


def written(events):
    """The opposite of `record`."""
    return "; ".join(map(str, events))


class Corrected(NamedTuple):
    record: Record
    sheet: ScoreSheet
    warnings: tuple[str, ...]


def made(before, correction):
    """A record after a correction, and what a player is told first."""
    sheet = replay(before)
    result = outcome(before, sheet, correction)
    return Corrected(result.record, result.sheet, tuple(warnings(sheet, correction, result)))


def corrected(events, correct, *how, **setup):
    """The outcome of `correct(sheet, *how)` on a record."""
    before = record(events, **setup)
    return made(before, correct(replay(before), *how))


def run(*words):
    """The status, standard output and standard error of a `pegboard` command."""
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        try:
            status = main([str(word) for word in words])
        except SystemExit as exit:
            status = exit.code
    return status, out.getvalue(), err.getvalue()


def length(quick, usual, thorough):
    """How long a random run is, by `make quick`, `make test` or PEGBOARD_THOROUGH=1."""
    return thorough if THOROUGH else quick if QUICK else usual
