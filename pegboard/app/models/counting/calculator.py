"""The count of any hand or crib. It needs no game, and touches none."""

from dataclasses import replace

from pegboard.app import routes
from pegboard.app.actions import Action, Show, call
from pegboard.app.models.counting.cards import Breakdown, Picker
from pegboard.app.models.counting.hand import STARTER, Hand
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Group, Key, Page, Part, Row, Text, choice
from pegboard.i18n import tr
from pegboard.rules.show import total


async def calculator(nav: Navigator, route: routes.Calculator) -> Page:
    table = nav.app.table
    size = table.saved.sheet.game.hand_size() if table else 4
    return await _calculator(nav, Hand(Picker((None,) * (size + 1)), crib=False))


async def _calculator(nav: Navigator, hand: Hand) -> Page:
    def again(size: int, crib: bool, kept: int) -> Action:
        """Start afresh with the first few cards kept."""
        cards = (*hand.picker.cards[:kept], *[None] * 5)[: size + 1]
        return _show(Hand(replace(hand.picker, cards=cards, chosen=None), crib))

    # By the number of cards held, and whether they are a crib.
    kinds = {(4, False): tr("Hand"), (4, True): tr("Crib"), (3, False): tr("Five-card hand")}
    kind, items = (len(hand.picker.cards) - 1, hand.crib), hand.items
    counted: tuple[Part, ...] = ()
    if items is not None:
        words = tr("It makes {points}", points=total(items)) if items else tr("It makes nothing")
        counted = Text(words, "title"), Breakdown.of(items)
    body = (
        hand.slots(_show),
        Group(counted),
        Group(hand.guidance(_show)),
        choice(tr("Count as"), kinds, kind, lambda new: again(*new, new[0] + 1)),
    )
    keys = (
        Key(tr("Same starter"), again(*kind, STARTER + 1), replaces_itself=True),
        Key(tr("Clear"), again(*kind, 0), "primary", replaces_itself=True),
    )
    return Page(tr("Calculator"), body, hand.keys(_show) or (Row(keys),), has_pad=True)


def _show(hand: Hand) -> Action:
    return Show(call(_calculator, hand))
