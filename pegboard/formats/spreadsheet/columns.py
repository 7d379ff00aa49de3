"""What each column of a sheet holds.

Either the players are in cells (Player 1, Player 2, Score 1, Score 2), or each has a column of
scores under their name.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pegboard.formats.limits import check_players
from pegboard.formats.spreadsheet.grid import DATE_HEADINGS, Line, heading
from pegboard.history.wooden import score_in
from pegboard.i18n import tr
from pegboard.rules.errors import UnreadableError, quoted

_NUMBERED = re.compile(r"(?:player|name|p)([1-4])(?:name)?|(?:score|points)([1-3])")
_PLAYERS_SCORE = re.compile(r"(?:player|p)([1-3])s?(?:score|points)")
_ROLES = {
    **dict.fromkeys(DATE_HEADINGS, "date"),
    **dict.fromkeys(("firstdealer", "dealer", "firstdeal", "firstcrib", "firstbox"), "dealer"),
    **dict.fromkeys(("notes", "note", "comments", "comment", "remarks"), "note"),
    **dict.fromkeys(("winner", "wonby"), "winner"),
    "pegboardrules": "rules",
    "pegboardmatch": "match",
    "pegboardid": "id",
}
# Columns of numbers that are nobody's score.
_NOT_NAMES = frozenset({
    "", "day", "diff", "difference", "game", "gameno", "gamenumber", "gamepoints", "games", "id",
    "index", "margin", "match", "month", "no", "number", "points", "round", "row", "skunk",
    "skunks", "spread", "total", "week", "year",
})  # fmt: skip
# Nobody loses this badly in every game.
_TOO_LOW = 20


@dataclass(frozen=True)
class Columns:
    # By role: date, dealer, winner, rules, match, id, "player 1", "score 1" and so on.
    roles: dict[str, int]
    # The names that head columns of scores. Empty if the players are in cells.
    names: dict[int, str]
    notes: list[int]
    # The headings of columns that are not read.
    left_out: list[str]

    def cell(self, row: Line, role: str) -> str:
        return row.cell(self.roles.get(role))

    def note(self, row: Line) -> str:
        return "\n".join(filter(None, map(row.cell, self.notes)))

    def result(self, row: Line) -> tuple[list[str], list[str]]:
        """A row's players by seat, and its scores by side."""
        if not self.names:
            players = [self.cell(row, f"player {seat}") for seat in (1, 2, 3, 4)]
            scores = [self.cell(row, f"score {side}") for side in (1, 2, 3)]
            return _trimmed(players), _trimmed(scores)
        played = [column for column in self.names if row.cell(column).strip("-–—")]
        if len(played) not in (2, 3):
            raise UnreadableError(
                tr("A game has two or three scores, and this has {scores}.", scores=len(played))
            )
        players = [self.names[column] for column in played]
        partners = [name.split("&") for name in players]
        if [len(pair) for pair in partners] == [2, 2]:
            players = [name for seats in zip(*partners, strict=True) for name in seats]
        return players, [row.cell(column) for column in played]


def find_columns(header: Line, rows: Sequence[Line]) -> Columns:
    roles: dict[str, int] = {}
    others, notes = {}, []
    for column, cell in enumerate(header.cells):
        role = _role(heading(cell))
        if role in roles:
            first = header.cells[roles[role]]
            raise _bad(
                header,
                tr(
                    "{first} and {cell} say the same. Remove one.",
                    first=quoted(first),
                    cell=quoted(cell),
                ),
            )
        if role == "note":
            notes.append(column)
        elif role:
            roles[role] = column
        elif cell:
            others[column] = cell
    names = {}
    if any(role.startswith("score") for role in roles):
        for wanted in ("Player 1", "Player 2", "Score 1", "Score 2"):
            if _role(heading(wanted)) not in roles:
                raise _bad(header, tr("There is no column headed {wanted}.", wanted=wanted))
    else:
        players = {roles[role]: header.cells[roles[role]] for role in roles if "player" in role}
        names = _names(header, dict(sorted((others | players).items())), rows)
    left_out = [cell for column, cell in others.items() if column not in names]
    return Columns(roles, names, notes, left_out)


def _role(key: str) -> str | None:
    if found := _PLAYERS_SCORE.fullmatch(key):
        return f"score {found[1]}"
    if found := _NUMBERED.fullmatch(key):
        return f"player {found[1]}" if found[1] else f"score {found[2]}"
    return _ROLES.get(key)


def _names(header: Line, headings: dict[int, str], rows: Sequence[Line]) -> dict[int, str]:
    if len(headings) == 2 and not any(_role(heading(cell)) for cell in headings.values()):
        return headings
    names = {c: cell for c, cell in headings.items() if heading(cell) not in _NOT_NAMES}
    best: dict[int, int] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if column in names and (score := score_in(cell)) is not None:
                best[column] = max(score, best.get(column, 0))
    if rows:
        names = {column: name for column, name in names.items() if column in best}
    check_players(len(names))
    if len(names) < 2:
        raise _bad(header, tr("Scores need a column under each name, or Score 1 and Score 2."))
    for column, name in names.items():
        if len(names) > 2 and best.get(column, _TOO_LOW) < _TOO_LOW:
            raise _bad(
                header,
                tr(
                    "{name} does not look like a player’s scores. Remove that column, or "
                    "use Player 1, Player 2, Score 1 and Score 2.",
                    name=quoted(name),
                ),
            )
    return names


def _trimmed(cells: list[str]) -> list[str]:
    """Without the empty third and fourth places."""
    while len(cells) > 2 and not cells[-1]:
        cells.pop()
    return cells


def _bad(header: Line, problem: str) -> UnreadableError:
    return UnreadableError(tr("Row {row}: {problem}", row=header.number, problem=problem))
