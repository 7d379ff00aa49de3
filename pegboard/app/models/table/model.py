"""The table's model. Its words and keys are made when first asked for, so the scores go first."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pegboard.app import routes
from pegboard.app.actions import Open
from pegboard.app.app import Table
from pegboard.app.commands.scoring import can_redo, can_undo
from pegboard.app.models.table import captions
from pegboard.app.models.table.captions import dotted
from pegboard.app.models.table.keys import Keys, Placed, Situation
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Model, Part
from pegboard.app.settings import Settings
from pegboard.i18n import tr
from pegboard.rules.game import Game
from pegboard.rules.options import LAP
from pegboard.store.base import ConflictError
from pegboard.store.items import SavedGame
from pegboard.store.layout import UNSAVED
from pegboard.text.game import briefly, score_line, skunk_name

GAMES_BEFORE_A_BACKUP = 20


@dataclass(frozen=True)
class Plate(Part):
    """The words around a side's score."""

    key: Key
    title: str
    # It is this side's moment: its count, or the end.
    lit: bool
    # Whose crib it is, after the title.
    crib: str
    lines: tuple[str, str]


@dataclass(frozen=True)
class End(Part):
    """One end of the table. Three sides cannot all face the phone, so they share one."""

    # Two lines: what just happened, and what matters next.
    news: Key
    # The news wants attention.
    heed: bool
    plates: tuple[Plate, ...]
    bar: tuple[Placed, ...]
    pad: tuple[Placed, ...]


@dataclass(frozen=True)
class TableModel(Model):
    situation: Situation
    settings: Settings
    near: int
    face_to_face: bool
    # By side, if they are shown.
    chances: tuple[str, ...]

    @property
    def table(self) -> Table:
        return self.situation.table

    @property
    def game(self) -> Game:
        return self.table.saved.sheet.game

    @property
    def laps(self) -> list[str]:
        """By side, on a board that goes twice round."""
        return [tr("LAP {lap}", lap=lap) for lap in self._laps]

    @property
    def board(self) -> str:
        """For screen readers."""
        names = self.game.side_names
        laps = (
            tr("{name} is on lap {lap}", name=name, lap=lap)
            for name, lap in zip(names, self._laps, strict=False)
        )
        return ". ".join([tr("Board: {scores}", scores=score_line(names, self.game.scores)), *laps])

    @property
    def _laps(self) -> list[int]:
        twice = self.settings.traditional_board and self.game.rules.target > LAP + 1
        return [1 + (score > LAP) for score in self.game.scores] if twice else []

    @cached_property
    def ends(self) -> tuple[End, ...]:
        """The near one first."""
        shared = len(self.game.sides) == 3
        ends = [(0, 1, 2)] if shared else [(self.near,), (1 - self.near,)]
        return tuple(self._end(number, sides) for number, sides in enumerate(ends))

    def within(self) -> Iterator[Part]:
        for end in self.ends:
            yield from end.within()

    def _end(self, number: int, sides: tuple[int, ...]) -> End:
        table, game, brief = self.table, self.game, briefly(self.game)
        keys, side = Keys(self.situation, number, sides), sides[0] if len(sides) == 1 else None
        words = f"{captions.latest(table, brief.players)}\n{captions.outlook(table, brief, side)}"
        spoken = (
            captions.latest(table, game.players),
            score_line(game.side_names, game.scores),
            captions.outlook(table, brief, side, aloud=True),
        )
        return End(
            Key(words, keys.news(), name=". ".join(spoken)),
            bool(table.notice) or captions.no_last_card(game),
            tuple(self._plate(brief, each, alone=side is not None) for each in sides),
            tuple(keys.bar()),
            tuple(keys.pad()),
        )

    def _plate(self, brief: Game, side: int, alone: bool) -> Plate:
        game, table = self.game, self.table
        counting, over = captions.is_counting(game, side), game.winner is not None
        crib = captions.whose_crib(brief, side)
        position = dotted(captions.position(brief, side), *self.chances[side : side + 1])
        if alone:
            title, tail = captions.title(brief, side), "" if counting else crib
            lines = position, brief.side_names[1 - side]
        else:
            title, tail = brief.players[side], tr("crib") * (game.deal.dealer == side and not over)
            match = captions.match_score(table, side, alone=True)
            threat = captions.skunk_threat(game, side) or skunk_name(game.skunks[side])
            first = dotted("" if over else captions.needs(game, side), match)
            lines = first, threat or f"{captions.last_score(game, side)} ›"
            position = dotted(position, threat, match)
        said = [
            tr("{name}: score sheet", name=game.side_names[side]),
            str(game.scores[side]),
            captions.title(game if over else brief, side) if over or counting else "",
            crib,
            position,
        ]
        sheet = Open(routes.ScoreSheet(table.saved.record.id))
        key = Key("", sheet, name=". ".join(filter(None, said)))
        return Plate(key, title, alone and (counting or over), tail, lines)


async def table(nav: Navigator, route: routes.Table) -> TableModel:
    app, now = nav.app, nav.app.table
    if now is None:
        raise ConflictError
    saved, standing, backup_due = now.saved, now.standing, False
    mid_match = standing and standing.winner is None and standing.match.kind != "tally"
    if saved.sheet.game.winner is not None and not mid_match:
        unsaved = await app.archive.under(UNSAVED, GAMES_BEFORE_A_BACKUP)
        backup_due = len(unsaved) == GAMES_BEFORE_A_BACKUP
    undo, redo = can_undo(saved, app.head), can_redo(saved, app.head)
    situation = Situation(now, route, app.settings.card_by_card, undo, redo, backup_due)
    chances = await nav.call(routes.Chances(saved.sheet.game)) if app.settings.show_chances else ()
    return TableModel(situation, app.settings, near_side(nav, saved), nav.face_to_face, chances)


def near_side(nav: Navigator, saved: SavedGame) -> int:
    near = nav.app.ends.get(nav.shell.client)
    seats = zip(saved.player_ids, saved.record.player_ids, strict=True)
    return next((seat % 2 for seat, ids in enumerate(seats) if near in ids), 0)
