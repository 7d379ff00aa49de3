"""Keys on the table."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from pegboard.app.models.table.captions import Totals
from pegboard.app.models.table.keys import COLUMNS, Placed, score_in
from pegboard.app.parts import Key, Text
from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.box import Box
from pegboard.ui.widgets.changes import Changes, own_layer
from pegboard.ui.widgets.display import Display
from pegboard.ui.widgets.lettering import LINE_HEIGHT, ems, fitted, wrapped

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


def draw_key(display: Display, key: Key, box: Box, press: Callable[[], object]) -> ft.Control:
    fill, ink = _LOOKS.get(key.look, (theme.SIDES[key.side or 0].colour, theme.CHALK))
    if key.action is None:
        fill, ink = theme.SPENT_KEY, theme.SPENT_CHALK
    width, height = box.width - 7, box.height - 7
    hint_size = fitted([key.detail], width, height * 0.4, 17) if key.detail else 0
    largest = height * (0.62 if len(key.label) <= 2 else 0.44)
    size = fitted(key.label.split("\n"), width, height - hint_size * LINE_HEIGHT, largest)
    label = ft.Text(
        key.label,
        style=lettering(size=display.fixed(size)),
        color=ink,
        text_align=ft.TextAlign.CENTER,
        no_wrap=True,
    )
    if key.detail:
        label.spans = [
            ft.TextSpan(f"\n{key.detail}", lettering(ink, False, display.fixed(hint_size)))
        ]
    label.semantics_label = key.spoken
    pressed = kit.handler(press) if key.action is not None else None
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


def _draw_words(display: Display, text: str, box: Box) -> ft.Control:
    words, size = wrapped(text, box.width - 12, box.height - 4, max(22, box.width / 16))
    label = ft.Text(
        words,
        style=lettering(size=display.fixed(size)),
        text_align=ft.TextAlign.CENTER,
        no_wrap=True,
        semantics_label=text,
    )
    return ft.Container(label, alignment=ft.Alignment.CENTER, **box.place)


def _draw_totals(display: Display, totals: Totals, box: Box) -> ft.Control:
    rows = totals.rows
    columns = list(zip(*rows, strict=True))
    widest = "  ".join(max(column, key=ems) for column in columns)
    size = display.fixed(fitted([widest] * len(rows), box.width - 16, box.height - 8, 24))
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
    return ft.Container(kit.named(totals.spoken, table), **box.place)


class Pad:
    """A key's control does the same thing for as long as it exists.

    So a tap that was on its way when the keys changed cannot land on a different count.
    """

    def __init__(
        self, display: Display, box: Box, rows: int, press: Callable[[Key, Box], object]
    ) -> None:
        self._display, self._box, self._rows, self._press = display, box, rows, press
        self._keys: Sequence[Placed] = ()
        self._controls: dict[Placed, ft.Control] = {}
        self._stack = ft.Stack(clip_behavior=ft.ClipBehavior.NONE)
        self.control = ft.Container(own_layer(self._stack), **box.place)

    def show(self, keys: Sequence[Placed], changes: Changes) -> None:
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

    def _draw(self, placed: Placed) -> ft.Control:
        across, down = self._box.width / COLUMNS, self._box.height / self._rows
        left, top, width, height = placed.cell
        box, part = Box(left * across, top * down, width * across, height * down), placed.part
        if isinstance(part, Text):
            return _draw_words(self._display, part.words, box)
        if isinstance(part, Totals):
            return _draw_totals(self._display, part, box)
        press = partial(self._press, part, box.moved(self._box.left, self._box.top))
        return draw_key(self._display, part, box, press)


def _recurs(placed: Placed) -> bool:
    """Whether it is one of the play's scoring keys, which every deal uses again."""
    score = score_in(placed.part) if isinstance(placed.part, Key) else None
    return score is not None and score.turn is None
