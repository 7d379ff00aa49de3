"""Cards as pictures."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules.cards import SUIT_SIGNS, Card
from pegboard.rules.show import Item, total
from pegboard.rules.spoken import item_name, spoken
from pegboard.ui import kit, theme

if TYPE_CHECKING:
    from pegboard.ui.app import App


def suit_ink(suit: str | None) -> str:
    return theme.RED_INK if suit in ("D", "H") else theme.INK


def card_face(app: "App", card: Card | None, width: float = 34, ring: bool = False) -> ft.Container:
    """A card, or the place for one."""
    label, size = "", 0.0
    if card:
        label = f"{card.index}\n{SUIT_SIGNS[card.suit]}" if card.suit else card.index
        size = app.fixed(width * (0.5 if card.suit else 0.6))
    face = ft.Text(
        label,
        style=ft.TextStyle(size=size or 1, height=1.05, font_family=theme.BOLD, letter_spacing=0),
        color=suit_ink(card.suit if card else None),
        text_align=ft.TextAlign.CENTER,
    )
    return ft.Container(
        face,
        width=width,
        height=width * 1.35,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.CARD if card else theme.PANEL,
        border=ft.Border.all(4, theme.ACCENT) if ring else ft.Border.all(1, theme.EDGE),
        border_radius=width / 7,
    )


def card_row(app: "App", cards: Sequence[Card], width: float = 34) -> ft.Control:
    pictures = kit.row([card_face(app, card, width) for card in cards], 3, tight=True)
    return kit.named(", ".join(card.name for card in cards), pictures)


def breakdown(app: "App", items: Sequence[Item]) -> list[ft.Control]:
    """The count as it is said aloud, then each combination with the running total."""
    said = app.say(spoken(items)).capitalize()
    lines: list[ft.Control] = []
    for nth, item in enumerate(items, 1):
        name, running = app.say(item_name(item)).capitalize(), total(items[:nth])
        cards = card_row(app, item.cards, 30)
        figure = kit.text(str(running), app.fixed(22, 1.3), bold=True, text_align=ft.TextAlign.END)
        label = kit.text(name, app.fixed(18, 1.3), expand=True)
        line = ft.Container(
            kit.row([label, cards, ft.Container(figure, width=40)], 6),
            padding=ft.Padding.symmetric(vertical=4),
            border=ft.Border.only(top=ft.BorderSide(1, theme.RULE)),
        )
        names = ", ".join(card.name for card in item.cards)
        lines.append(kit.named(f"{name}: {names}. Total {running}", line))
    return [kit.text(f"“{said}.”", 20), kit.column(lines, 0)]
