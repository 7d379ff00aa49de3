"""One game that two players each recorded, on their own phones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pegboard.app.evenings import shifted
from pegboard.app.files.matching import Matching
from pegboard.app.files.plan import Plan, Question, Replies
from pegboard.app.files.reading import Incoming
from pegboard.formats.versions import deletion_of, game_record, game_value, notes_in
from pegboard.history.summary import Summary
from pegboard.i18n import trn
from pegboard.rules.record import LONGEST_NOTE
from pegboard.store.archive import Filter
from pegboard.store.layout import GAME, NOTE
from pegboard.store.standings import games_of
from pegboard.store.transaction import Transaction
from pegboard.text.history import game_name


async def join_twins(
    plan: Plan, file: Incoming, added: Sequence[Summary], matching: Matching, replies: Replies
) -> None:
    """A pegged game and its result are joined unless the players say not. Two results with the
    same scores are more often two games, so they are joined only if the players say so."""
    theirs = [
        replace(game, player_ids=tuple(map(matching.resolve, game.player_ids)))
        for game in added
        if game.winner is not None and game.date
    ]
    if not theirs:
        return
    days, known = [game.date for game in theirs], {game.record.id for game in file.games}
    around = Filter(since=shifted(min(days), -1), until=shifted(max(days), 1))
    ours = [
        replace(game, player_ids=tuple(map(matching.resolve, game.player_ids)))
        for game in reversed(await games_of(plan.draft.archive, around))
        if game.id not in known and GAME + game.id not in plan.draft.edits
    ]
    twins = [sorted(pair, key=_fullness) for pair in _twins(theirs, ours)]
    for topic, usual in (("join", True), ("join_results", False)):
        pairs = [(lesser, kept) for lesser, kept in twins if kept.wooden != usual]
        answer = usual if getattr(replies, topic) is None else getattr(replies, topic)
        if pairs:
            asked = trn(
                "{count} game seems to have been recorded by both of you: {games}.",
                "{count:,} games seem to have been recorded by both of you: {games}.",
                len(pairs),
                games="; ".join(game_name(kept) for _, kept in pairs[:5]),
            )
            plan.questions.append(Question("join" if usual else "join_results", asked, answer))
        for lesser, kept in pairs:
            plan.effects["joined" if answer else "twice"].append(game_name(kept))
            if answer:
                await _join(plan.draft, lesser, kept)
                plan.added, plan.replaced = plan.added - 1, plan.replaced + 1


def _twins(theirs: Sequence[Summary], ours: Sequence[Summary]) -> Iterator[tuple[Summary, Summary]]:
    waiting: defaultdict[object, list[Summary]] = defaultdict(list)
    for game in ours:
        if game.winner is not None:
            waiting[game.date, frozenset(game.sides), game.sides[game.winner]].append(game)
    left = list(theirs)
    # Equal scores go first, and may be a day apart: a result is often written down next morning.
    for scored, days in ((True, 0), (True, -1), (True, 1), (False, 0)):
        unpaired = []
        for game in left:
            key = shifted(game.date, days), frozenset(game.sides), game.sides[game.winner or 0]
            twin = next((g for g in waiting[key] if _may_be_one(game, g, scored)), None)
            if twin and not (days and game.wooden and twin.wooden):
                waiting[key].remove(twin)
                yield game, twin
            else:
                unpaired.append(game)
        left = unpaired


def _may_be_one(one: Summary, other: Summary, scored: bool) -> bool:
    if not (one.wooden or other.wooden):
        return False
    if not (one.scores and other.scores):
        return not scored
    return {*zip(one.sides, one.scores, strict=True)} == {
        *zip(other.sides, other.scores, strict=True)
    }


def _fullness(game: Summary) -> tuple[object, ...]:
    """Both phones must keep the same one."""
    return not game.wooden, bool(game.scores), game.id


async def _join(draft: Transaction, lesser: Summary, kept: Summary) -> None:
    """The lesser goes to Recently deleted, and hands on its note and its place in a match."""
    _, game = await draft.drafted(GAME + lesser.id)
    await draft.change_again(game.key, deletion_of(game.shown[0]), keep=True)
    if lesser.match and not kept.match:
        _, game = await draft.drafted(GAME + kept.id)
        record = replace(game_record(kept.id, game.shown[0]), match=lesser.match)
        await draft.change_again(game.key, game_value(record))
    own, other = [notes_in((await draft.drafted(NOTE + g.id))[1].versions) for g in (kept, lesser)]
    if {*other} - {*own}:
        text = "\n\n".join(dict.fromkeys([*own, *other]))[:LONGEST_NOTE]
        await draft.change_again(NOTE + kept.id, {"text": text}, keep=True)
