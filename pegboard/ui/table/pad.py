"""Keys on the screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.ui import kit, theme
from pegboard.ui.box import Box
from pegboard.ui.changes import Changes, own_layer
from pegboard.ui.table.keys import Key, Scores
from pegboard.ui.table.layout import COLUMNS
from pegboard.ui.table.lettering import LINE_HEIGHT, ems, fitted, wrapped

if TYPE_CHECKING:
    from pegboard.ui.app import App

_LOOKS = {
    "plain": (theme.KEY, theme.CHALK),
    "ivory": (theme.IVORY, theme.INK),
    "gold": (theme.GOLD, theme.INK),
}


def lettering(
    colour: str = theme.CHALK, bold: bool = True, size: float | None = None
) -> ft.TextStyle:
    family = theme.BOLD if bold else theme.REGULAR
    return ft.TextStyle(size, LINE_HEIGHT, font_family=family, color=colour, letter_spacing=0)


def draw_key(app: "App", key: Key, box: Box, press: Callable[[], object]) -> ft.Control:
    if key.look == "words":
        return _draw_words(app, key, box)
    if key.look == "table":
        return _draw_table(app, key, box)
    fill, ink = _LOOKS.get(key.look, (theme.SIDES[key.side].colour, theme.CHALK))
    if key.does is None:
        fill, ink = theme.SPENT_KEY, theme.SPENT_CHALK
    width, height = box.width - 7, box.height - 7
    hint_size = fitted([key.hint], width, height * 0.4, 17) if key.hint else 0
    largest = height * (0.62 if len(key.label) <= 2 else 0.44)
    size = fitted(key.label.split("\n"), width, height - hint_size * LINE_HEIGHT, largest)
    label = ft.Text(
        key.label,
        style=lettering(size=app.fixed(size)),
        color=ink,
        text_align=ft.TextAlign.CENTER,
        no_wrap=True,
    )
    if key.hint:
        label.spans = [ft.TextSpan(f"\n{key.hint}", lettering(ink, False, app.fixed(hint_size)))]
    label.semantics_label = app.say(key.name)
    pressed = kit.handler(press) if key.does else None
    # Only ink can take the keyboard's focus. Fingers pass it by, since its ripple would have the
    # whole screen drawn again while the score waited.
    face = ft.Container(
        label,
        ink=True,
        on_click=pressed,
        ignore_interactions=True,
        bgcolor=fill,
        border_radius=10,
        margin=2,
        alignment=ft.Alignment.CENTER,
    )
    # The gap between keys is part of the key, so no tap falls through it.
    cursor = ft.MouseCursor.CLICK
    reach = ft.GestureDetector(face, on_tap=pressed, mouse_cursor=cursor) if pressed else face
    named = ft.MergeSemantics(ft.Semantics(button=True, disabled=not pressed, content=reach))
    return ft.Container(named, **box.place)


def _draw_words(app: "App", key: Key, box: Box) -> ft.Control:
    words, size = wrapped(
        app.say(key.label), box.width - 12, box.height - 4, max(22, box.width / 16)
    )
    label = ft.Text(
        words,
        style=lettering(size=app.fixed(size)),
        text_align=ft.TextAlign.CENTER,
        no_wrap=True,
        semantics_label=app.say(key.name),
    )
    return ft.Container(label, alignment=ft.Alignment.CENTER, **box.place)


def _draw_table(app: "App", key: Key, box: Box) -> ft.Control:
    rows = [line.split("\t") for line in app.say(key.label).split("\n")]
    columns = list(zip(*rows, strict=True))
    widest = "  ".join(max(column, key=ems) for column in columns)
    size = app.fixed(fitted([widest] * len(rows), box.width - 16, box.height - 8, 24))
    texts: list[ft.Control] = [
        ft.Text(
            "\n".join(column),
            style=lettering(size=size),
            text_align=ft.TextAlign.CENTER if nth else ft.TextAlign.START,
            no_wrap=True,
        )
        for nth, column in enumerate(columns)
    ]
    table = kit.row(texts, 0, alignment=ft.MainAxisAlignment.SPACE_EVENLY)
    return ft.Container(kit.named(app.say(key.name), table), **box.place)


class Pad:
    """A key's control does the same thing for as long as it exists.

    So a tap that was on its way when the keys changed cannot land on a different count.
    """

    def __init__(
        self, app: "App", box: Box, rows: int, press: Callable[[Key, Box], object]
    ) -> None:
        self._app, self._box, self._rows, self._press = app, box, rows, press
        self._keys: Sequence[Key] = ()
        self._controls: dict[Key, ft.Control] = {}
        self._stack = ft.Stack(clip_behavior=ft.ClipBehavior.NONE)
        self.control = ft.Container(own_layer(self._stack), **box.place)

    def show(self, keys: Sequence[Key], changes: Changes) -> None:
        if keys == self._keys:
            return
        # Keys just taken away stay hidden for one more change, so a late tap still gets an answer.
        kept = {*keys, *self._keys}
        self._controls = {
            key: control for key, control in self._controls.items() if key in kept or _recurs(key)
        }
        for key in keys:
            if key not in self._controls:
                self._controls[key] = self._draw(key)
        self._keys, showing = keys, set(keys)
        for key, control in self._controls.items():
            control.visible = key in showing
        self._stack.controls = list(self._controls.values())
        changes.touch(self._stack)

    def _draw(self, key: Key) -> ft.Control:
        across, down = self._box.width / COLUMNS, self._box.height / self._rows
        left, top, width, height = key.cell
        box = Box(left * across, top * down, width * across, height * down)
        press = partial(self._press, key, box.moved(self._box.left, self._box.top))
        return draw_key(self._app, key, box, press)


def _recurs(key: Key) -> bool:
    """Whether it is one of the play's scoring keys, which every deal uses again."""
    return isinstance(key.does, Scores) and key.does.moment.deal is None
