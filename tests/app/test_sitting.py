"""Undo and redo."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pegboard import IllegalError
from pegboard.rules.corrections import late_heels, outcome
from pegboard.rules.events import Last, Peg
from pegboard.rules.record import Record, replay
from pegboard.rules.redealing import wrong_dealer
from pegboard.store.layout import Stored
from pegboard.table.sitting import Sitting
from tests.rules.games import random_correction, random_record
from tests.table.actions import RED_WINS, begin, mend, redo, reloaded, shown, tap, undo


async def test_undo_says_what_it_took_back_across_deals(table):
    await begin(table, "heels; p1 last 31; p1 hand 0; p2 hand 6; p2 crib 4; p2 peg 2")
    assert [await undo(table) for _ in range(6)] == [
        "Undone: Blue pegged 2",
        "Undone: Blue’s crib, 4",
        "Undone: Blue’s hand, 6",
        "Undone: Red’s hand, nothing",
        "Undone: Red: last card, 31, +2",
        "Undone: Blue: his heels, +2",
    ]
    assert not table.sitting.can_undo
    with pytest.raises(IllegalError, match="nothing to undo"):
        await undo(table)


async def test_undo_reopens_a_finished_game_in_the_history_too(table):
    await begin(table, RED_WINS)
    await undo(table)
    assert [game.winner for game in await table.archive.summaries()] == [None]
    await redo(table)
    assert [game.winner for game in await table.archive.summaries()] == [0]


async def test_an_action_of_several_events_is_undone_whole_and_named_whole(table):
    await begin(table)
    await table.score(table.sitting.any_moment, Peg(0, 2), Last(1))
    assert await undo(table) == "Undone: Red pegged 2; Blue: last card, +1"
    assert shown(table) == ""


async def test_a_correction_is_undone_whole_with_all_that_it_cut_off(table):
    await begin(table, "p1 last; p1 hand 8")
    await mend(table, table.sitting.stored, wrong_dealer, 1, 0)
    assert await undo(table) == "Undone: Red dealt deal 1"
    assert (shown(table), table.sitting.record.first_dealer) == ("p1 last; p1 hand 8", 1)
    assert await redo(table) == "Redone: Red dealt deal 1"


async def test_after_a_reload_undo_goes_event_by_event_and_redo_starts_empty(table):
    await begin(table, "p1 peg 2; p1 peg 3")
    await undo(table)
    await mend(table, table.sitting.stored, late_heels, 1)
    table = await reloaded(table)
    with pytest.raises(IllegalError, match="nothing to redo"):
        await redo(table)
    assert await undo(table) == "Undone: Red pegged 2"
    assert shown(await reloaded(table)) == "heels"


async def test_a_new_score_ends_what_could_be_redone(table):
    await begin(table, "p1 peg 2")
    await undo(table)
    await tap(table, "p2 peg 2")
    with pytest.raises(IllegalError, match="nothing to redo"):
        await redo(table)


@settings(max_examples=50)
@given(st.integers(0, 2**32).map(Random))
def test_undo_and_redo_pass_through_every_state_that_was_shown(rng):
    game = random_record(rng, most_events=40)
    empty = Record(game.players, game.first_dealer, game.rules)
    states = [Sitting(Stored(empty, replay(empty), 1))]
    for event in game.events:
        states.append(states[-1].scored([event]))
    for _ in range(3):
        now = states[-1]
        try:
            if now.sheet.entries:
                result = outcome(now.record, now.sheet, random_correction(rng, now.sheet))
                states.append(now.corrected(result.record, "a correction"))
        except IllegalError:
            continue
    now = states[-1]
    for earlier in reversed(states[:-1]):
        now = now.undone()
        assert (now.record, now.sheet) == (earlier.record, earlier.sheet)
    assert not now.can_undo
    for later in states[1:]:
        now = now.redone()
        assert (now.record, now.sheet) == (later.record, later.sheet)
    assert not now.redos
