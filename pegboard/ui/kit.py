"""The parts that screens are made of. Each grows with the device's text size."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, TypeVar

import flet as ft

from pegboard.rules.errors import PegboardError
from pegboard.ui import theme

# What a tap does. It may be async, and a `PegboardError` from it is shown to the player.
Action = Callable[[], object]
Look = Literal["primary", "plain", "danger"]
T = TypeVar("T")

COMPLAIN = "complain"
GAP = 10
RADIUS = 12
_LOOKS = {
    "primary": (theme.ACCENT, theme.ON_ACCENT),
    "plain": (theme.BUTTON, theme.ON_BUTTON),
    "danger": (theme.DANGER, theme.ON_DANGER),
}


async def perform(action: Action) -> None:
    try:
        result = action()
        if inspect.isawaitable(result):
            await result
    except PegboardError as error:
        complain: Any = ft.context.page.session.store.get(COMPLAIN)
        complain(error)


def handler(action: Action) -> Callable[[], Awaitable[None]]:
    async def handle() -> None:
        await perform(action)

    return handle


def text(
    value: str, size: float = 18, *, bold: bool = False, color: str = theme.TEXT, **more: Any
) -> ft.Text:
    family = theme.BOLD if bold else theme.REGULAR
    style = ft.TextStyle(height=1.25, letter_spacing=0)
    return ft.Text(value, size=size, font_family=family, color=color, style=style, **more)


def note(value: str, **more: Any) -> ft.Text:
    return text(value, 16, color=theme.SOFT_TEXT, **more)


def heading(value: str, size: float = 20) -> ft.Control:
    return ft.Semantics(header=True, container=True, content=text(value, size, bold=True))


def named(name: str, content: ft.Control, **more: Any) -> ft.Semantics:
    """Something that a screen reader says in our words, in place of its parts."""
    return ft.Semantics(label=name, exclude_semantics=True, container=True, content=content, **more)


def tappable(
    content: ft.Control,
    action: Action | None,
    /,
    *,
    name: str | None = None,
    selected: bool | None = None,
    expand: bool | int | None = None,
    **box: Any,
) -> ft.Control:
    """Any content as a button for fingers, keyboards and screen readers. No action disables it."""
    inked = partial(ft.Container, ink=True, on_click=handler(action) if action else None, **box)
    if not isinstance(content, ft.Text | ft.Semantics):
        content = ft.Semantics(label=name, exclude_semantics=name is not None, content=content)
    role = partial(ft.Semantics, button=True, selected=selected, disabled=action is None)
    if isinstance(content, ft.Text):
        content.semantics_label = name
        return role(content=inked(content=content), container=True, expand=expand)
    # Two of Flet's Semantics, one inside the other, would be announced as two buttons.
    return ft.MergeSemantics(role(content=inked(content=content)), expand=expand)


def button(
    label: str,
    action: Action | None,
    look: Look = "plain",
    *,
    name: str | None = None,
    side: int | None = None,
    selected: bool | None = None,
    expand: bool | int | None = None,
    size: float = 18,
    client_action: Any = None,
) -> ft.Control:
    """`side` paints it in a side's colour. `client_action` is for pickers and share sheets."""
    fill, ink = _LOOKS[look] if side is None else (theme.SIDES[side].colour, theme.CHALK)
    if action is None:
        fill, ink = theme.PANEL, theme.EDGE
    return tappable(
        text(label, size, bold=True, color=ink, text_align=ft.TextAlign.CENTER),
        action,
        name=name,
        selected=selected,
        expand=expand,
        bgcolor=fill,
        border_radius=RADIUS,
        padding=ft.Padding.symmetric(vertical=14, horizontal=14),
        alignment=ft.Alignment.CENTER,
        **({"action": client_action} if client_action else {}),
    )


def item(
    title: str, action: Action | None, detail: str = "", *, name: str | None = None, end: str = "›"
) -> ft.Control:
    """A row of a list, which leads somewhere."""
    lines = column([text(title, bold=True), *([note(detail)] if detail else [])], 2, expand=True)
    return tappable(
        ft.Row([lines, text(end, 20, bold=True, color=theme.ACCENT)]),
        action,
        name=name or ", ".join(filter(None, [title, detail])),
        bgcolor=theme.PANEL,
        border_radius=RADIUS,
        padding=14,
    )


def toggle(label: str, on: bool, change: Callable[[bool], object], detail: str = "") -> ft.Control:
    state = "on" if on else "off"
    end = "✓ On" if on else "Off"
    return item(label, lambda: change(not on), detail, name=f"{label}: {state}", end=end)


def choice(
    label: str, options: Mapping[T, str], value: T | None, pick: Callable[[T], object]
) -> ft.Control:
    """One of a few options, all in view. Each is named "label: option"."""
    chips: list[ft.Control] = []
    for option, title in options.items():
        chosen = option == value
        fill, ink = _LOOKS["primary" if chosen else "plain"]
        chips.append(
            tappable(
                text(f"✓ {title}" if chosen else title, bold=True, color=ink),
                partial(pick, option),
                name=f"{label}: {title}",
                selected=chosen,
                bgcolor=fill,
                border_radius=RADIUS,
                padding=ft.Padding.symmetric(vertical=14, horizontal=20),
            )
        )
    return column([note(label), ft.Row(chips, wrap=True, spacing=8, run_spacing=8)], 6)


def field(label: str, value: str, change: Callable[[str], object], **more: Any) -> ft.TextField:
    """`change` hears each keystroke; keep the text, and pass it back in at the next refresh."""

    async def typed(event: ft.Event[ft.TextField]) -> None:
        await perform(lambda: change(event.control.value))

    return ft.TextField(
        value=value,
        label=label,
        on_change=typed,
        text_size=20,
        label_style=ft.TextStyle(size=18, color=theme.SOFT_TEXT),
        border=ft.OutlineInputBorder(border_radius=RADIUS),
        **more,
    )


def column(controls: Sequence[ft.Control], gap: float = GAP, **more: Any) -> ft.Column:
    stretch = ft.CrossAxisAlignment.STRETCH
    return ft.Column(list(controls), spacing=gap, horizontal_alignment=stretch, **more)


def row(controls: Sequence[ft.Control], gap: float = GAP, **more: Any) -> ft.Row:
    return ft.Row(list(controls), spacing=gap, **more)


def panel(*controls: ft.Control) -> ft.Container:
    return ft.Container(column(controls), bgcolor=theme.PANEL, border_radius=RADIUS, padding=14)


def keypad(keys: Sequence[ft.Control], across: int) -> ft.Control:
    """Keys in equal columns."""
    blanks = [ft.Container(expand=True) for _ in range(-len(keys) % across)]
    cells = [*keys, *blanks]
    return column([row(cells[at : at + across], 0) for at in range(0, len(cells), across)], 0)


def pad_key(
    label: str,
    action: Action | None,
    size: float,
    *,
    name: str | None = None,
    look: tuple[str, str] = _LOOKS["plain"],
) -> ft.Control:
    """A key of a `keypad`. It cannot grow, so pass a size from `App.fixed`."""
    fill, ink = look if action else (theme.PANEL, theme.EDGE)
    return tappable(
        text(label, size, bold=True, color=ink, no_wrap=True),
        action,
        name=name,
        expand=True,
        height=58,
        bgcolor=fill,
        # The gap between keys is part of the key, so no tap falls through it.
        border=ft.Border.all(2, theme.PAPER),
        border_radius=RADIUS,
        alignment=ft.Alignment.CENTER,
    )
