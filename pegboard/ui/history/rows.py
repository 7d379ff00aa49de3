"""The parts of a list of games: results, matches, and the keys that narrow it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.matches import Standing, match_name
from pegboard.history.summary import Summary
from pegboard.history.telling import day, match_line, remarks
from pegboard.rules.telling import score_line
from pegboard.ui import kit, theme

if TYPE_CHECKING:
    from pegboard.ui.app import App

_LONGEST_PREVIEW = 60
_SHORT_NAME = 12


def score_rows(
    app: "App", names: Sequence[str], scores: Sequence[int], winner: int | None, size: float
) -> list[ft.Control]:
    """A line for each side, with the winner's in bold."""
    # Large type would break a long name into scraps.
    name_size = app.fixed(size, 1.6) if max(map(len, names)) <= _SHORT_NAME else app.fixed(18, 1.3)
    return [
        kit.row(
            [
                kit.text(theme.SIDES[side].sign, app.fixed(16), color=theme.SIDE_INKS[side]),
                kit.text(name, name_size, bold=side == winner, expand=True),
                kit.text(f"{score:,}", app.fixed(size + 2, 1.6), bold=side == winner),
            ],
            8,
        )
        for side, (name, score) in enumerate(zip(names, scores, strict=True))
    ]


def game_row(app: "App", game: Summary, open_it: kit.Action) -> ft.Control:
    facts = [day(game.date), *(app.say(remark, game.players) for remark in remarks(game))]
    if note := " ".join(game.note.split()):
        cut = len(note) > _LONGEST_PREVIEW
        facts.append(f"“{note[:_LONGEST_PREVIEW]}{'…' * cut}”")
    lines = [
        *score_rows(app, game.side_names, game.scores, game.winner, 19),
        kit.note(" · ".join(facts)),
    ]
    return kit.tappable(
        kit.row([kit.column(lines, 1, expand=True), _arrow(app, theme.ACCENT)], 12),
        open_it,
        name=". ".join([score_line(game.side_names, game.scores), *facts]),
        bgcolor=theme.PANEL,
        padding=ft.Padding.symmetric(vertical=10, horizontal=14),
    )


def match_row(
    app: "App", standing: Standing, names: Sequence[str], open_it: kit.Action | None
) -> ft.Control:
    """The strip over a match's games."""
    score = score_line(names, standing.score)
    if standing.winner is not None:
        figures = "–".join(map(str, sorted(standing.score, reverse=True)))
        score = f"{names[standing.winner]} won {figures}"
    words = f"{match_name(standing.match)}: {score}"
    label = kit.text(words, app.fixed(17, 1.5), bold=True, expand=True)
    strip = kit.row([label, _arrow(app, theme.TEXT)] if open_it else [label], 12)
    name = match_line(standing, names)
    if open_it is None:
        return kit.named(name, ft.Container(strip, bgcolor=theme.BUTTON, padding=14))
    return kit.tappable(strip, open_it, name=name, bgcolor=theme.BUTTON, padding=14)


def card(rows: Sequence[ft.Control]) -> ft.Control:
    """Rows that belong together, with a hairline between them."""
    return ft.Container(
        kit.column(rows, 2), border_radius=kit.RADIUS, clip_behavior=ft.ClipBehavior.ANTI_ALIAS
    )


def filters(*keys: tuple[str, str, kit.Action]) -> ft.Control:
    """Each key is what it chooses, what is chosen now, and how to choose again."""
    pills = [
        kit.tappable(
            kit.text(f"{value}\N{NO-BREAK SPACE}›", 17, bold=True),
            choose,
            name=f"{label}: {value}",
            border=ft.Border.all(1.5, theme.EDGE),
            border_radius=2 * kit.RADIUS,
            padding=ft.Padding.symmetric(vertical=13, horizontal=18),
        )
        for label, value, choose in keys
    ]
    return kit.row(pills, 8, wrap=True, run_spacing=8)


def _arrow(app: "App", ink: str) -> ft.Control:
    return kit.text("›", app.fixed(20), bold=True, color=ink)
