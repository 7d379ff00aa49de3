"""One past game: its result, the race, and what can be done with it."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.coach.odds import covers
from pegboard.history.matches import Standing
from pegboard.history.summary import summarise
from pegboard.history.telling import counted, day, match_line, race, result, setting, story
from pegboard.rules.record import ScoreSheet
from pegboard.rules.telling import score_line
from pegboard.store.base import Row
from pegboard.store.layout import DamagedGameError, Stored, place
from pegboard.table.past_games import delete_game
from pegboard.ui import charts, kit
from pegboard.ui.history.notes import NoteScreen, ShareScreen
from pegboard.ui.history.result import ResultScreen
from pegboard.ui.history.rows import score_rows
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App


class GameScreen(Screen):
    def __init__(self, app: "App", game_id: str, deleted: Callable[[str, list[Row]], None]) -> None:
        """`deleted` is given a name for the game, and what it takes to put it back."""
        super().__init__(app)
        self._id, self._deleted = game_id, deleted
        self._stored: Stored | None = None
        self._standing: Standing | None = None
        self._damage = ""

    async def load(self) -> None:
        archive = self.app.table.archive
        try:
            stored, self._damage = await archive.game(self._id), ""
        except DamagedGameError as error:
            stored, self._damage = None, str(error)
        standing = None
        if stored and (match := stored.record.match):
            game = summarise(stored.record, stored.sheet)
            standing = (await archive.standing(match, len(game.scores), place(game))).after(game)
        self._stored, self._standing = stored, standing
        self.title = day(stored.record.date) if stored else "Game"

    def table_changed(self) -> None:
        sitting = self.app.table.sitting
        if sitting and sitting.record.id == self._id and self is self.app.top:
            self.app.spawn(self.reload)

    def body(self) -> list[ft.Control]:
        delete = kit.button("Delete this game", self._delete, "danger")
        if self._damage:
            mend = "Bringing in a backup that has this game will mend it."
            return [kit.panel(kit.text(self._damage, bold=True), kit.text(mend)), delete]
        if self._stored is None:
            return [kit.text("This game has been deleted.")]
        record, sheet, _ = self._stored
        note = [kit.panel(kit.note("Note"), kit.text(record.note))] if record.note else []
        scored = any(entry.score for entry in sheet.entries)
        return [
            self._result(self._stored),
            *([kit.button("Resume game", self._resume, "primary")] * (sheet.game.winner is None)),
            *note,
            *([self._race(sheet)] if scored else []),
            *self._ways(self._stored, scored),
            delete,
        ]

    def _result(self, stored: Stored) -> ft.Control:
        record, game = stored.record, stored.sheet.game
        names = game.side_names
        rows = kit.column(score_rows(self.app, names, game.scores, game.winner, 26), 2)
        facts = setting(summarise(record, stored.sheet))
        if self._standing:
            facts.append(match_line(self._standing, names))
        return kit.panel(
            kit.named(score_line(names, game.scores), rows),
            kit.text(self.app.say(result(stored.sheet), record.players), bold=True),
            *([kit.note(". ".join(facts) + ".")] if facts else []),
        )

    def _race(self, sheet: ScoreSheet) -> ft.Control:
        game, boards = sheet.game, race(sheet)
        deals, target = math.ceil(boards[-1][0]), game.rules.target
        lines = [
            charts.Series(name, [(at, scores[side]) for at, scores in boards], side)
            for side, name in enumerate(game.side_names)
        ]
        skunk_line = game.rules.skunk_lines[0]
        return charts.line_chart(
            self.app,
            f"Chart of the race over {counted(deals, 'deal')}, "
            f"to {score_line(game.side_names, game.scores)}",
            lines,
            charts.Axis("Deals", 0, deals, charts.round_step(deals, 10)),
            charts.Axis(
                self.app.say(f"The race. The skunk line is at {skunk_line}"),
                0,
                target,
                target // 4,
            ),
            [skunk_line],
        )

    def _ways(self, stored: Stored, scored: bool) -> list[ft.Control]:
        app, (record, sheet, _) = self.app, stored
        if record.scores is None:
            ways = [kit.item("Score sheet", self._score_sheet, "See or correct any score")]
        else:
            ways = [kit.item("Correct the result", lambda: app.open(ResultScreen(app, record)))]
        if scored and covers(sheet.game):
            ways.append(kit.item("How the game turned", partial(self._review, sheet)))
        told = story(record, sheet, partial(app.say, names=record.players))
        return [
            *ways,
            kit.item(
                "Change the note" if record.note else "Add a note",
                lambda: app.open(NoteScreen(app, record)),
            ),
            kit.item("Share as text", lambda: app.open(ShareScreen(app, told))),
        ]

    async def _score_sheet(self) -> None:
        from pegboard.ui.sheet.screen import SheetScreen

        await self.app.open(SheetScreen(self.app, self._id))

    async def _review(self, sheet: ScoreSheet) -> None:
        from pegboard.ui.coach.review import ReviewScreen

        await self.app.open(ReviewScreen(self.app, sheet))

    async def _resume(self) -> None:
        if not self.app.bounces.off_the_table(self):
            await self.app.table.resume(self._id)
            self.app.go_to_root()

    async def _delete(self) -> None:
        if self.app.bounces.off_the_table(self):
            return
        game = self._stored.sheet.game if self._stored else None
        name = score_line(game.side_names, game.scores) if game else "a damaged game"
        self._deleted(name, await delete_game(self.app.table, self._id))
        self.close()
