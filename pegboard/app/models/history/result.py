"""Writing down, or correcting, the result of a game played on a wooden board."""

from dataclasses import dataclass, replace

from pegboard.app import routes
from pegboard.app.actions import Action, Close, Show, Tell, call
from pegboard.app.commands.games import SaveResult
from pegboard.app.models.choosers import choosing_day, name_field
from pegboard.app.models.questions import asking, command_key
from pegboard.app.models.setup import Setup, table_sizes
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Field, Group, Key, Page, Panel, Text, choice, item
from pegboard.app.queries import last_game_of, open_matches
from pegboard.history.matches import Standing
from pegboard.history.players import Player
from pegboard.history.wooden import final_scores, typed_scores
from pegboard.i18n import tr
from pegboard.rules.errors import PegboardError
from pegboard.rules.options import name_key, side_count, side_names
from pegboard.rules.record import Record
from pegboard.store.archive import EVERY_GAME
from pegboard.text.game import score_line
from pegboard.text.history import day, match_line

_NOT_KNOWN = -1
_BLANK = ("", "", "")


@dataclass(frozen=True)
class _Form:
    setup: Setup
    date: str
    scores: tuple[str, ...] = _BLANK
    # The result that is being corrected.
    seen: Record | None = None
    # Open matches that have been asked about, each with whether results count in it.
    answers: tuple[tuple[str, bool], ...] = ()

    def show(self) -> Action:
        return Show(call(_form, self))


async def result(nav: Navigator, route: routes.Result) -> Page:
    if route.game_id:
        seen = (await nav.app.game(route.game_id)).record
        setup = Setup(seen.players, seen.first_dealer, seen.rules)
        return await _form(
            nav, _Form(setup, seen.date, (*map(str, seen.scores or ()), "")[:3], seen)
        )
    setup = Setup(("", ""), None)
    for last in await nav.app.archive.latest(EVERY_GAME, 1):
        setup = Setup(last.players, None, replace(last.rules, head_start=()))
    return await _form(nav, _Form(setup, nav.app.today))


async def _form(nav: Navigator, form: _Form) -> Page:
    def use(new: Setup) -> Action:
        return replace(form, setup=new).show()

    def deal(seat: int) -> Action:
        return use(replace(now, first_dealer=None if seat == _NOT_KNOWN else seat))

    now, known = form.setup.settled, (await nav.app.archive.roster()).players
    names, rules = now.names, now.rules
    called = [name.strip() or tr("Player {seat}", seat=seat) for seat, name in enumerate(names, 1)]
    dealers = dict(enumerate(called)) | {_NOT_KNOWN: tr("Not known")}
    when = choosing_day(tr("Played on"), lambda date: replace(form, date=date).show(), form.date)
    body = (
        Text(
            tr("The loser’s score is enough. The winner gets {target}.", target=rules.target),
            "note",
        ),
        Group(tuple(_side(form, side, known) for side in range(side_count(names)))),
        item(tr("Played on"), when, day(form.date)),
        choice(
            tr("First deal"),
            dealers,
            _NOT_KNOWN if now.first_dealer is None else now.first_dealer,
            deal,
        ),
        choice(
            tr("Players"), table_sizes(), len(names), lambda n: use(now.for_players(n, ("", "")))
        ),
        choice(
            tr("Game"), now.games, (rules.target, rules.five_card), lambda g: use(now.for_game(g))
        ),
    )
    title = tr("Correct the result") if form.seen else tr("Add a result")
    return Page(
        title,
        body,
        (replace(await _save_key(nav, form), label=tr("Save the result"), look="primary"),),
    )


def _side(form: _Form, side: int, known: list[Player]) -> Panel:
    def player(seat: int) -> Field:
        return name_field(
            seat,
            setup.names[seat],
            known,
            lambda name: replace(form, setup=setup.naming(seat, name)).show(),
            lambda name: replace(form, setup=setup.picking(seat, name)).show(),
        )

    def score(text: str) -> Action:
        return replace(form, scores=(*form.scores[:side], text, *form.scores[side + 1 :])).show()

    setup, label = form.setup, tr("Score {side}", side=side + 1)
    seats = range(side, len(setup.names), side_count(setup.names))
    return Panel((*map(player, seats), Field(label, form.scores[side], score, "number")))


async def _save_key(nav: Navigator, form: _Form) -> Key:
    """It asks, once for each open match, whether results count in it."""
    now = form.setup.settled
    try:
        typed = typed_scores(form.scores[: side_count(now.names)], now.rules.target)
        scores = final_scores(typed, now.rules.target)
    except PegboardError as error:
        return Key("", None, why=str(error))
    alone = SaveResult(form.date, now.names, scores, now.rules, now.first_dealer, seen=form.seen)
    if form.seen:
        return await command_key(nav, "", alone, Close())
    standing = next(iter(await open_matches(nav.app.archive, now.names)), None)
    if standing is None:
        return await _adding(nav, form, "", alone)
    keys = {
        counts: await _adding(
            nav,
            replace(form, answers=(*form.answers, (standing.match.id, counts))),
            tr("Yes, count it") if counts else tr("No, it was a game on its own"),
            await _in_match(nav, alone, standing) if counts else alone,
        )
        for counts in (True, False)
    }
    answer = dict(form.answers).get(standing.match.id)
    if answer is not None or keys[False].action is None:
        return keys[bool(answer)]
    score = match_line(standing, side_names(now.players))
    return Key("", asking(tr("Count it in this match?"), keys.values(), [score]))


async def _in_match(nav: Navigator, alone: SaveResult, standing: Standing) -> SaveResult:
    """With the match's game points, and everyone in the seat that they have had in it."""
    last, was = await last_game_of(nav.app.archive, standing), [*map(name_key, alone.names)]
    now = Setup(alone.names, alone.first_dealer, alone.rules).seating(last.players).settled
    sides = len(alone.scores)
    return replace(
        alone,
        names=last.players,
        scores=tuple(alone.scores[was.index(name_key(n)) % sides] for n in last.players[:sides]),
        rules=replace(now.rules, game_points=last.rules.game_points),
        first_dealer=now.first_dealer,
        match=standing.match,
    )


async def _adding(nav: Navigator, form: _Form, label: str, save: SaveResult) -> Key:
    """Someone copying out a notebook has another to add."""
    roster = await nav.app.archive.roster()
    names = [known.name if (known := roster.find(name)) else name.strip() for name in save.names]
    added = tr(
        "Added: {scores}. Add another, or go back.",
        scores=score_line(side_names(names), save.scores),
    )
    setup = replace(form.setup.settled, first_dealer=None)
    again = replace(form, setup=setup, scores=_BLANK, answers=tuple(dict(form.answers).items()))
    return await command_key(nav, label, save, (again.show(), Tell(added)))
