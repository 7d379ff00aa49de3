"""The table screen: the board between the players' keys."""

import asyncio
from typing import TYPE_CHECKING

import flet as ft

from pegboard.rules.errors import PegboardError
from pegboard.rules.events import Count
from pegboard.store.base import ConflictError, StoreError
from pegboard.table.sitting import Moment, Sitting
from pegboard.ui import theme
from pegboard.ui.board.view import BoardView
from pegboard.ui.box import Box
from pegboard.ui.changes import Changes
from pegboard.ui.screen import Screen
from pegboard.ui.table.keys import NOTHING, NOTHING_FOR_THEM, Errand, Key, Mood, Scores
from pegboard.ui.table.layout import lay_out
from pegboard.ui.table.station import StationView

if TYPE_CHECKING:
    from pegboard.ui.app import App
    from pegboard.ui.counting.count import CountScreen

RESULT_SECONDS = 0.8


class TableScreen(Screen):
    backdrop = theme.BAIZE

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.near = 0
        # The last screen for entering cards, in case it was left by mistake.
        self.cards_entered: CountScreen | None = None
        self._changes = Changes(lambda: False)
        self._built_for: object = None
        self._board: BoardView | None = None
        self._stations: list[StationView] = []
        self._drawn: Sitting | None = None
        self._problem = ""
        # A game and deal in which the players fell back from cards to points.
        self._by_points: Moment | None = None
        self._result_seen = True
        self._backup_due = False

    def tell(self, message: str, problem: bool = False) -> None:
        self._problem = message
        for station in self._stations:
            station.clear_flashes(self._changes)
        self.refresh()

    def table_changed(self) -> None:
        sitting, before = self.app.table.sitting, self._drawn
        if sitting is None:
            return
        if before and sitting.stored is not before.stored:
            self._take_in(sitting, before)
        self.refresh()

    def refresh(self) -> None:
        sitting = self.app.table.sitting
        if sitting is None:
            return
        self._drawn = sitting
        if self._shape(sitting) != self._built_for:
            self._build_for(sitting)
        else:
            self._show_scores(sitting)
            # The scores go out first; words and keys take longer to make and to draw.
            asyncio.get_running_loop().call_later(0.001, self._show_the_rest)

    def swap_ends(self) -> None:
        self.near = 1 - self.near
        self.refresh()

    def _take_in(self, sitting: Sitting, before: Sitting) -> None:
        self._problem = ""
        game, score = sitting.game, sitting.fresh and sitting.fresh.score
        moved_on = (sitting.this_count, game.phase) != (before.this_count, before.game.phase)
        for station in self._stations:
            if moved_on:
                station.more = None
            if score:
                station.flash(score, game.side_of(score.seat), self._changes)
            elif sitting.notice:
                station.clear_flashes(self._changes)
        if game.phase == "over" != before.game.phase:
            self._result_seen = False
            self.app.spawn(self._let_the_result_sink_in)

    async def _let_the_result_sink_in(self) -> None:
        from pegboard.ui.data.reminder import backup_reminder

        await asyncio.sleep(RESULT_SECONDS)
        self._result_seen = True
        self._show_keys()
        standing = self._drawn and self._drawn.standing
        decided = not standing or standing.winner is not None or standing.match.kind == "tally"
        self._backup_due = decided and bool(await backup_reminder(self.app))
        self._show_keys()

    def _shape(self, sitting: Sitting) -> object:
        """All that the fixed parts of the screen depend on."""
        app, record = self.app, sitting.record
        room = (app.width, app.height, app.text_scale, self.near)
        return room, app.table.settings, record.id, record.players

    def _build_for(self, sitting: Sitting) -> None:
        app, game = self.app, sitting.game
        self._built_for = self._shape(sitting)
        layout = lay_out(app.width, app.height, len(game.sides), app.face_to_face, self.near)
        self._board = BoardView(app, layout.board, game)
        self._stations = [
            StationView(app, station, nth == 0, self._press)
            for nth, station in enumerate(layout.stations)
        ]
        scene = ft.Stack([self._board.control, *(s.control for s in self._stations)], expand=True)
        # Timers that outlive this scene find it gone, and send nothing.
        self._changes = Changes(lambda: self.shown and any(c is scene for c in self.frame.controls))
        self._show_scores(sitting)
        self._show_the_rest()
        self.frame.controls = [scene]
        if self.shown:
            self.frame.update()

    def _show_scores(self, sitting: Sitting) -> None:
        assert self._board
        self._board.show_scores(sitting.game, self._changes)
        for station in self._stations:
            station.show_scores(sitting.game, self._changes)
        self._changes.send()

    def _show_the_rest(self) -> None:
        sitting = self._drawn
        assert sitting
        assert self._board
        chances: tuple[float, ...] = ()
        if self.app.table.settings.show_chances and sitting.game.winner is None:
            from pegboard.coach import odds

            chances = odds.winning_chances(sitting.game) if odds.covers(sitting.game) else ()
        self._board.show_pegs(sitting.game, self._changes)
        for station in self._stations:
            station.show_words(sitting, chances, self._problem, self._changes)
        self._show_keys()

    def _show_keys(self) -> None:
        if sitting := self._drawn:
            by_cards = self.app.table.settings.card_by_card
            by_points = self._by_points == sitting.this_count
            mood = Mood(None, by_cards, by_points, self._result_seen, self._backup_due)
            for station in self._stations:
                station.show_keys(sitting, mood, self._changes)
            self._changes.send()

    async def _press(self, station: StationView, key: Key, box: Box) -> None:
        place, scores = station.station.on_screen(box), isinstance(key.does, Scores)
        if key.does is None or self.app.bounces.on_the_table(place, scores):
            return
        try:
            if isinstance(key.does, Scores):
                station.more = None
                if isinstance(key.does.event, Count) and key.does.event.points == 0:
                    self._expect_the_other_nothing(station, key.side)
                await self.app.table.score(*key.does)
                self.app.device.tick()
            else:
                await self._run(key.does, station, key.side)
        except PegboardError as error:
            failed = isinstance(error, StoreError) and not isinstance(error, ConflictError)
            self.app.top.tell(f"Not saved! {error}" if failed else str(error), problem=True)

    def _expect_the_other_nothing(self, pressed: StationView, counting: int) -> None:
        for other in (view.station for view in self._stations if view is not pressed):
            key = NOTHING if counting in other.sides else NOTHING_FOR_THEM
            self.app.bounces.expect_second_hand(other.on_screen(other.cell(key)))

    async def _run(self, errand: Errand, station: StationView, side: int) -> None:
        table, sitting = self.app.table, self._drawn
        assert sitting
        match errand:
            case "more" | "fewer":
                station.more = side if errand == "more" else None
                self._show_keys()
            case "points":
                by_points = self._by_points == sitting.this_count
                self._by_points, station.more = None if by_points else sitting.this_count, None
                self._show_keys()
            case "undo":
                await table.undo(sitting.any_moment)
            case "redo":
                await table.redo(sitting.any_moment)
            case "rematch":
                await table.play_again(sitting.summary)
            case "finish":
                await table.put_away(sitting.record.id)
            case _:
                # Imported late, so that the table is up before the screens behind it are loaded.
                from pegboard.ui.table.errands import run_errand

                station.more = None
                self.turned = station.station.turned
                await run_errand(self, errand, sitting, side)
