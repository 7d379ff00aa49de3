"""Carrying in the tally that was kept before Pegboard."""

import re
from dataclasses import dataclass, replace

from pegboard.app import routes
from pegboard.app.actions import Action, Close, Open, Show, call
from pegboard.app.commands.tallies import SetTally
from pegboard.app.models.choosers import name_field
from pegboard.app.models.questions import Confirm, asking, command_key
from pegboard.app.models.setup import FIRST_NAMES, Setup
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Field, Key, Page, Panel, Part, Text, item
from pegboard.app.queries import results_between, sides_called
from pegboard.i18n import tr
from pegboard.rules.errors import UnreadableError, quoted
from pegboard.rules.options import side_count, side_names
from pegboard.text.game import short_names

_NUMBER = re.compile(r"\d{1,7}|\d{1,3}[,. ]\d{3}")


@dataclass(frozen=True)
class _Form:
    setup: Setup
    # Whether the players are still to be named.
    naming: bool
    wins: tuple[str, ...] = ("", "", "")
    skunks: tuple[str, ...] = ("", "", "")
    since: str = ""

    def show(self) -> Action:
        return Show(call(_form, self))

    def typed(self, figure: str, side: int, text: str) -> Action:
        old = getattr(self, figure)
        new = (*old[:side], text, *old[side + 1 :])
        return (replace(self, wins=new) if figure == "wins" else replace(self, skunks=new)).show()


async def tally(nav: Navigator, route: routes.Tally) -> Page:
    setup = Setup(route.names)
    sides = await sides_called(nav.app.archive, setup.players)
    old = await nav.app.archive.tally(sides) if sides else None
    if old is None:
        return await _form(nav, _Form(setup, naming=True))
    wins, skunks = ((*map(str, figures), "", "", "")[:3] for figures in (old.wins, old.skunks))
    return await _form(nav, _Form(setup, False, wins, skunks, str(old.since or "")))


async def _form(nav: Navigator, form: _Form) -> Page:
    setup, known = form.setup, (await nav.app.archive.roster()).players
    sides = side_count(setup.names)

    def player(seat: int) -> Field:
        field = name_field(
            seat,
            setup.names[seat],
            known,
            lambda name: replace(form, setup=setup.naming(seat, name)).show(),
            lambda name: replace(form, setup=setup.picking(seat, name)).show(),
        )
        return replace(field, hint=FIRST_NAMES[seat], side=seat % sides)

    def number(label: str, figure: str, side: int) -> Field:
        value = getattr(form, figure)[side]
        return Field(label, value, lambda text: form.typed(figure, side, text), "number")

    names = side_names(short_names(setup.players))
    body: list[Part] = [Text(tr("The games that each of you won before Pegboard."))]
    for side, name in enumerate(names):
        players = map(player, range(side, len(setup.names), sides)) if form.naming else ()
        body.append(Panel((*players, number(tr("Wins for {name}", name=name), "wins", side))))
    body += [
        Text(tr("If you know them"), "heading"),
        *(number(tr("Skunks by {name}", name=n), "skunks", side) for side, n in enumerate(names)),
        Field(
            tr("The year you began"), form.since, lambda t: replace(form, since=t).show(), "number"
        ),
    ]
    if form.naming:
        listed = tr("From a spreadsheet or another app")
        body.append(item(tr("We have every result"), Open(routes.Import()), listed))
    else:
        sure = Confirm(tr("Remove this tally?"), tr("Remove it"), tr("Your games here stay."))
        remove = SetTally(setup.players, (0,) * sides)
        body.append(
            await command_key(nav, tr("Remove this tally"), remove, Close(), "danger", sure)
        )
    save = replace(await _save_key(nav, form), label=tr("Save the tally"), look="primary")
    return Page(tr("Our tally so far"), tuple(body), (save,))


async def _save_key(nav: Navigator, form: _Form) -> Key:
    names, sides = form.setup.players, side_count(form.setup.names)

    def command(includes: bool | None = None) -> SetTally:
        wins, skunks = form.wins[:sides], form.skunks[:sides]
        if not all(text.strip() for text in wins):
            raise UnreadableError(tr("Give the games that each side has won."))
        given = tuple(map(_number, skunks)) if "".join(skunks).strip() else ()
        return SetTally(names, tuple(map(_number, wins)), given, _number(form.since), includes)

    save, archive = await command_key(nav, "", command, Close()), nav.app.archive
    known = await sides_called(archive, names)
    if save.action is None or not (
        known and form.naming and await results_between(archive, known, 1)
    ):
        return save
    keys = (
        await command_key(nav, tr("Yes, they are in these numbers"), command(True), Close()),
        await command_key(nav, tr("No, add them on top"), command(False), Close()),
    )
    asked = tr("You have games in Pegboard already. Does this tally include them?")
    return Key("", asking(tr("Are they counted?"), keys, [asked]))


def _number(text: str) -> int:
    text = text.strip()
    if text and not _NUMBER.fullmatch(text):
        raise UnreadableError(tr("{text} is not a whole number.", text=quoted(text)))
    return int(re.sub(r"\D", "", text) or 0)
