import asyncio
from dataclasses import replace

import pytest

from pegboard import IllegalError
from pegboard.formats.record import record_to_json
from pegboard.rules.corrections import changed
from pegboard.rules.events import Count, Last, Peg
from pegboard.rules.options import Match, Rules
from pegboard.rules.show import Suiting
from pegboard.store.base import Change, ConflictError, StoreError
from pegboard.store.layout import dump, game_key
from pegboard.store.sqlite import SqliteStore
from pegboard.table import table as table_module
from pegboard.table.settings import Settings
from pegboard.table.table import Table
from tests.support import record
from tests.table.actions import BLUE_WINS, RED_WINS, begin, mend, reloaded, shown, tap, undo

BEST_OF_THREE = Match("evening", "best_of", 3)


@pytest.fixture
async def other(data_folder):
    """The table of a second process, with its own connection to the same file."""
    store = SqliteStore(data_folder)
    yield Table(store)
    await store.close()


class TestTaps:
    async def test_twenty_quick_ones_all_count_in_order(self, table):
        await begin(table)
        taps = [Peg(nth % 2, nth % 7 + 1) for nth in range(20)]
        await asyncio.gather(*(table.score(table.sitting.any_moment, peg) for peg in taps))
        assert list((await reloaded(table)).sitting.record.events) == taps

    async def test_a_refused_one_does_not_hold_up_the_next(self, table):
        await begin(table)
        taps = (table.score(table.sitting.any_moment, e) for e in (Last(0), Last(1), Count(0, 8)))
        _, refusal, _ = await asyncio.gather(*taps, return_exceptions=True)
        assert "The play is over" in str(refusal)
        assert shown(table) == "p1 last; p1 hand 8"

    async def test_an_action_of_several_events_is_taken_whole_or_not_at_all(self, table):
        await begin(table)
        with pytest.raises(IllegalError):
            await table.score(table.sitting.any_moment, Peg(0, 2), Peg(1, 16))
        assert shown(table) == shown(await reloaded(table)) == ""

    async def test_a_count_aimed_at_an_earlier_deal_is_refused_though_it_is_legal(self, table):
        await begin(table, "show")
        stale = table.sitting.this_count
        await tap(table, "p1 hand 0; p2 hand 0; p2 crib 0; p2 hand 0")
        with pytest.raises(IllegalError, match="already changed"):
            await table.score(stale, Count(0, 8))
        assert table.sitting.game.scores == (0, 0)

    async def test_one_aimed_at_the_last_game_is_refused(self, table):
        await begin(table)
        stale = table.sitting.any_moment
        await begin(table)
        with pytest.raises(IllegalError, match="no longer on the table"):
            await table.score(stale, Peg(0, 2))

    async def test_a_score_is_shown_only_once_it_is_saved(self, table, monkeypatch):
        await begin(table)
        seen, write, fault = [], table.store.write, [StoreError("The disk is full.")]

        async def failing_once(changes):
            seen.append("saving")
            if fault:
                raise fault.pop()
            await write(changes)
            seen.append("saved")

        monkeypatch.setattr(table.store, "write", failing_once)
        unwatch = table.watch(lambda: seen.append(shown(table)))
        with pytest.raises(StoreError, match="disk is full"):
            await tap(table, "p1 peg 2")
        assert not table.sitting.can_undo
        await tap(table, "p2 peg 1")
        unwatch()
        assert seen == ["saving", "saving", "saved", "p2 peg 1"]

    async def test_a_broken_screen_does_not_hide_a_score_from_the_others(self, table):
        await begin(table)
        seen = []
        watching = [table.watch(lambda: 1 / 0), table.watch(lambda: seen.append(shown(table)))]
        await tap(table, "p1 peg 2")
        for unwatch in watching:
            unwatch()
        await tap(table, "p1 peg 3")
        assert seen == ["p1 peg 2"]

    async def test_a_hand_with_no_flush_or_nobs_can_be_corrected_straight_away(self, table):
        await begin(table, "starter 6")
        [hand] = record("p1 hand 7 8 9 J").events
        await table.score(table.sitting.this_count, replace(hand, suiting=Suiting()))
        await mend(table, table.sitting.stored, changed, 1, 6)
        assert table.sitting.game.scores == (6, 0)


class TestTwoWriters:
    async def test_neither_overwrites_the_other(self, table, other):
        await begin(table)
        await other.refresh()
        for _ in range(5):
            await asyncio.gather(tap(table, "p1 peg 2"), tap(other, "p2 peg 1"))
        assert (await reloaded(table)).sitting.game.scores == (10, 5)

    async def test_one_count_tapped_on_both_is_pegged_once(self, table, other):
        await begin(table, "show")
        await other.refresh()
        taps = (one.score(one.sitting.this_count, Count(0, 8)) for one in (table, other))
        refusals = [r for r in await asyncio.gather(*taps, return_exceptions=True) if r]
        assert ["already changed" in str(refusal) for refusal in refusals] == [True]
        assert shown(table) == shown(other) == "show; p1 hand 8"

    async def test_a_tap_that_is_legal_only_after_the_others_is_taken(self, table, other):
        await begin(table)
        await other.refresh()
        await tap(table, "p1 hand 8")
        await tap(other, "p2 hand 6")
        assert shown(other) == "p1 hand 8; p2 hand 6"

    async def test_a_correction_of_what_has_since_changed_is_refused(self, table, other):
        await begin(table, "p1 peg 2")
        await other.refresh()
        await tap(other, "p2 peg 1")
        with pytest.raises(ConflictError):
            await mend(table, table.sitting.stored, changed, 0, 3)
        assert shown(table) == "p1 peg 2; p2 peg 1"

    async def test_undo_takes_back_the_others_score_and_nothing_with_it(self, table, other):
        await begin(table, "p1 peg 2")
        await other.refresh()
        await tap(other, "p2 peg 1")
        assert await undo(table) == "Undone: Blue pegged 1"
        assert shown(table) == "p1 peg 2"

    async def test_a_watched_table_follows_by_itself(self, table, other, monkeypatch):
        monkeypatch.setattr(table_module, "FOLLOW_SECONDS", 0.01)
        await begin(table, "p1 peg 2")
        told = asyncio.Event()
        unwatch = other.watch(told.set)
        await asyncio.wait_for(told.wait(), 10)
        unwatch()
        assert shown(other) == "p1 peg 2"

    async def test_each_keeps_the_others_settings(self, table, other):
        await table.choose(theme="dark")
        await other.choose(british_words=True)
        assert (await reloaded(table)).settings == Settings(theme="dark", british_words=True)

    async def test_a_rematch_asked_for_on_both_starts_one_game(self, table, other):
        await begin(table, RED_WINS)
        last = table.sitting.summary
        await table.play_again(last)
        await tap(table, "heels")
        await other.play_again(last)
        assert shown(other) == "heels"
        assert len(await table.archive.summaries()) == 2

    async def test_a_rematch_is_refused_once_the_win_has_been_undone(self, table, other):
        await begin(table, RED_WINS)
        last = table.sitting.summary
        await undo(table)
        with pytest.raises(IllegalError, match="taken back"):
            await other.play_again(last)


class TestComingAndGoing:
    async def test_a_reload_opens_on_the_game_in_progress(self, table):
        await begin(table, "heels; p1 last; p1 hand 8")
        assert (await reloaded(table)).sitting.stored == table.sitting.stored

    async def test_an_abandoned_game_is_kept_and_can_be_resumed(self, table):
        await begin(table, "p1 peg 2")
        await table.put_away(table.sitting.record.id)
        assert (table.sitting, (await reloaded(table)).sitting) == (None, None)
        [kept] = await table.archive.summaries()
        assert (kept.abandoned, kept.scores) == (True, (2, 0))
        await table.resume(kept.id)
        assert (shown(table), table.sitting.record.abandoned) == ("p1 peg 2", False)

    async def test_a_new_game_keeps_the_finished_and_the_unfinished(self, table):
        for events in (RED_WINS, "p1 peg 2", ""):
            await begin(table, events)
        kept = [(game.scores, game.abandoned) for game in await table.archive.summaries()]
        assert kept == [((0, 0), False), ((2, 0), False), ((121, 100), False)]

    async def test_an_old_pair_can_play_again_while_others_have_the_table(self, table):
        await begin(table, RED_WINS)
        last = table.sitting.summary
        await begin(table, "p1 peg 2", names=("Ann", "Bob"))
        await table.play_again(last)
        assert table.sitting.record.players == ("Red", "Blue")

    @pytest.mark.parametrize(
        ("events", "hours_ago", "stays"),
        [(RED_WINS, 1, True), (RED_WINS, 12, False), ("p1 peg 2", 12, True)],
    )
    async def test_only_an_earlier_evenings_result_is_cleared(
        self, table, events, hours_ago, stays
    ):
        await begin(table, events)
        then = replace(table.sitting.record, updated=table_module.now(-hours_ago))
        await table.store.write([Change(game_key(then.id), dump(record_to_json(then)))])
        await table.clear_old_result()
        assert (table.sitting is not None) is stays

    async def test_a_damaged_game_is_reported_kept_and_does_not_stop_the_next(self, table):
        await begin(table, "p1 peg 2")
        key = game_key(table.sitting.record.id)
        await table.store.write([Change(key, "{oh dear")])
        table = await reloaded(table)
        assert table.sitting is None
        assert "cannot be opened" in table.trouble
        await begin(table, "p2 peg 1")
        assert (table.trouble, (await table.store.read([key]))[0].text) == ("", "{oh dear")

    @pytest.mark.parametrize("names", [("Ann", " ann "), ("Ann", " "), ("Ann", "b" * 41), ("Ann",)])
    async def test_names_that_will_not_do_leave_the_table_as_it_was(self, table, names):
        await begin(table, "p1 peg 2")
        with pytest.raises(IllegalError):
            await table.start(names, 0, Rules())
        assert shown(await reloaded(table)) == "p1 peg 2"


class TestNames:
    @pytest.mark.parametrize("misspelt", ["Anm", "ann"])
    async def test_a_misspelt_one_is_put_right_and_forgotten(self, table, misspelt):
        await begin(table, names=(misspelt, "Bob"))
        before = table.sitting.record
        await table.correct(before, replace(before, players=("Ann", "Bob")), "a name")
        assert table.sitting.game.players == ("Ann", "Bob")
        assert [player.name for player in (await table.archive.roster()).players] == ["Ann", "Bob"]

    async def test_one_corrected_to_a_known_player_joins_their_games(self, table):
        await begin(table, names=("Ann", "Bob"))
        known = table.sitting.record
        await begin(table, names=("Anm", "BOB"))
        before = table.sitting.record
        await table.correct(before, replace(before, players=("ann", "Bob")), "a name")
        after = table.sitting.record
        assert (after.players, after.player_ids) == (known.players, known.player_ids)


class TestMatches:
    async def test_the_score_follows_a_win_its_undoing_and_a_reload(self, table):
        await begin(table, RED_WINS, BEST_OF_THREE)
        await table.play_again(table.sitting.summary)
        await tap(table, RED_WINS)
        table = await reloaded(table)
        assert (table.sitting.standing.wins, table.sitting.standing.winner) == ((2, 0), 0)
        await undo(table)
        assert (table.sitting.standing.wins, table.sitting.standing.winner) == ((1, 0), None)

    async def test_the_score_follows_a_correction_of_an_earlier_game(self, table):
        await begin(table, RED_WINS, BEST_OF_THREE)
        first = table.sitting.stored
        await table.play_again(table.sitting.summary)
        await tap(table, "p1 peg 2")
        await mend(table, first, changed, 0, 121)
        assert table.sitting.standing.wins == (0, 1)
        assert await undo(table) == "Undone: Red pegged 2"

    @pytest.mark.parametrize(("result", "loser"), [(RED_WINS, 1), (BLUE_WINS, 0)])
    async def test_the_loser_deals_the_rematch(self, table, result, loser):
        await begin(table, result)
        await table.play_again(table.sitting.summary)
        assert (table.sitting.game.deal.dealer, table.sitting.standing) == (loser, None)

    async def test_a_decided_match_is_followed_by_a_new_one(self, table):
        await begin(table, RED_WINS, Match("evening", "best_of", 1))
        await table.play_again(table.sitting.summary)
        assert table.sitting.record.match.id != "evening"
        assert table.sitting.standing.wins == (0, 0)
