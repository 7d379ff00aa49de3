"""Bringing games in from a file: choose it, see what it would do, then do it."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field, replace

from pegboard.app import routes
from pegboard.app.actions import Action, Close, Do, Run, Show, call
from pegboard.app.files.importing import plan_import
from pegboard.app.files.matching import Answers, Person
from pegboard.app.files.plan import Import, Plan, question
from pegboard.app.files.reading import read_file
from pegboard.app.models.choosers import choosing_player, someone_new
from pegboard.app.models.history.changes import undo_latest
from pegboard.app.models.questions import command_key
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Page, Panel, Part, PickFile, Text, choice
from pegboard.app.progress import Pace, Progress
from pegboard.formats.limits import limits
from pegboard.formats.spreadsheet.code_pages import USUAL_CODE_PAGE, CodePageError, code_pages
from pegboard.formats.spreadsheet.dates import AmbiguousDatesError
from pegboard.i18n import tr, trn
from pegboard.rules.errors import PegboardError, quoted
from pegboard.rules.options import name_key
from pegboard.text.history import day

_MOST_PEOPLE_LISTED = 12
_MOST_LINES = 40


@dataclass(frozen=True)
class _File:
    name: str
    content: bytes = field(repr=False)
    day_first: bool | None = None
    code_page: str = USUAL_CODE_PAGE
    answers: Answers = ()

    def show(self) -> Action:
        return Show(call(_preview, self))


async def importing(nav: Navigator, route: routes.Import) -> Page:
    another_device = tr(
        "On that one, open History, then Backups, and save a backup. "
        "Send the file to this one, and choose it here."
    )
    spreadsheet = tr(
        "Save it as CSV. It needs a Date column, and either a column of scores under each "
        "player’s name, or Player 1, Player 2, Score 1 and Score 2."
    )
    body = (
        Panel((Text(tr("From another phone or computer"), "heading"), Text(another_device))),
        Panel((Text(tr("From your own spreadsheet"), "heading"), Text(spreadsheet))),
        Text(f"{tr('Games that are here already are not added twice.')} {limits()}", "note"),
    )
    return _page(body, Key(tr("Choose a file"), (), "primary", client=PickFile(_picked)))


def _picked(name: str, fetch: Callable[[], Awaitable[bytes]]) -> Action:
    return Run(call(_fetch, name, fetch))


async def _fetch(nav: Navigator, name: str, fetch: Callable[[], Awaitable[bytes]]) -> Action:
    await _pace(nav).announce(Progress(tr("Fetching the file")))
    try:
        return _File(name, await fetch()).show()
    except PegboardError as error:
        return Show(call(_refused, name, str(error), ()))


async def _preview(nav: Navigator, file: _File) -> Page:
    app, pace, reading = nav.app, _pace(nav), replace(file, answers=())
    try:
        games = await nav.remember(
            "games",
            reading,
            lambda: read_file(file.name, file.content, pace, file.day_first, file.code_page),
        )
        plan = await nav.remember(
            "plan", (file, app.head.revision), lambda: plan_import(app, games, pace, file.answers)
        )
    except AmbiguousDatesError as doubt:
        return _page(tuple(_which_dates(file, doubt)), _another())
    except PegboardError as error:
        alphabets = (_alphabets(file),) * isinstance(error, CodePageError)
        undo = (Key(tr("Start again with this file"), reading.show()),) * bool(file.answers)
        return await _refused(nav, file.name, str(error), (*alphabets, *undo))
    title = tr("This file has") if plan.changes_anything else tr("Nothing to add")
    body = _said(file.name, title, plan.preview()), *(_alphabets(file),) * games.by_code_page
    if not plan.changes_anything:
        return _page(body, _another())
    label = trn("Add {count} game", "Add {count:,} games", plan.added)
    add = await command_key(
        nav, label if plan.added else tr("Bring them up to date"), Import(plan), look="primary"
    )
    if add.action is not None:
        add = replace(add, action=Run(call(_saving, plan)), replaces_itself=True)
    return _page((*body, *_who_is_who(file, plan)), add)


async def _saving(nav: Navigator, plan: Plan) -> Action:
    await _pace(nav, stoppable=False).announce(Progress(tr("Saving")))
    return Do(Import(plan)), Show(call(_done, plan.file, tuple(plan.preview())))


async def _done(nav: Navigator, name: str, lines: tuple[str, ...]) -> Page:
    nav.frame.remembered.clear()
    done, undo = Key(tr("Done"), Close(), "primary"), await undo_latest(nav, "import")
    if undo is None:
        return _page((_said(name, tr("The import was undone"), []),), done)
    said = _said(name, tr("The games are in"), list(lines))
    return _page((said, replace(undo, label=tr("Undo this import"))), done)


async def _refused(nav: Navigator, name: str, problem: str, more: tuple[Part, ...]) -> Page:
    said = _said(name, tr("This file cannot be used"), [problem, tr("Nothing was changed.")])
    return _page((replace(said, problem=True), *more), _another())


def _who_is_who(file: _File, plan: Plan) -> Iterator[Part]:
    """Someone known by id is the same player on both devices, and needs no question."""
    people = [person for person in plan.people if person.known_by != "id"]
    if not (plan.doubts or (people and plan.roster)):
        return
    yield Text(tr("Who is who"), "heading")
    # In the file's order, so that a row stays where it is when it has been answered.
    answered = {name_key(name) for name, _ in file.answers}
    for nth, person in enumerate(people):
        if nth >= _MOST_PEOPLE_LISTED and not (person.doubt or name_key(person.name) in answered):
            continue
        here = person.player.name
        now = (
            tr("The same player as {name} here", name=here)
            if person.known_by
            else tr("New here, as {name}", name=here)
        )
        detail = question(person) if person.doubt else now
        end = tr("Choose") if person.doubt else tr("Change")
        yield Key(person.name, _choosing(file, plan, person), "item", detail=detail, end=end)


def _choosing(file: _File, plan: Plan, person: Person) -> Action:
    def told(name: str) -> Action:
        others = (pair for pair in file.answers if name_key(pair[0]) != name_key(person.name))
        return replace(file, answers=(*others, (person.name, name))).show()

    title = tr("Who is {name} in the file?", name=person.name)
    players = [player for player in plan.roster if player.id not in person.opponents]
    new = someone_new(tr("Someone new"), told, person.name)
    return choosing_player(title, players, lambda player: told(player.name), last=[new])


def _which_dates(file: _File, doubt: AmbiguousDatesError) -> Iterator[Part]:
    yield Text(tr("Which day is {date}?", date=quoted(doubt.cell)), "heading")
    yield Text(tr("The other dates in the sheet will be read the same way."))
    yield Key(day(doubt.day_first), replace(file, day_first=True).show())
    yield Key(day(doubt.month_first), replace(file, day_first=False).show())


def _alphabets(file: _File) -> Part:
    def pick(code_page: str) -> Action:
        return replace(file, code_page=code_page, answers=()).show()

    return choice(tr("Alphabet"), code_pages(), file.code_page, pick)


def _said(name: str, title: str, lines: list[str]) -> Panel:
    if (more := len(lines) - _MOST_LINES) > 0:
        lines = [*lines[:_MOST_LINES], trn("And {count} more.", "And {count:,} more.", more)]
    return Panel((Text(name, "note"), Text(title, "large"), *map(Text, lines)), announced=True)


def _another() -> Key:
    return Key(tr("Choose another file"), (), "primary", client=PickFile(_picked))


def _page(body: tuple[Part, ...], key: Key) -> Page:
    return Page(tr("Bring games in"), body, (key,), follows=False)


def _pace(nav: Navigator, stoppable: bool = True) -> Pace:
    return Pace(nav.reporter(tr("Bring games in"), stoppable))
