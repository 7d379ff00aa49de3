"""Keys for commands, and questions. Each question is a screen, so it has large keys and Back."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pegboard.app.actions import Action, Close, Do, Open, Show, Tell, call
from pegboard.app.app import Command
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Field, Key, Look, Pad, Page, Part, Text
from pegboard.i18n import tr
from pegboard.rules.errors import PegboardError


class Confirm(NamedTuple):
    """How to ask before a command that has warnings. With a `detail`, it always asks."""

    title: str
    yes: str
    detail: str = ""
    look: Look = "danger"


async def command_key(
    nav: Navigator,
    label: str,
    command: Command | Callable[[], Command],
    then: Action = (),
    look: Look = "plain",
    confirm: Confirm | None = None,
) -> Key:
    """Live only if the command passes the very check that running it makes."""
    try:
        command = command() if callable(command) else command
        warnings = (await nav.app.check(command)).warnings
    except PegboardError as error:
        return Key(label, None, look, why=str(error))
    action: Action = (Do(command), then)
    confirm = confirm or Confirm(tr("Make this change?"), tr("Change it"))
    if lines := [*filter(None, [confirm.detail]), *warnings]:
        keys = Key(confirm.yes, action, confirm.look), Key(tr("Cancel"), ())
        action = asking(confirm.title, keys, lines)
    return Key(label, action, look)


def action_of(key: Key) -> Action:
    return Tell(key.why, problem=True) if key.action is None else key.action


def question(title: str, keys: Iterable[Key], lines: Sequence[str] = ()) -> Page:
    """Only the keys that are live. If none is, it says why."""
    keys = list(keys)
    live = [answer(key) for key in keys if key.action is not None]
    texts = [*lines, *([] if live else dict.fromkeys(key.why for key in keys))]
    return Page(title, (*map(Text, filter(None, texts)), *live), follows=False)


def asking(title: str, keys: Iterable[Key], lines: Sequence[str] = ()) -> Open:
    return Open(call(_as_it_is, question(title, keys, lines)))


def number_question(title: str, keys: Iterable[Key], detail: str = "") -> Page:
    pad = Pad(tuple(map(answer, keys)), 5)
    return Page(title, (Text(detail), pad) if detail else (pad,), follows=False)


def answer(key: Key) -> Key:
    """The question closes first, so what follows happens on the screen that asked it."""
    return key if key.action is None else replace(key, action=(Close(), key.action))


class Words(NamedTuple):
    """A question with a typed answer: a name, unless it has a `label`."""

    title: str
    # The Save key for what has been typed.
    save: Callable[[Navigator, str], Awaitable[Key]]
    detail: str = ""
    label: str = ""
    # In place of "Save".
    done: str = ""


def asking_for(words: Words, text: str = "") -> Open:
    return Open(call(_words, words, text), upright=True)


async def _words(nav: Navigator, words: Words, text: str) -> Page:
    try:
        key = await words.save(nav, text)
    except PegboardError as error:
        key = Key("", None, why=str(error))
    save = answer(replace(key, label=words.done or tr("Save"), look="primary"))
    field = Field(
        words.label or tr("Name"),
        text,
        lambda new: Show(call(_words, words, new)),
        "plain" if words.label else "name",
        enter=save,
    )
    detail: tuple[Part, ...] = (Text(words.detail),) if words.detail else ()
    return Page(words.title, (*detail, field, save), follows=False)


async def _as_it_is(nav: Navigator, page: Page) -> Page:
    return page
