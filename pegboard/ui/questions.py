"""Questions, each on a screen of its own so that it has large keys and Back cancels it.

Each returns the answer, or None if the player went back.
"""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

import flet as ft

from pegboard.ui import kit
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App

T = TypeVar("T")


class Question(Screen, Generic[T]):
    def __init__(self, app: "App", title: str, detail: str = "") -> None:
        super().__init__(app)
        self.title = title
        self.detail = detail
        self._answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()

    def options(self) -> Sequence[ft.Control]:
        return []

    def body(self) -> list[ft.Control]:
        detail = [kit.text(self.app.say(line)) for line in self.detail.splitlines()]
        return [*detail, *self.options()]

    def answer(self, value: T) -> None:
        if not self._answer.done() and not self.app.bounces.off_the_table(self):
            self._answer.set_result(value)
            self.close()

    def closed(self) -> None:
        if not self._answer.done():
            self._answer.set_result(None)

    async def answered(self, turned: bool | None = None) -> T | None:
        await self.app.open(self, turned)
        return await self._answer


class _Options(Question[T]):
    def __init__(
        self, app: "App", title: str, detail: str, labels: Mapping[T, str], look: kit.Look
    ) -> None:
        super().__init__(app, title, detail)
        self._labels = labels
        self._first_look = look

    def options(self) -> Sequence[ft.Control]:
        return [
            kit.button(
                self.app.say(label),
                partial(self.answer, value),
                "plain" if nth else self._first_look,
            )
            for nth, (value, label) in enumerate(self._labels.items())
        ]


class _Numbers(Question[int]):
    def __init__(self, app: "App", title: str, detail: str, numbers: Iterable[int]) -> None:
        super().__init__(app, title, detail)
        self._numbers = list(numbers)

    def options(self) -> Sequence[ft.Control]:
        size = self.app.fixed(24, most=1.4)
        keys = [kit.pad_key(str(n), partial(self.answer, n), size) for n in self._numbers]
        return [kit.keypad(keys, 5)]


class _Words(Question[str]):
    def __init__(
        self, app: "App", title: str, label: str, value: str, clean: Callable[[str], str]
    ) -> None:
        super().__init__(app, title)
        self._label, self._value, self._clean = label, value, clean

    def options(self) -> Sequence[ft.Control]:
        def save() -> None:
            self.answer(self._clean(self._value))

        typed = partial(setattr, self, "_value")
        field = kit.field(self._label, self._value, typed, on_submit=kit.handler(save))
        return [field, kit.button("Save", save, "primary")]


async def ask(app: "App", title: str, labels: Mapping[T, str], detail: str = "") -> T | None:
    return await _Options(app, title, detail, labels, "plain").answered()


async def offer(
    app: "App", title: str, actions: Mapping[str, kit.Action], detail: str = ""
) -> None:
    """Do whichever the player chooses."""
    if label := await ask(app, title, {label: label for label in actions}, detail):
        await kit.perform(actions[label])


async def confirm(app: "App", title: str, detail: str, yes: str, danger: bool = False) -> bool:
    labels = {True: yes, False: "Cancel"}
    look: kit.Look = "danger" if danger else "primary"
    return bool(await _Options(app, title, detail, labels, look).answered())


async def ask_number(
    app: "App", title: str, numbers: Iterable[int], detail: str = ""
) -> int | None:
    return await _Numbers(app, title, detail, numbers).answered()


async def ask_words(
    app: "App", title: str, label: str, value: str, clean: Callable[[str], str]
) -> str | None:
    """`clean` tidies what was typed, or refuses it and leaves the question open."""
    # The keyboard does not turn, so neither does the field.
    return await _Words(app, title, label, value, clean).answered(turned=False)
