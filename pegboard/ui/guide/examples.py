"""The guide's examples, drawn as cards and scored by the rules."""

from typing import TYPE_CHECKING, assert_never

import flet as ft

from pegboard.coach.discard import rank_throws
from pegboard.rules import events as ev
from pegboard.rules.cards import parse_cards
from pegboard.rules.game import Game
from pegboard.rules.options import Rules
from pegboard.rules.play import score_count, why_no_run
from pegboard.rules.referee import apply
from pegboard.rules.show import count_hand, total
from pegboard.rules.telling import SKUNKS
from pegboard.ui import kit, theme
from pegboard.ui.cards.drawing import breakdown, card_face, card_row
from pegboard.ui.coach.throws import parted, said, verdict
from pegboard.ui.guide.chapters import Count, Cut, Dealt, Finish, Hand, Heading, Part, Throw

if TYPE_CHECKING:
    from pegboard.ui.app import App


def draw(app: "App", part: Part, room: float) -> ft.Control:
    match part:
        case str():
            return kit.text(app.say(part))
        case Heading(words):
            return ft.Container(kit.heading(app.say(words), 22), padding=ft.Padding.only(top=8))
        case Dealt(cards):
            best = rank_throws(parse_cards(cards), my_crib=True)[0]
            return kit.named(said(best), kit.panel(parted(app, best, room - 28)))
        case Cut():
            return _cut(app, part)
        case Count():
            return _count(app, part)
        case Hand():
            return _hand(app, part, room - 28)
        case Throw(caption, cards, my_crib):
            return verdict(app, caption, rank_throws(parse_cards(cards), my_crib)[0], my_crib, room)
        case Finish():
            return _finish(app, part, room - 28)
        case _:
            assert_never(part)


def _cut(app: "App", example: Cut) -> ft.Control:
    [starter] = parse_cards(example.starter)
    cut = apply(Game.start(("Red", "Blue"), 0, Rules()), ev.Starter(starter))
    words = kit.text(f"The dealer pegs {cut.scores[0]}.", bold=True, expand=True)
    return kit.panel(kit.row([card_row(app, [starter], 52), words], 14))


def _count(app: "App", example: Count) -> ft.Control:
    cards = parse_cards(example.cards)
    count = score_count(cards)
    lines = [kit.heading(example.caption)]
    for nth, laid in enumerate(count):
        whose, reasons = "Their" if nth % 2 else "Your", laid.reasons.capitalize()
        words = [kit.text(f"{whose} card makes {laid.count}")]
        if reasons:
            words.append(kit.text(reasons, bold=True, color=theme.ACCENT))
        line = kit.row([card_face(app, laid.card, 40), kit.column(words, 0, expand=True)], 12)
        name = f"{whose} {laid.card.name} makes {laid.count}. {reasons}"
        lines.append(kit.named(name.strip(), line))
    if not count[-1].points and (why := why_no_run(cards)):
        lines.append(kit.text(why))
    return kit.panel(*lines)


def _hand(app: "App", example: Hand, room: float) -> ft.Control:
    *cards, starter = parse_cards(example.cards)
    items = count_hand(cards, starter, example.crib, five_card=len(cards) == 3)
    width = min(52, (room - 50) / 5)
    groups = [
        ft.Column(
            [kit.text(label, app.fixed(17, 1.2), bold=True), card_row(app, held, width)], spacing=2
        )
        for label, held in (
            (app.say("Crib" if example.crib else "Hand"), cards),
            ("Starter", [starter]),
        )
    ]
    points = total(items)
    result = f"It scores {points or 'nothing'}."
    if example.claim is not None:
        result += f" Its owner pegged {example.claim}, so muggins takes {points - example.claim}."
    return kit.panel(
        kit.heading(app.say(example.caption)),
        kit.row(groups, 22),
        *(breakdown(app, items) if items else []),
        kit.text(result, bold=True, color=theme.ACCENT),
    )


def _finish(app: "App", example: Finish, room: float) -> ft.Control:
    rules = Rules()
    scores = (rules.target, example.loser)
    skunk = SKUNKS[rules.skunks(scores)[1]] or "not skunked"
    words = app.say(f"{rules.target} to {example.loser}: the loser is {skunk}")
    hole = room / rules.target
    tracks = [
        ft.Container(top=5 + 16 * side, width=score * hole, height=12, bgcolor=ink, border_radius=3)
        for side, (score, ink) in enumerate(zip(scores, theme.SIDE_INKS, strict=False))
    ]
    lines = [
        ft.Container(left=line * hole, width=2, height=38, bgcolor=theme.TEXT)
        for line in rules.skunk_lines
    ]
    holes = [
        kit.text(str(line), app.fixed(16), left=line * hole - 8, top=39)
        for line in rules.skunk_lines
    ]
    board = ft.Stack([*tracks, *lines, *holes], height=60)
    return kit.named(words, kit.panel(kit.text(words, bold=True), board))
