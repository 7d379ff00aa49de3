"""Mangled files give a refusal or a sound history. `PEGBOARD_FUZZ=50000` tries that many each."""

import json
import os
import random
import re
from collections import Counter

import pytest

from pegboard.history.statistics import Statistics
from pegboard.history.telling import remarks, result_lines
from pegboard.rules.errors import PegboardError
from pegboard.store.base import Change
from pegboard.table.exporting import export_backup, export_sheet
from pegboard.table.importing import carry_out, plan_file
from pegboard.table.table import Table
from tests.history.notebook import fill, rows_in
from tests.support import DATA

ROUNDS = int(os.environ.get("PEGBOARD_FUZZ", "400"))
SPLINTERS = [
    *(b"", b",", b";", b"\t", b'"', b"'", b"\n", b"\r", b"\0", b" ", b"&", b"-", b"=", b"/"),
    *(b"0", b"61", b"121", b"9" * 5000, b"1e999", b"\xff\xfe", b"\x81", b"\\ud800", b"null"),
    *(b"[]", b"{}", b"Date", b"Total", b"Ann", b"03/04/05", b"0001-01-01", b"Score 3", b"id x"),
    *(text.encode() for text in ("²", "٣", "👵", "\u200b", "\u2028", "ß" * 40)),
]
VALUES = [
    *(None, True, 0, -1, 2, 5, 10**30, 1.5, "", " ", "g1", "ann", "\ud800", "x" * 3000, "tally"),
    *([], {}, [[]], [121, 121], ["Ann"], "0001-01-01", "9999-12-31T23:59:59-23:00", "p3 peg 2"),
]


def mangled_text(dice, content):
    pieces = re.split(rb"(\W)", content)
    for _ in range(dice.choice((1, 1, 2, 5))):
        at = dice.randrange(len(pieces))
        pieces[at : at + dice.choice((0, 1, 1, 9))] = [
            dice.choice(dice.choice((SPLINTERS, pieces)))
        ]
    return b"".join(pieces[: dice.choice((None, None, None, dice.randrange(len(pieces))))])


def mangled_json(dice, content):
    data = json.loads(content)
    node = dice.choice([data, *data["games"]])
    while True:
        key = dice.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key] and dice.random() < 0.7):
            node[key] = dice.choice(VALUES)
            return json.dumps(data).encode()
        node = node[key]


async def sample(table, kind):
    if kind.endswith(".csv"):
        return (DATA / "spreadsheets" / kind).read_bytes()
    await fill(table.store)
    return (await {"backup": export_backup, "export": export_sheet}[kind](table)).content


async def check_sound(table, content, added):
    games = await table.archive.summaries()
    assert len(games) == added
    for game in games:
        remarks(game)
        statistics = Statistics(game.player_ids[0])
        statistics.add(game)
        for variant, careers in statistics.variants.items():
            assert result_lines(careers, variant)[0].cells[0][1:].startswith(" of 1")
    for again in (content, (await export_backup(table)).content):
        assert (await plan_file(table, "file", again, day_first=True)).changes == []
    assert (await plan_file(table, "file", (await export_sheet(table)).content)).changes == []


@pytest.mark.parametrize(
    ("kind", "mangle"),
    [
        ("by-name-columns.csv", mangled_text),
        ("by-player-columns.csv", mangled_text),
        ("export", mangled_text),
        ("backup", mangled_text),
        ("backup", mangled_json),
    ],
)
async def test_a_mangled_file_is_refused_in_a_sentence_or_imported_soundly(table, kind, mangle):
    dice, clean, outcomes = random.Random(kind), await sample(table, kind), Counter()
    for _ in range(ROUNDS):
        if rows := await rows_in(table.store):
            await table.store.write([Change(key, None) for key in rows])
        table, content = Table(table.store), mangle(dice, clean)
        try:
            plan = await plan_file(table, "file", content, day_first=True)
        except PegboardError as error:
            outcomes["refused" if len(str(error).encode()) < 400 else str(error)] += 1
            continue
        "\n".join(plan.preview()).encode()
        await carry_out(table, plan)
        await check_sound(table, content, plan.added)
        outcomes["imported"] += 1
    assert set(outcomes) == {"refused", "imported"}
