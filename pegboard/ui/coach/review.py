"""How the game turned: the chance of winning, from the first cut to the last peg."""

from typing import TYPE_CHECKING

import flet as ft

from pegboard.coach.odds import Swing, covers
from pegboard.rules.record import ScoreSheet
from pegboard.rules.telling import score_line, signed
from pegboard.ui import kit, theme
from pegboard.ui.coach.chart import chance_chart
from pegboard.ui.coach.story import Story
from pegboard.ui.screen import Screen

if TYPE_CHECKING:
    from pegboard.ui.app import App

_HOW = (
    "The chances come from simulated games between two equally good players. They allow for "
    "the score, the deal and who counts first, but not for the cards held."
)


class ReviewScreen(Screen):
    title = "How the game turned"

    def __init__(self, app: "App", sheet: ScoreSheet) -> None:
        super().__init__(app)
        self._sheet = sheet

    def body(self) -> list[ft.Control]:
        game = self._sheet.game
        score = kit.text(score_line(game.side_names, game.scores), 20, bold=True)
        if not covers(game):
            return [score, kit.text("Chances are known only for two players, six cards, to 121.")]
        if not self._sheet.entries:
            return [score, kit.text("No deals were kept for this game, so there is no chart.")]
        story = Story(self._sheet, self.app.say)
        return [
            score,
            kit.panel(kit.heading(story.headline), kit.text(" ".join(story.sentences))),
            self._chart(story),
            kit.heading("Deal by deal"),
            kit.column([self._deal(story, swing) for swing in story.deals], 6),
            kit.note(_HOW),
        ]

    def _chart(self, story: Story) -> ft.Control:
        above, below = (
            kit.text(
                f"{theme.SIDES[side].sign} {name}’s chance",
                17,
                bold=True,
                color=theme.SIDE_INKS[side],
            )
            for side, name in enumerate(self._sheet.game.players)
        )
        chart = chance_chart(self.app, story.deals, story.turn, self.width - 28)
        return kit.named(story.chart, kit.panel(above, chart, below), image=True)

    def _deal(self, story: Story, swing: Swing) -> ft.Control:
        title = story.title(swing)
        scores = ", ".join(
            f"{name} {swing.standing[side]} ({signed(swing.points(side))})"
            for side, name in enumerate(self._sheet.game.players)
        )
        outcome = story.outcome(swing)
        lines = [kit.text(title, bold=True), kit.text(scores), self._bar(swing), kit.note(outcome)]
        line = ft.Container(
            kit.column(lines, 4),
            bgcolor=theme.PANEL,
            border=ft.Border.all(3, theme.ACCENT if swing is story.turn else theme.PANEL),
            border_radius=kit.RADIUS,
            padding=11,
        )
        return kit.named(f"{title}. {scores}. {outcome}", line)

    @staticmethod
    def _bar(swing: Swing) -> ft.Control:
        shares = [round(100 * chance) for chance in swing.after]
        parts = [
            ft.Container(bgcolor=ink, height=10, border_radius=5, expand=share)
            for ink, share in zip(theme.SIDE_INKS, shares, strict=False)
            if share
        ]
        return kit.row(parts, 3)
