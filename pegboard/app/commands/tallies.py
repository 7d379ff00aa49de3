"""Carrying in what was won before Pegboard."""

from dataclasses import dataclass

from pegboard.app.app import App, Result
from pegboard.app.commands.saving import delete, enrol
from pegboard.app.queries import results_between
from pegboard.formats.limits import FIRST_YEAR
from pegboard.formats.versions import tally_value
from pegboard.history.opening import OpeningTally, moment
from pegboard.history.summary import sides_of
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import Rules, check_table, clean_name, side_names
from pegboard.store.archive import tallies_in
from pegboard.store.layout import TALLY, sides_key
from pegboard.store.transaction import Transaction
from pegboard.text.changes import describe_change


@dataclass(frozen=True)
class SetTally:
    """In place of any that these sides have. With no wins at all, they have none."""

    names: tuple[str, ...]
    # By side.
    wins: tuple[int, ...]
    skunks: tuple[int, ...] = ()
    since: int = 0
    # Whether the numbers count the games that are here now. With no answer, it is as before.
    includes: bool | None = None

    async def apply(self, app: App, change: Transaction) -> Result:
        check_table([*map(clean_name, self.names)], Rules())
        if self.since and not FIRST_YEAR <= self.since <= int(app.today[:4]):
            problem = tr(
                "The year is from {first} to {last}.", first=FIRST_YEAR, last=app.today[:4]
            )
            raise IllegalError(problem)
        ids, names = zip(*await enrol(change, self.names), strict=True)
        archive, sides = app.archive, sides_of(ids)
        old, roster = await archive.tally(sides), await archive.roster()
        date, through = (old.date, old.through) if old else (app.today, "")
        if self.includes is not None:
            latest = await results_between(archive, sides, 1) if self.includes else []
            date, through = (app.today, moment(latest[0])) if latest else (date, "")
        tally = OpeningTally(ids, self.wins, self.skunks, date, self.since, through)
        # A merge of players can leave one rivalry with a row from each device.
        rows = (await archive.items_under(TALLY)).values()
        theirs = [row for row in rows if frozenset(sides) in tallies_in([row], roster)]
        if any(self.wins):
            for row in theirs or [await change.item(TALLY + sides_key(sides))]:
                await change.change(row, tally_value(tally))
        elif not theirs:
            raise IllegalError(tr("Give the games that each side has won."))
        else:
            for row in theirs:
                await delete(change, row, keep=False)
        change.about = {"kind": "tally", "sides": side_names(names), "scores": self.wins}
        return Result(message=describe_change(change.about))
