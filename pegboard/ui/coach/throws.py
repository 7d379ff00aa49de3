"""One throw, drawn: its cards, its figures, and the starters that help it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import flet as ft

from pegboard.coach.discard import Discard
from pegboard.rules.cards import Card
from pegboard.ui import kit, theme
from pegboard.ui.cards.drawing import card_face, card_row
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App


class Figures(NamedTuple):
    """A throw's means to one decimal place, such that the sum on the screen adds up."""

    hand: str
    crib: str
    net: str

    @classmethod
    def of(cls, discard: Discard) -> "Figures":
        hand, net = round(10 * discard.hand), round(10 * discard.net)
        # The crib is an estimate, so it is the one that takes up the rounding.
        return cls(*map(_tenths, (hand, abs(net - hand), net)))


def _tenths(count: int) -> str:
    return f"{count / 10:.1f}".replace("-", "−")


def placing(discards: Sequence[Discard], place: int) -> str:
    """How a throw stands in the ranking, counting from 1."""
    discard = discards[place - 1]
    if place == 1:
        return "1st: the best"
    # Without suits, two throws can be the same one.
    first = [other.throw for other in discards].index(discard.throw) + 1
    if first < place:
        return f"{_ordinal(place)}: the same as the {_ordinal(first)}"
    gap = round(10 * discards[0].net) - round(10 * discard.net)
    return f"{_ordinal(place)}: {f'{_tenths(gap)} behind' if gap else 'as good as'} the best"


def _ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def names(cards: Sequence[Card]) -> str:
    return ", ".join(card.name for card in cards)


def said(discard: Discard) -> str:
    return f"Throw {names(discard.throw)}. Keep {names(discard.keep)}."


def in_words(discard: Discard, my_crib: bool) -> str:
    hand, crib, net = Figures.of(discard)
    if my_crib:
        return f"On average your hand makes {hand} and your crib {crib}: {net} in all."
    gap = f"{net.lstrip('−')} {'behind' if net.startswith('−') else 'ahead'}"
    ending = "level" if net == "0.0" else gap
    return f"On average your hand makes {hand} and their crib {crib}, leaving you {ending}."


def parted(app: "App", discard: Discard, room: float) -> ft.Control:
    """The two cards thrown, apart from the four kept."""
    width = min(56, (room - 36) / 6)
    groups = [
        ft.Column(
            [
                kit.text(verb, app.fixed(17, 1.4), bold=True),
                kit.row([card_face(app, card, width) for card in cards], 3, tight=True),
            ],
            spacing=2,
        )
        for verb, cards in (("Throw", discard.throw), ("Keep", discard.keep))
    ]
    return kit.row(groups, 22)


def verdict(app: "App", title: str, discard: Discard, my_crib: bool, room: float) -> ft.Control:
    return kit.panel(
        kit.heading(app.say(title)),
        kit.named(said(discard), parted(app, discard, room - 28)),
        kit.text(app.say(in_words(discard, my_crib))),
    )


def _sum(app: "App", discard: Discard, my_crib: bool) -> ft.Control:
    def term(label: str, figure: str, ink: str = theme.TEXT) -> ft.Control:
        lines: list[ft.Control] = [
            kit.text(figure, app.fixed(24, 1.3), bold=True, color=ink, no_wrap=True),
            kit.text(app.say(label), app.fixed(16, 1.3), color=theme.SOFT_TEXT, no_wrap=True),
        ]
        return ft.Column(lines, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)

    hand, crib, net = Figures.of(discard)
    size = app.fixed(24, 1.3)
    terms = [
        term("Hand", hand),
        kit.text("+" if my_crib else "−", size),
        term("Your crib" if my_crib else "Their crib", crib),
        kit.text("=", size),
        term("Net", net, theme.ACCENT),
    ]
    return kit.row(terms, 12, vertical_alignment=ft.CrossAxisAlignment.START)


def ranked_throw(
    app: "App", place: int, discards: Sequence[Discard], my_crib: bool, room: float
) -> ft.Control:
    """A line of the ranking, counting from 1. It opens the throw's starters."""
    discard = discards[place - 1]
    title = placing(discards, place)
    span = f"The hand makes {discard.least} to {discard.most}."
    helped = "Starters that help:" if discard.helpers else "No rank of starter always helps."
    lines = [
        kit.row(
            [
                kit.text(title, bold=True, expand=True),
                kit.text("›", 20, bold=True, color=theme.ACCENT),
            ]
        ),
        parted(app, discard, min(room - 28, 276)),
        _sum(app, discard, my_crib),
        kit.text(f"{span}\n{helped} {', '.join(card.index for card in discard.helpers)}", 17),
    ]
    name = (
        f"{title}. {said(discard)} "
        f"{app.say(in_words(discard, my_crib))} {span} {helped} {names(discard.helpers)}"
    )
    return kit.tappable(
        kit.column(lines, 6),
        lambda: app.open(StartersScreen(app, title, discard, my_crib)),
        name=name.strip(),
        bgcolor=theme.PANEL,
        border_radius=kit.RADIUS,
        padding=14,
    )


class StartersScreen(Screen):
    title = "Starters that help"

    def __init__(self, app: "App", place: str, discard: Discard, my_crib: bool) -> None:
        super().__init__(app)
        self._place, self._discard, self._my_crib = place, discard, my_crib

    def body(self) -> list[ft.Control]:
        app, discard = self.app, self._discard
        lines = [self._line(*lift) for lift in discard.lifts]
        lines.append(self._line(discard.least, (), discard.counts.count(discard.least)))
        return [
            verdict(app, self._place, discard, self._my_crib, self.width),
            kit.heading("The hand with each starter"),
            kit.column(lines, 0),
        ]

    def _line(self, points: int, starters: Sequence[Card], ways: int) -> ft.Control:
        count = f"{points} point{'' if points == 1 else 's'}"
        chance = f"{ways} card{'' if ways == 1 else 's'} in {len(self._discard.starters)}"
        across = int(self.width // 41)
        rows = [
            card_row(self.app, starters[at : at + across], 38)
            for at in range(0, len(starters), across)
        ]
        top = kit.row(
            [kit.text(count, 20, bold=True), kit.note(chance)],
            wrap=True,
            run_spacing=0,
            alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
        )
        line = ft.Container(
            kit.column([top, *(rows or [kit.text("Any other starter")])], 4),
            padding=ft.Padding.symmetric(vertical=8),
            border=ft.Border.only(top=ft.BorderSide(1, theme.RULE)),
        )
        return kit.named(f"{count}: {names(starters) or 'any other starter'}. {chance}", line)
