"""Cards as pictures, and the parts that are made of them."""

from collections.abc import Sequence

import flet as ft

from pegboard.app.models.counting.cards import Breakdown, CardPad, Parted, Slots, names
from pegboard.app.parts import Part
from pegboard.rules.cards import SUIT_SIGNS, Card
from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.display import Display
from pegboard.ui.widgets.page import PageScreen


def suit_ink(suit: str | None) -> str:
    return theme.RED_INK if suit in ("D", "H") else theme.INK


def card_face(
    display: Display, card: Card | None, width: float = 34, ring: bool = False
) -> ft.Container:
    """A card, or the place for one."""
    label, size = "", 0.0
    if card:
        label = f"{card.index}\n{SUIT_SIGNS[card.suit]}" if card.suit else card.index
        size = display.fixed(width * (0.5 if card.suit else 0.6))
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
        border=ft.Border.all(4, theme.GOLD) if ring else ft.Border.all(1, theme.EDGE),
        border_radius=width / 7,
    )


def card_row(display: Display, cards: Sequence[Card], width: float = 34) -> ft.Control:
    pictures = kit.row([card_face(display, card, width) for card in cards], 3, tight=True)
    return kit.named(names(cards), pictures)


class CardsScreen(PageScreen):
    def part(self, part: Part) -> ft.Control:
        match part:
            case Slots():
                return self._slots(part)
            case CardPad():
                return self._pad(part)
            case Breakdown():
                return self._breakdown(part)
            case Parted():
                return kit.named(part.spoken, self.parted(part, self.width - 28))
        return super().part(part)

    def parted(self, part: Parted, room: float) -> ft.Control:
        width = min(56, (room - 50) / sum(len(cards) for _, cards in part.groups))
        groups = [
            ft.Column(
                [
                    kit.text(label, self.display.fixed(17, 1.2), bold=True),
                    kit.row(
                        [card_face(self.display, card, width) for card in cards], 3, tight=True
                    ),
                ],
                spacing=2,
            )
            for label, cards in part.groups
        ]
        return kit.row(groups, 22)

    def _slots(self, part: Slots) -> ft.Control:
        count, centre = len(part.slots), ft.MainAxisAlignment.CENTER
        room = min(self.width, 76 * count + 16)
        width = min(72, (room - 4 * count - 16 * bool(part.caption)) / count)
        places = [
            kit.tappable(
                card_face(self.display, slot.card, width, ring=bool(slot.key.selected)),
                self.tap(slot.key, on_a_pad=True),
                name=slot.key.name,
                selected=slot.key.selected,
            )
            for slot in part.slots
        ]
        if not part.caption:
            return kit.row(places, 4, alignment=centre)
        places.insert(-1, ft.Container(width=12))
        size, end = self.display.fixed(16, 1.2), ft.TextAlign.END
        caption = ft.Container(
            kit.text(part.caption, size, text_align=end, semantics_label=""), padding=4
        )
        shown = kit.column([kit.row(places, 4, alignment=centre), caption], 0)
        return kit.row([ft.Container(shown, width=room)], alignment=centre)

    def _pad(self, pad: CardPad) -> ft.Control:
        if not pad.suits:
            size = self.display.fixed(24, most=1.2)
            return kit.keypad([self.pad_key(key, size) for key in (*pad.keys, pad.delete)], 7)
        size, suited = self.display.fixed(28), zip(pad.keys, pad.suits, strict=True)
        keys = [self.pad_key(key, size, (theme.CARD, suit_ink(suit))) for key, suit in suited]
        delete = kit.keypad([self.pad_key(pad.delete, size)], 4)
        return kit.column([kit.keypad(keys, 4), delete], 0, key="suits")

    def _breakdown(self, part: Breakdown) -> ft.Control:
        fixed, lines = self.display.fixed, []
        for line in part.lines:
            figure = kit.text(
                str(line.running), fixed(22, 1.3), bold=True, text_align=ft.TextAlign.END
            )
            cells = [
                kit.text(line.name, fixed(18, 1.3), expand=True),
                card_row(self.display, line.cards, 30),
                ft.Container(figure, width=40),
            ]
            lines.append(kit.named(line.spoken, kit.ruled(kit.row(cells, 6), 4)))
        return kit.column([kit.text(part.said, 20), kit.column(lines, 0)])
