"""The first screen, and the one for other players."""

from collections.abc import Sequence

import flet as ft

from pegboard.app.models.home.first_screen import Board
from pegboard.app.models.home.new_game import Seats
from pegboard.app.parts import Part, Plaque, Text
from pegboard.app.settings import Settings
from pegboard.ui import theme
from pegboard.ui.widgets import kit
from pegboard.ui.widgets.board.view import BoardView
from pegboard.ui.widgets.box import Box
from pegboard.ui.widgets.changes import Changes, own_layer
from pegboard.ui.widgets.page import PageScreen
from pegboard.ui.widgets.screen import Island
from pegboard.ui.widgets.words import centred, fit

# What stands above and below the board, upright.
_AROUND_THE_BOARD = 428
_SMALLEST_BOARD = 130


class View(PageScreen):
    _drawn: tuple[object, ft.Control] | None = None

    def header(self) -> ft.Control:
        if not self.is_root:
            return super().header()
        size = self.display.fixed(34 if self.display.height > 600 else 26, most=1.2)
        return kit.heading(self.model.title, size, theme.CHALK, text_align=ft.TextAlign.CENTER)

    def beside(self) -> Sequence[Part]:
        return [part for part in self.model.body if isinstance(part, Board | Plaque)]

    def part(self, part: Part) -> ft.Control:
        match part:
            case Board():
                title = [] if self.on_its_side else [self.part(Text(part.title, "centred"))]
                return kit.column([*title, self._board(part)])
            case Seats():
                return self._seats(part)
        return super().part(part)

    def _seats(self, part: Seats) -> ft.Control:
        """Side by side, unless that would leave too little room for a name."""
        narrow = self.width / self.display.text_scale < 230
        across = 1 if narrow or any(name.beside for name in part.names) else 2
        names = [ft.Container(self.part(name), expand=True) for name in part.names]
        deals = [self.segment(key, quiet=True) for key in part.dealers]
        rows = [
            *(kit.row(names[at : at + across], 8) for at in range(0, len(names), across)),
            *(kit.row(deals[at : at + 2], 8) for at in range(0, len(deals), 2)),
        ]
        return kit.column([*rows, *([kit.note(part.note)] if part.note else [])], 6)

    def _board(self, board: Board) -> ft.Control:
        """Drawn again only if it has changed, since each letter of a name draws the screen."""
        display, settings = self.display, self.navigator.app.settings
        room = display.height - (70 if self.on_its_side else _AROUND_THE_BOARD)
        size = Box(0, 0, self.width, max(_SMALLEST_BOARD, min(room, 1.2 * self.width)))
        game, colours = board.game, self.model.colours
        facts = size, len(game.sides), game.rules, colours, settings.wood, display.text_scale
        if self._drawn is None or self._drawn[0] != facts:
            view = BoardView(display, size, game, Settings(wood=settings.wood), colours)
            view.show_pegs(game, Changes(lambda: False), moving=False)
            field, ink = view.field.inset(6, 4), theme.WOODS[settings.wood].ink
            words = centred(fit(display, board.words, field, 24, ink, theme.SLAB), field)
            stack = ft.Stack([*view.beneath, words, *view.above], **size.size)
            picture = kit.named(board.words.replace("\n", " "), own_layer(stack), image=True)
            self._drawn = facts, Island([picture], key=str(hash(facts)))
        return self._drawn[1]
