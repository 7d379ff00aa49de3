"""The score sheet: every entry by deal, with running totals. Tapping one offers to put it right."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules import events as ev
from pegboard.rules.game import Game
from pegboard.rules.record import Entry
from pegboard.rules.telling import score_line, signed, what, who
from pegboard.store.layout import Stored
from pegboard.ui import kit, theme
from pegboard.ui.screen import Screen
from pegboard.ui.sheet.entry_fixes import EntryFixes
from pegboard.ui.sheet.game_fixes import GameFixes
from pegboard.ui.sheet.mending import as_it_stands
from pegboard.ui.table.captions import briefly, shortened
from pegboard.ui.table.lettering import fitted, short

if TYPE_CHECKING:
    from pegboard.ui.app import App

_RECENT_DEALS = 3


class SheetScreen(Screen):
    """At the table the newest entry comes first, since that is the one in doubt."""

    title = "Score sheet"

    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app)
        self._game_id = game_id
        self._stored: Stored
        self._at_the_table = bool(app.table.sitting and app.table.sitting.record.id == game_id)
        self._all_deals = not self._at_the_table

    async def load(self) -> None:
        self._stored = await as_it_stands(self.app, self._game_id)

    def table_changed(self) -> None:
        sitting = self.app.table.sitting
        if sitting and sitting.record.id == self._game_id and sitting.stored is not self._stored:
            self._stored = sitting.stored
            self.refresh()

    def header(self) -> ft.Control:
        game = briefly(self._stored.sheet.game)
        hint = "Newest first.\n" * self._at_the_table + "Tap a line to change it."
        names = [
            self._figure(
                f"{theme.SIDES[side].sign}\n{name}",
                fitted([name], 44, 20, 14),
                theme.SIDE_INKS[side],
            )
            for side, name in enumerate(short(name, 7) for name in game.side_names)
        ]
        note = kit.text(hint, self.app.fixed(15), color=theme.SOFT_TEXT, expand=True)
        heads = ft.Container(kit.row([note, *names], 0), padding=ft.Padding(4, 0, 4, 0))
        return kit.column([super().header(), kit.named(hint, heads)], 4)

    def body(self) -> list[ft.Control]:
        sheet, way = self._stored.sheet, -1 if self._at_the_table else 1
        deals: dict[int, list[int]] = {number + 1: [] for number in range(sheet.game.deal.number)}
        for at, entry in enumerate(sheet.entries):
            deals[entry.deal].append(at)
        numbers = list(deals)[::way]
        shown = numbers if self._all_deals else numbers[:_RECENT_DEALS]
        blocks: list[ft.Control] = []
        for number in shown:
            lines = [self._line(at, sheet.entries[at]) for at in deals[number][::way]]
            blocks.append(kit.column([self._deal_heading(number), *lines], 0))
        if shown != numbers:
            blocks.append(kit.button("Earlier deals", self._show_all))
        return blocks

    def footer(self) -> list[ft.Control]:
        fixes = GameFixes(self.app, self._stored)
        return [kit.button("Put something right", fixes.offer, size=self.app.fixed(18, 1.4))]

    def _show_all(self) -> None:
        self._all_deals = True
        self.refresh()

    def _deal_heading(self, number: int) -> ft.Control:
        fixes, game = GameFixes(self.app, self._stored), self._stored.sheet.game
        title = self.app.say(
            f"Deal {number}, {game.players[fixes.dealer(number)]}’s crib", game.players
        )
        size = self.app.fixed(18, 1.5)
        label = kit.text(shortened(title, game), size, bold=True, expand=True)
        return kit.tappable(
            kit.row([label, kit.text("Add ›", size, bold=True, color=theme.ACCENT)]),
            partial(fixes.offer_for_deal, number),
            name=f"{title}: add something missed",
            bgcolor=theme.PANEL,
            border_radius=kit.RADIUS,
            padding=ft.Padding.symmetric(vertical=14, horizontal=10),
        )

    def _line(self, at: int, entry: Entry) -> ft.Control:
        game, score = entry.after, entry.score
        joint = " " if isinstance(entry.event, ev.Peg | ev.Deals) else ": "
        words = self.app.say(joint.join(filter(None, [who(entry), what(entry)])), game.players)
        words = words if who(entry) else words[0].upper() + words[1:]
        points = signed(score.points) if score else ""
        label = kit.text(shortened(words, game), self.app.fixed(18, 1.5), expand=True)
        cells = [label, self._figure(points, 20, theme.TEXT, width=44), *self._totals(game, entry)]
        return kit.tappable(
            kit.row(cells, 0),
            partial(self._fix, at),
            name=f"{words} {points}".strip() + f". {score_line(game.side_names, game.scores)}",
            border=ft.Border.only(bottom=ft.BorderSide(1, theme.RULE)),
            padding=ft.Padding.symmetric(vertical=12, horizontal=4),
        )

    def _totals(self, game: Game, entry: Entry) -> list[ft.Control]:
        mover = game.side_of(entry.score.seat) if entry.score else None
        return [
            self._figure(str(total), 20, theme.SIDE_INKS[side])
            if side == mover
            else self._figure(str(total), 20, theme.SOFT_TEXT, bold=False)
            for side, total in enumerate(game.scores)
        ]

    def _figure(
        self, words: str, size: float, ink: str, bold: bool = True, width: float = 50
    ) -> ft.Control:
        size, end = self.app.fixed(size, 1.1), ft.TextAlign.END
        return kit.text(
            words, size, bold=bold, color=ink, width=width, text_align=end, no_wrap=True
        )

    async def _fix(self, at: int) -> None:
        await EntryFixes(self.app, self._stored, at).offer()
