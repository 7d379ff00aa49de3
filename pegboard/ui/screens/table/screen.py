"""The board between the players' keys."""

import asyncio

import flet as ft

from pegboard.app.models.table.keys import NOTHING, NOTHING_FOR_THEM, score_in
from pegboard.app.models.table.model import TableModel
from pegboard.app.navigator import Frame, Navigator
from pegboard.app.parts import Key
from pegboard.rules.events import Count
from pegboard.ui import theme
from pegboard.ui.screens.table.layout import lay_out
from pegboard.ui.screens.table.station import StationView
from pegboard.ui.widgets.board.view import BoardView
from pegboard.ui.widgets.box import Box
from pegboard.ui.widgets.changes import Changes
from pegboard.ui.widgets.display import Display
from pegboard.ui.widgets.screen import Screen

# The keys stay dead for this long after a win, since the winning tap's finger is still there.
RESULT_SECONDS = 0.8


class TableScreen(Screen):
    backdrop = theme.BAIZE

    def __init__(self, display: Display, navigator: Navigator, frame: Frame) -> None:
        super().__init__(display, navigator, frame)
        self._changes = Changes(lambda: False)
        self._built_for: object = None
        self._board: BoardView
        self._stations: list[StationView] = []
        self._drawn: TableModel | None = None
        self._result_seen = True

    def refresh(self) -> None:
        model, before = self.frame.model, self._drawn
        assert isinstance(model, TableModel)
        self._drawn = model
        if before and model.table.saved is not before.table.saved:
            self._take_in(model, before)
        if self.frame.message:
            self._clear_flashes()
        if self._shape(model) != self._built_for:
            self._build_for(model)
        else:
            self._show_scores(model)
            # The scores go out first; words and keys take longer to make and to draw.
            asyncio.get_running_loop().call_later(0.001, self._show_the_rest)

    def _take_in(self, model: TableModel, before: TableModel) -> None:
        game, fresh = model.game, model.table.fresh
        if fresh and fresh.score:
            for station in self._stations:
                station.flash(fresh.score, game.side_of(fresh.score.seat), self._changes)
        elif model.table.notice:
            self._clear_flashes()
        if game.phase == "over" != before.game.phase:
            self._result_seen = False
            self.display.spawn(self._let_the_result_sink_in)

    def _clear_flashes(self) -> None:
        for station in self._stations:
            station.clear_flashes(self._changes)

    async def _let_the_result_sink_in(self) -> None:
        await asyncio.sleep(RESULT_SECONDS)
        self._result_seen = True
        self._show_the_rest()

    def _shape(self, model: TableModel) -> object:
        """All that the fixed parts of the screen depend on."""
        display, record = self.display, model.table.saved.record
        room = (display.width, display.height, display.text_scale, model.near, model.face_to_face)
        return room, model.settings, record.id, record.players, record.rules

    def _build_for(self, model: TableModel) -> None:
        display, game = self.display, model.game
        self._built_for = self._shape(model)
        layout = lay_out(
            display.width, display.height, len(game.sides), model.face_to_face, model.near
        )
        self._board = BoardView(display, layout.board, game, model.settings.traditional_board)
        self._stations = [
            StationView(display, station, nth == 0, self._press)
            for nth, station in enumerate(layout.stations)
        ]
        scene = ft.Stack([self._board.control, *(s.control for s in self._stations)], expand=True)
        # Timers that outlive this scene find it gone, and send nothing.
        self._changes = Changes(
            lambda: self.shown and any(c is scene for c in self.island.controls)
        )
        self._show_scores(model)
        self._show_the_rest()
        self.show(scene)

    def _show_scores(self, model: TableModel) -> None:
        self._board.show_scores(model.board, model.laps, self._changes)
        for station in self._stations:
            station.show_scores(model.game, self._changes)
        self._changes.send()

    def _show_the_rest(self) -> None:
        model, told = self._drawn, self.frame.message
        assert model
        live = self._result_seen or model.game.phase != "over"
        self._board.show_pegs(model.game, self._changes)
        for station, end in zip(self._stations, model.ends, strict=True):
            station.show_the_rest(end, told.message if told else "", live, self._changes)
        self._changes.send()

    async def _press(self, station: StationView, key: Key, box: Box) -> None:
        if self.display.bounces.is_bounce(self.frame, key, station.station.on_screen(box)):
            return
        score = score_in(key)
        match score.events if score else ():
            case [Count(seat, 0)]:
                self._expect_the_other_nothing(station, seat % 2)
        await self.navigator.press(self.frame, key, station.station.turned)
        self.tick_if_scored(key)

    def _expect_the_other_nothing(self, pressed: StationView, counting: int) -> None:
        for other in (view.station for view in self._stations if view is not pressed):
            cell = NOTHING if counting in other.sides else NOTHING_FOR_THEM
            self.display.bounces.expect_second_hand(other.on_screen(other.cell(Box(*cell))))
