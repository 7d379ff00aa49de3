"""Which keys an end has, where, and what each does. Its command says whether it is live."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from pegboard.app import routes
from pegboard.app.actions import Action, Do, Open, Run, Update, steps
from pegboard.app.app import Table
from pegboard.app.commands.scoring import Redo, Score, Turn, Undo
from pegboard.app.commands.table import PlayAgain, PutAway
from pegboard.app.models.table import captions
from pegboard.app.parts import Key, Look, Part, Text
from pegboard.i18n import tr
from pegboard.rules import events as ev
from pegboard.rules.cards import RANKS, Card
from pegboard.rules.deals import heels_may_be_late, open_last_card
from pegboard.rules.errors import IllegalError
from pegboard.rules.play import MOST_FOR_A_CARD
from pegboard.text.game import briefly, count_name, wins

COLUMNS = 7
BAR_KEY = 1.1  # columns
_MOST_ON_THE_PAD = 17


class Cell(NamedTuple):
    """In columns and rows of a pad."""

    left: float
    top: float
    width: float = 1
    height: float = 1


NOTHING = Cell(0, 0, 2)
# The waiting side's lies where no other pad scores, in case both sides press theirs.
NOTHING_FOR_THEM = Cell(5, 2, 2)


@dataclass(frozen=True)
class Placed(Part):
    cell: Cell
    part: Key | Text | captions.Totals


class Situation(NamedTuple):
    """All that the keys depend on."""

    table: Table
    state: routes.Table
    card_by_card: bool
    can_undo: bool
    can_redo: bool
    backup_due: bool


class Keys:
    def __init__(self, situation: Situation, end: int, sides: tuple[int, ...]) -> None:
        self.now, self.end, self.sides = situation, end, sides
        self.sheet, self.id = situation.table.saved.sheet, situation.table.saved.record.id
        self.game = self.sheet.game
        self.brief = briefly(self.game)
        # A shared pad has one more row, at the top.
        self.top = len(sides) // 3
        self.stage = self.id, Turn.of(self.game), self.game.phase
        asked = (
            side for at, side, stage in situation.state.more if (at, stage) == (end, self.stage)
        )
        self.more = next(asked, None)
        # Whatever is tapped among the rarer keys puts them away.
        self.fewer: Action = () if self.more is None else Update(_with_more, (end, None, None))

    def news(self) -> Action:
        """Tapping the news offers to put it right."""
        if captions.no_last_card(self.game):
            return Open(routes.CorrectLastCard(self.id))
        latest = self.sheet.entries and not self.now.table.notice
        return Open(routes.CorrectEntry(self.id) if latest else routes.ScoreSheet(self.id))

    def bar(self) -> Iterator[Placed]:
        def key(left: float, label: str, far: str, action: Action | None) -> Placed:
            return Placed(
                Cell(left, 0, BAR_KEY), Key(label, action, name=far if self.end else label)
            )

        name, third = self._name(self.sides[0]), COLUMNS - 2 * BAR_KEY
        undo = Do(Undo(self.id)) if self.now.can_undo else None
        yield key(0, tr("Undo"), tr("{name}: undo", name=name), undo)
        menu = self.fewer, Open(routes.Menu(self.id))
        yield key(COLUMNS - BAR_KEY, tr("Menu"), tr("{name}: menu", name=name), menu)
        if self.now.can_redo:
            yield key(third, tr("Redo"), tr("{name}: redo", name=name), Do(Redo(self.id)))
        elif self.top:
            yield self._calculator(Cell(third, 0, BAR_KEY))

    def pad(self) -> Iterator[Placed]:
        game = self.game
        if game.phase == "over":
            return self._result()
        if game.phase == "show":
            side = game.side_of(game.due.seat)
            return self._show(side) if side in self.sides else self._waiting(self.sides[0])
        by_points = self.now.state.by_points == (self.id, game.deal.number)
        if self.now.card_by_card and not by_points and game.deal.turn is not None:
            return self._cards(game.deal.turn)
        if self.more is not None:
            return self._more_pegs(self.more)
        return self._shared_play() if self.top else self._play(self.sides[0])

    def _play(self, side: int) -> Iterator[Placed]:
        yield self._peg(side, 1, Cell(0, 0, 2, 2), "side", tr("go"))
        yield self._peg(side, 2, Cell(2, 0, 3, 2), "side", tr("fifteen · pair · 31"))
        deals = self.game.side_of(self.game.deal.dealer) == side
        yield self._heels(Cell(5, 0)) if deals else self._calculator(Cell(5, 0))
        yield self._count_hands(Cell(6, 0))
        yield from self._last_cards(side, Cell(5, 1))
        for column, points in enumerate(range(3, 8)):
            yield self._peg(side, points, Cell(column, 2))
        yield self._more(side, Cell(5, 2))
        yield self._settle(side, Cell(6, 2))

    def _shared_play(self) -> Iterator[Placed]:
        width = COLUMNS / 6
        for side in self.sides:
            cells = [Cell((2 * side + n % 2) * width, n // 2, width) for n in range(8)]
            for points in range(1, 5):
                yield self._peg(side, points, cells[points - 1], "side")
            yield from self._last_cards(side, cells[4])
            yield self._more(side, cells[6])
            if side == self.game.deal.dealer:
                yield self._heels(cells[7])
            elif side == self.game.due.seat:
                yield self._count_hands(cells[7])
            else:
                yield self._settle(side, cells[7])

    def _more_pegs(self, side: int) -> Iterator[Placed]:
        if self.top:
            words = tr("{name} pegs", name=self.brief.side_names[side])
            yield Placed(Cell(0, 0, COLUMNS), Text(words))
        for nth, points in enumerate(range(5, MOST_FOR_A_CARD + 1)):
            yield self._peg(side, points, self._cell(nth), "side")
        if self.game.rules.muggins:
            yield Placed(self._cell(14, 2), self._muggins(side, side))
        if self.now.card_by_card and self.game.deal.turn is not None:
            name = tr("{name}: card by card", name=self._name(side))
            action = self.fewer, Update(_by_points, (None,))
            yield Placed(self._cell(16, 3), Key(tr("Card by card"), action, name=name))
        yield self._back(side)

    def _cards(self, turn: int) -> Iterator[Placed]:
        game, side = self.game, self.game.side_of(turn)
        mine, deals = side in self.sides, game.side_of(game.deal.dealer) in self.sides
        words = Text(captions.the_count(self.brief, turn))
        yield Placed(Cell(0, 0, 6 - deals, 1 + self.top if mine else 3), words)
        if deals:
            yield self._heels(Cell(5, 0))
        by_points = Update(_by_points, ((self.id, game.deal.number),))
        name = tr("{name}: by points", name=self._name(self.sides[0]))
        yield Placed(Cell(6, 0), Key(tr("By\npoints"), by_points, name=name))
        if not mine:
            yield self._calculator(Cell(6, 1))
            return
        player = game.players[turn]
        for card in map(Card, RANKS):
            name = tr("{name}: play {card}", name=player, card=card.name)
            key = Key(card.index, self._score(ev.Play(turn, card)), "side", name, side=side)
            yield Placed(self._cell(6 + card.rank), key)
        go = Key(tr("Go"), self._score(ev.Go(turn)), "gold", tr("{name}: go", name=player))
        yield Placed(self._cell(20), go)

    def _show(self, side: int) -> Iterator[Placed]:
        game = self.game
        if self.top:
            yield Placed(Cell(0, 0, 5), Text(captions.count_heading(self.brief)))
            yield from self._asides(side, Cell(5, 0, 2), most=1)
        if self.more is None:
            yield Placed(NOTHING._replace(top=self.top), self._count(0))
            for points in range(1, _MOST_ON_THE_PAD + 1):
                yield Placed(self._cell(points + 1), self._count(points))
            yield self._more(side, self._cell(19))
            name = tr("{name}: enter cards", name=self._name(side))
            cards = Key(tr("Cards"), Open(routes.Count(self.id, game)), "side", name, side=side)
            yield Placed(self._cell(20), cards)
            return
        rare = sorted(n for n in game.possible_counts(game.due.crib) if n > _MOST_ON_THE_PAD)
        for nth, points in enumerate(rare):
            yield Placed(self._cell(nth), self._count(points))
        yield from self._asides(side, self._cell(8, 6))
        if game.side_of(game.deal.dealer) in self.sides and heels_may_be_late(game):
            yield self._heels(self._cell(14, 2))
        yield self._back(side)

    def _waiting(self, side: int) -> Iterator[Placed]:
        game = self.game
        yield Placed(Cell(0, 0, COLUMNS - 1, 2), Text(captions.waiting(self.brief)))
        yield self._calculator(Cell(COLUMNS - 1, 0))
        # Nobody reaches for a board to peg nothing, so the other side may do it for them.
        name = tr("Nothing in {count}", count=count_name(game, game.due))
        whose = tr("for {name}", name=self.brief.players[game.due.seat])
        yield Placed(NOTHING_FOR_THEM, replace(self._count(0), name=name, detail=whose))
        yield from self._asides(side, Cell(0, 2, 5))

    def _asides(self, side: int, room: Cell, most: int = 3) -> Iterator[Placed]:
        keys = list(self._second_thoughts(side))[:most]
        for nth, key in enumerate(keys):
            width = room.width / len(keys)
            yield Placed(Cell(room.left + nth * width, room.top, width), key)

    def _second_thoughts(self, side: int) -> Iterator[Key]:
        """About what was scored just before this count."""
        game, name, id = self.game, self._name(side), self.id
        correct = self.fewer, Open(routes.CorrectLastCard(id))
        if game.deal.counted:
            counts = (
                e
                for e in reversed(self.sheet.entries)
                if isinstance(e.event, ev.Count | ev.CountCards)
            )
            check = self.fewer, Open(routes.Count(id, next(counts).before, checking=True))
            yield Key(tr("Check\nlast count"), check, name=tr("{name}: check this", name=name))
        elif captions.no_last_card(game):
            said = tr("{name}: peg the last card", name=name)
            yield Key(tr("Peg the\nlast card"), correct, name=said)
        elif last := open_last_card(self.sheet):
            yield Key(tr("Fix\nlast card"), correct, name=tr("{name}: fix last card", name=name))
            if not self.top:
                other = self.brief.side_names[1 - game.side_of(last.seat)]
                give = self.fewer, Run(routes.GiveLastCard(id))
                said = tr("{name}: give last card", name=name)
                yield Key(tr("Last card\nto {name}", name=other), give, name=said)
        if game.rules.muggins:
            # The key is at whichever end has room, so it does not say whose call it is.
            yield self._muggins(side, None)

    def _result(self) -> Iterator[Placed]:
        id, name, standing = self.id, self._name(self.sides[0]), self.now.table.standing
        if self.top:
            yield Placed(Cell(0, 0, COLUMNS), Text(wins(self.brief)))
        yield Placed(Cell(0, self.top, COLUMNS, 2), captions.totals(self.brief, self.sheet))
        keys: list[tuple[str, str, Action]] = [
            (tr("Next game"), tr("{name}: next game", name=name), Do(PlayAgain(id)))
            if standing and standing.winner is None
            else (tr("Rematch"), tr("{name}: rematch", name=name), Do(PlayAgain(id))),
            (tr("Save a copy"), tr("{name}: save a copy", name=name), Open(routes.Save()))
            if self.now.backup_due
            else (
                tr("Score sheet"),
                tr("{name}: score sheet", name=name),
                Open(routes.ScoreSheet(id)),
            ),
            (tr("Finish"), tr("{name}: finish", name=name), Do(PutAway(id))),
        ]
        for nth, (label, far, action) in enumerate(keys):
            key = Key(label, action, "plain" if nth else "gold", far if self.end else label)
            yield Placed(Cell(nth * COLUMNS / 3, 2 + self.top, COLUMNS / 3), key)

    def _cell(self, nth: int, width: int = 1) -> Cell:
        return Cell(nth % COLUMNS, self.top + nth // COLUMNS, width)

    def _name(self, side: int) -> str:
        return self.game.side_names[side]

    def _score(self, event: ev.Event) -> Action | None:
        turn = Turn.of(self.game) if isinstance(event, ev.Count) else None
        score = Score(self.id, (event,), turn)
        try:
            score.check(self.now.table)
        except IllegalError:
            return None
        return self.fewer, Do(score)

    def _peg(
        self, side: int, points: int, cell: Cell, look: Look = "plain", hint: str = ""
    ) -> Placed:
        name = tr("{name}: peg {points}", name=self._name(side), points=points)
        action = self._score(ev.Peg(side, points))
        return Placed(cell, Key(str(points), action, look, name, hint, side=side))

    def _last_cards(self, side: int, cell: Cell) -> Iterator[Placed]:
        name = self._name(side)
        look: Look = "side" if self.top else "plain"
        for label, said, last in (
            (tr("Last\n+1"), tr("{name}: last card", name=name), ev.Last(side)),
            (tr("Last\n31"), tr("{name}: last card, 31", name=name), ev.Last(side, True)),
        ):
            place = cell._replace(left=cell.left + cell.width * last.thirty_one)
            yield Placed(place, Key(label, self._score(last), look, said, side=side))

    def _heels(self, cell: Cell) -> Placed:
        name = tr("{name}: heels", name=self.game.players[self.game.deal.dealer])
        if heels_may_be_late(self.game):
            late = self.fewer, Open(routes.LateHeels(self.id))
            return Placed(cell, Key(tr("Heels"), late, name=name, detail=tr("late")))
        return Placed(cell, Key(tr("Heels"), self._score(ev.Heels()), "gold", name))

    def _count_hands(self, cell: Cell) -> Placed:
        far = tr("{name}: count hands", name=self._name(self.sides[0]))
        name = far if self.end else tr("Count hands")
        return Placed(cell, Key(tr("Count\nhands"), self._score(ev.Show()), name=name))

    def _count(self, points: int) -> Key:
        seat, crib = self.game.due
        name = tr("{name}: count {points}", name=self.game.players[seat], points=points)
        action = self._score(ev.Count(seat, points, crib))
        if points:
            return Key(str(points), action, "ivory", name)
        return Key(tr("Nothing"), action, "gold", name)

    def _muggins(self, side: int, taker: int | None) -> Key:
        action = self.fewer, Open(routes.Muggins(self.id, taker))
        return Key(tr("Muggins"), action, name=tr("{name}: muggins", name=self._name(side)))

    def _more(self, side: int, cell: Cell) -> Placed:
        more = Update(_with_more, (self.end, side, self.stage))
        return Placed(cell, Key(tr("More"), more, name=tr("{name}: more", name=self._name(side))))

    def _back(self, side: int) -> Placed:
        name = tr("{name}: fewer keys", name=self._name(side))
        return Placed(self._cell(19, 2), Key(tr("‹ Back"), self.fewer, name=name))

    def _settle(self, side: int, cell: Cell) -> Placed:
        name = tr("{name}: settle it", name=self._name(side))
        return Placed(cell, Key(tr("Settle"), Open(routes.Settle(self.id)), name=name))

    def _calculator(self, cell: Cell) -> Placed:
        """There is one on the table, at whichever end has room."""
        return Placed(cell, Key(tr("Calc"), Open(routes.Calculator()), name=tr("Calculator")))


def score_in(key: Key) -> Score | None:
    commands = (step.command for step in steps(key.action or ()) if isinstance(step, Do))
    return next((command for command in commands if isinstance(command, Score)), None)


def _with_more(state: routes.Table, end: int, side: int | None, stage: object) -> routes.Table:
    others = tuple(asked for asked in state.more if asked[0] != end)
    return replace(state, more=others if side is None else (*others, (end, side, stage)))


def _by_points(state: routes.Table, deal: tuple[str, int] | None) -> routes.Table:
    return replace(state, by_points=deal)
