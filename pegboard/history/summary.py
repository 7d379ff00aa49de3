"""What is kept beside each record, so that no screen has to replay a whole history."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegboard.history.counts import Counts, comeback_of, counts_of
from pegboard.rules.options import Match, Rules, side_count, side_names
from pegboard.rules.record import Record, ScoreSheet

# Each side's players, by id.
Sides = tuple[frozenset[str], ...]


def sides_of(player_ids: Sequence[str]) -> Sides:
    sides = side_count(player_ids)
    return tuple(frozenset(player_ids[side::sides]) for side in range(sides))


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    date: str
    started: str
    players: tuple[str, ...]
    player_ids: tuple[str, ...]
    first_dealer: int | None
    rules: Rules
    # Empty if they are not known.
    scores: tuple[int, ...]
    match: Match | None = None
    abandoned: bool = False
    wooden: bool = False
    # Started, and nothing more.
    unplayed: bool = False
    note: str = ""
    # These two are only for a game that was kept here to the end. Counts are by seat.
    comeback: int = 0
    counts: tuple[Counts, ...] = ()
    # As in the record.
    won_by: int | None = None
    skunk: int = 0
    in_tally: bool | None = None

    @property
    def winner(self) -> int | None:
        target = self.rules.target
        return self.scores.index(target) if target in self.scores else self.won_by

    @property
    def skunks(self) -> tuple[int, ...]:
        """By side, those taken."""
        if not self.scores:
            return tuple(self.skunk * (side != self.winner) for side in range(self.side_count))
        return self.rules.skunks(self.scores)

    @property
    def side_count(self) -> int:
        return side_count(self.players)

    @property
    def side_names(self) -> tuple[str, ...]:
        return side_names(self.players)

    @property
    def sides(self) -> Sides:
        return sides_of(self.player_ids)

    def is_between(self, sides: Sides) -> bool:
        return set(self.sides) == set(sides)

    def side_of(self, seat: int) -> int:
        return seat % self.side_count

    @property
    def game_points(self) -> tuple[int, ...]:
        """By side. The winner takes what is due from the nearer loser."""
        if self.winner is None:
            return (0,) * self.side_count
        due = self.rules.game_points[sorted(self.skunks)[1]]
        return tuple(due if side == self.winner else 0 for side in range(self.side_count))

    @property
    def spreads(self) -> tuple[int, ...]:
        """By side: minus what each loser lacked, and for the winner the nearer loser's lack."""
        if self.winner is None or not self.scores:
            return (0,) * self.side_count
        target = self.rules.target
        nearer = sorted(self.scores)[-2]
        return tuple(score - (nearer if score == target else target) for score in self.scores)


def summarise(record: Record, sheet: ScoreSheet) -> Summary:
    # Every tap saves a summary, so the walk through the sheet waits for the peg-out.
    kept_to_the_end = bool(sheet.entries) and sheet.game.winner is not None
    return Summary(
        id=record.id,
        date=record.date,
        started=record.started,
        players=record.players,
        player_ids=record.player_ids,
        first_dealer=record.first_dealer,
        rules=record.rules,
        scores=sheet.game.scores if record.scores is None else record.scores,
        match=record.match,
        abandoned=record.abandoned,
        wooden=record.scores is not None,
        unplayed=record.scores is None and not record.events,
        note=record.note,
        comeback=comeback_of(sheet) if kept_to_the_end else 0,
        counts=counts_of(sheet) if kept_to_the_end else (),
        won_by=record.winner,
        skunk=record.skunk,
        in_tally=record.in_tally,
    )
