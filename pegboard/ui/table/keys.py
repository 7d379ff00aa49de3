"""Which keys a station has, where, and what each is for. The rules say which are live."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pegboard.rules import events as ev
from pegboard.rules.cards import RANKS, Card
from pegboard.rules.corrections import heels_may_be_late
from pegboard.rules.play import MOST_FOR_A_CARD
from pegboard.rules.referee import allows
from pegboard.rules.telling import wins
from pegboard.table.sitting import Moment, Sitting
from pegboard.ui.box import Box
from pegboard.ui.table import captions
from pegboard.ui.table.layout import COLUMNS

Errand = Literal[
    "more", "fewer", "points", "settle", "cards", "check", "late heels", "muggins", "last card",
    "give last card", "sheet", "rematch", "finish", "backup", "undo", "redo", "menu", "latest",
    "calculator",
]  # fmt: skip
Look = Literal["side", "plain", "ivory", "gold", "words", "table"]

_MOST_ON_THE_PAD = 17
NOTHING = Box(0, 0, 2, 1)
# The waiting side's lies where no other pad scores, in case both sides press theirs.
NOTHING_FOR_THEM = Box(5, 2, 2, 1)


class Scores(NamedTuple):
    moment: Moment
    event: ev.Event


class Key(NamedTuple):
    # In columns and rows of the pad.
    cell: Box
    label: str
    # For screen readers.
    name: str
    does: Scores | Errand | None
    side: int
    look: Look = "plain"
    hint: str = ""


class Mood(NamedTuple):
    """What the pad depends on besides the game."""

    # The side that has asked for the rarer keys.
    more: int | None = None
    # Card by card is switched on, but the players may have fallen back to points for this deal.
    card_by_card: bool = False
    by_points: bool = False
    # Set once the winning tap is far enough behind for the next to be meant.
    result_seen: bool = True
    backup_due: bool = False


def calculator_key(cell: Box, side: int) -> Key:
    """There is one on the table, at whichever end has room."""
    return Key(cell, "Calc", "Calculator", "calculator", side)


class Keys:
    def __init__(self, sitting: Sitting, sides: tuple[int, ...], near: bool, mood: Mood) -> None:
        self.sitting, self.sides, self.near, self.mood = sitting, sides, near, mood
        self.game = sitting.game
        self.brief = captions.briefly(sitting.game)
        # A shared pad has one more row, at the top.
        self.top = len(sides) // 3

    def all(self) -> list[Key]:
        game = self.game
        if game.phase == "over":
            return list(self._result())
        if game.phase == "show":
            side = game.side_of(game.due.seat)
            return list(self._show(side) if side in self.sides else self._waiting(self.sides[0]))
        if self.mood.card_by_card and not self.mood.by_points and game.deal.turn is not None:
            return list(self._cards(game.deal.turn))
        if self.mood.more is not None:
            return list(self._more_pegs(self.mood.more))
        return list(self._shared_play() if self.top else self._play(self.sides[0]))

    def _play(self, side: int) -> Iterator[Key]:
        yield self._peg(side, 1, Box(0, 0, 2, 2), "side", "go")
        yield self._peg(side, 2, Box(2, 0, 3, 2), "side", "fifteen · pair · 31")
        deals = self.game.side_of(self.game.deal.dealer) == side
        yield self._heels(Box(5, 0, 1, 1)) if deals else calculator_key(Box(5, 0, 1, 1), side)
        yield self._count_hands(Box(6, 0, 1, 1), side)
        yield from self._last_cards(side, Box(5, 1, 1, 1))
        for column, points in enumerate(range(3, 8)):
            yield self._peg(side, points, Box(column, 2, 1, 1))
        yield self._errand(Box(5, 2, 1, 1), "More", "more", "more", side)
        yield self._errand(Box(6, 2, 1, 1), "Settle", "settle it", "settle", side)

    def _shared_play(self) -> Iterator[Key]:
        width = COLUMNS / 6
        for side in self.sides:
            cells = [Box((2 * side + n % 2) * width, n // 2, width, 1) for n in range(8)]
            for points in range(1, 5):
                yield self._peg(side, points, cells[points - 1], "side")
            yield from self._last_cards(side, cells[4])
            yield self._errand(cells[6], "More", "more", "more", side)
            if side == self.game.deal.dealer:
                yield self._heels(cells[7])
            elif side == self.game.due.seat:
                yield self._count_hands(cells[7], side)
            else:
                yield self._errand(cells[7], "Settle", "settle it", "settle", side)

    def _more_pegs(self, side: int) -> Iterator[Key]:
        if self.top:
            yield self._words(Box(0, 0, COLUMNS, 1), f"{self.brief.side_names[side]} pegs")
        for nth, points in enumerate(range(5, MOST_FOR_A_CARD + 1)):
            yield self._peg(side, points, self._cell(nth), "side")
        if self.game.rules.muggins:
            yield self._errand(self._cell(14, 2), "Muggins", "muggins", "muggins", side)
        if self.mood.card_by_card and self.game.deal.turn is not None:
            yield self._errand(self._cell(16, 3), "Card by card", "card by card", "points", side)
        yield self._errand(self._cell(19, 2), "‹ Back", "fewer keys", "fewer", side)

    def _cards(self, turn: int) -> Iterator[Key]:
        game, side = self.game, self.game.side_of(turn)
        mine = side in self.sides
        deals = game.side_of(game.deal.dealer) in self.sides
        rows = 1 + self.top if mine else 3
        yield self._words(Box(0, 0, 6 - deals, rows), captions.the_count(self.brief))
        if deals:
            yield self._heels(Box(5, 0, 1, 1))
        yield self._errand(Box(6, 0, 1, 1), "By\npoints", "by points", "points", self.sides[0])
        if not mine:
            yield calculator_key(Box(6, 1, 1, 1), self.sides[0])
            return
        name = game.players[turn]
        for rank in RANKS:
            card = Card(rank)
            does = self._scores(ev.Play(turn, card))
            yield Key(
                self._cell(6 + rank), card.index, f"{name}: play {card.name}", does, side, "side"
            )
        yield Key(self._cell(20), "Go", f"{name}: go", self._scores(ev.Go(turn)), side, "gold")

    def _show(self, side: int) -> Iterator[Key]:
        game = self.game
        if self.top:
            yield self._words(Box(0, 0, 5, 1), self.brief.count_name(game.due).upper())
            yield from self._asides(side, Box(5, 0, 2, 1), most=1)
        if self.mood.more is None:
            yield self._count(0, NOTHING.moved(0, self.top), "gold")
            for points in range(1, _MOST_ON_THE_PAD + 1):
                yield self._count(points, self._cell(points + 1))
            yield self._errand(self._cell(19), "More", "more", "more", side)
            yield self._errand(self._cell(20), "Cards", "enter cards", "cards", side, "side")
            return
        rare = sorted(n for n in game.possible_counts(game.due.crib) if n > _MOST_ON_THE_PAD)
        for nth, points in enumerate(rare):
            yield self._count(points, self._cell(nth))
        yield from self._asides(side, self._cell(8, 6))
        if game.side_of(game.deal.dealer) in self.sides and heels_may_be_late(game):
            yield self._heels(self._cell(14, 2))
        yield self._errand(self._cell(19, 2), "‹ Back", "fewer keys", "fewer", side)

    def _waiting(self, side: int) -> Iterator[Key]:
        yield self._words(Box(0, 0, COLUMNS - 1, 2), captions.waiting(self.brief))
        yield calculator_key(Box(COLUMNS - 1, 0, 1, 1), side)
        # Nobody reaches for a board to peg nothing, so the other side may do it for them.
        yield self._count(0, NOTHING_FOR_THEM, "gold")._replace(
            name=f"Nothing in {self.game.count_name(self.game.due)}",
            hint=f"for {self.brief.players[self.game.due.seat]}",
        )
        yield from self._asides(side, Box(0, 2, 5, 1))

    def _asides(self, side: int, room: Box, most: int = 3) -> Iterator[Key]:
        """Second thoughts about what was scored just before this count."""
        game = self.game
        wanted: list[tuple[str, str, Errand]] = []
        if game.deal.counted:
            wanted.append(("Check\nlast count", "check this", "check"))
        elif captions.no_last_card(game):
            wanted.append(("Peg the\nlast card", "peg the last card", "last card"))
        elif last := captions.last_card(self.sitting.sheet):
            wanted.append(("Fix\nlast card", "fix last card", "last card"))
            if not self.top:
                other = self.brief.side_names[1 - game.side_of(last.seat)]
                wanted.append((f"Last card\nto {other}", "give last card", "give last card"))
        if game.rules.muggins:
            wanted.append(("Muggins", "muggins", "muggins"))
        wanted = wanted[:most]
        for nth, (label, name, errand) in enumerate(wanted):
            width = room.width / len(wanted)
            yield self._errand(
                Box(room.left + nth * width, room.top, width, 1), label, name, errand, side
            )

    def _result(self) -> Iterator[Key]:
        side, row, sitting = self.sides[0], 2 + self.top, self.sitting
        if self.top:
            yield self._words(Box(0, 0, COLUMNS, 1), wins(self.brief))
        table, said = captions.result(self.brief, sitting.sheet)
        yield Key(Box(0, self.top, COLUMNS, 2), table, said, None, side, "table")
        playing_on = sitting.standing is not None and sitting.standing.winner is None
        keys: list[tuple[str, Errand]] = [("Next game" if playing_on else "Rematch", "rematch")]
        keys.append(("Save a copy", "backup") if self.mood.backup_due else ("Score sheet", "sheet"))
        keys.append(("Finish", "finish"))
        for nth, (label, errand) in enumerate(keys):
            cell = Box(nth * COLUMNS / 3, row, COLUMNS / 3, 1)
            does = errand if self.mood.result_seen else None
            yield Key(
                cell, label, self.name_at_this_end(label), does, side, "plain" if nth else "gold"
            )

    def _cell(self, nth: int, width: int = 1) -> Box:
        return Box(nth % COLUMNS, self.top + nth // COLUMNS, width, 1)

    def name_at_this_end(self, label: str) -> str:
        """The name of a key that both ends have."""
        return label if self.near else f"{self.game.side_names[self.sides[0]]}: {label.lower()}"

    def _scores(self, event: ev.Event) -> Scores | None:
        if not allows(self.game, event):
            return None
        counts = isinstance(event, ev.Count)
        return Scores(self.sitting.this_count if counts else self.sitting.any_moment, event)

    def _words(self, cell: Box, words: str) -> Key:
        return Key(cell, words, words, None, self.sides[0], "words")

    def _errand(
        self, cell: Box, label: str, name: str, errand: Errand, side: int, look: Look = "plain"
    ) -> Key:
        return Key(cell, label, f"{self.game.side_names[side]}: {name}", errand, side, look)

    def _peg(self, side: int, points: int, cell: Box, look: Look = "plain", hint: str = "") -> Key:
        name = f"{self.game.side_names[side]}: peg {points}"
        return Key(cell, str(points), name, self._scores(ev.Peg(side, points)), side, look, hint)

    def _last_cards(self, side: int, cell: Box) -> Iterator[Key]:
        name = f"{self.game.side_names[side]}: last card"
        look: Look = "side" if self.top else "plain"
        yield Key(cell, "Last\n+1", name, self._scores(ev.Last(side)), side, look)
        does = self._scores(ev.Last(side, thirty_one=True))
        yield Key(cell.moved(cell.width, 0), "Last\n31", f"{name}, 31", does, side, look)

    def _heels(self, cell: Box) -> Key:
        dealer = self.game.deal.dealer
        name, side = f"{self.game.players[dealer]}: heels", self.game.side_of(dealer)
        if heels_may_be_late(self.game):
            return Key(cell, "Heels", name, "late heels", side, hint="late")
        return Key(cell, "Heels", name, self._scores(ev.Heels()), side, "gold")

    def _count_hands(self, cell: Box, side: int) -> Key:
        name = self.name_at_this_end("Count hands")
        return Key(cell, "Count\nhands", name, self._scores(ev.Show()), side)

    def _count(self, points: int, cell: Box, look: Look = "ivory") -> Key:
        seat, crib = self.game.due
        name = f"{self.game.players[seat]}: count {points}"
        does = self._scores(ev.Count(seat, points, crib))
        return Key(cell, str(points or "Nothing"), name, does, self.game.side_of(seat), look)
