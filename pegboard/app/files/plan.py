"""What importing a file would do, and the command that does all of it or none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pegboard.app.app import App, Result
from pegboard.app.files.matching import Person
from pegboard.app.queries import games_between, recent_tables
from pegboard.history.players import Player
from pegboard.i18n import tr, trn
from pegboard.rules.errors import IllegalError
from pegboard.store.base import ConflictError
from pegboard.store.transaction import Transaction
from pegboard.store.wins import all_time
from pegboard.text.history import day

_MOST_NAMED = 10

Effect = Literal[
    "replaced", "corrected", "note", "deleted", "brought back", "other version", "joined", "twice"
]
Topic = Literal["changed_sheet", "in_tally", "join", "join_results"]


class Replies(NamedTuple):
    """To each topic, if the players have answered."""

    changed_sheet: bool | None = None
    in_tally: bool | None = None
    join: bool | None = None
    join_results: bool | None = None


class Question(NamedTuple):
    topic: Topic
    words: str
    # The one given, or else the one that is safe to assume, if there is one.
    answer: bool | None


@dataclass(eq=False)
class Plan:
    file: str
    draft: Transaction
    # Everyone who was here when the plan was made. It is no good if they have changed.
    roster: list[Player]
    people: list[Person] = field(default_factory=list)
    added: int = 0
    # Games that are here, of which the file has a later, fuller or undamaged copy.
    replaced: int = 0
    already_here: int = 0
    # The days on which the added games were played.
    days: set[str] = field(default_factory=set)
    new_players: set[str] = field(default_factory=set)
    # The games that each is true of, by name.
    effects: defaultdict[Effect, list[str]] = field(default_factory=lambda: defaultdict(list))
    notes: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    # A sheet's first few games, or the latest that were sent, in words.
    reading: list[str] = field(default_factory=list)

    @property
    def changes_anything(self) -> bool:
        return bool(self.draft.edits or self.draft.rows)

    @property
    def doubts(self) -> list[Person]:
        return [person for person in self.people if person.doubt]

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.questions if question.answer is None]

    @property
    def remarks(self) -> list[str]:
        named = [_effect(effect, game) for effect, games in self.effects.items() for game in games]
        return [*named, *self.notes]

    def preview(self) -> list[str]:
        return [*self._counts(), *self.remarks]

    def _counts(self) -> Iterator[str]:
        days = self.days - {""}
        first, last = (day(min(days)), day(max(days))) if days else ("", "")
        if not self.added:
            yield tr("No new games.")
        elif not days:
            yield trn(
                "{count} new game, with no date.", "{count:,} new games, with no dates.", self.added
            )
        elif first == last:
            yield trn(
                "{count} new game, played on {day}.",
                "{count:,} new games, played on {day}.",
                self.added,
                day=first,
            )
        else:
            yield trn(
                "{count} new game, played from {first} to {last}.",
                "{count:,} new games, played from {first} to {last}.",
                self.added,
                first=first,
                last=last,
            )
        if days and "" in self.days:
            yield tr("Some of them have no date.")
        if self.replaced:
            yield trn(
                "{count} game here is brought up to date.",
                "{count:,} games here are brought up to date.",
                self.replaced,
            )
        if self.already_here:
            yield trn(
                "{count} game already here.", "{count:,} games already here.", self.already_here
            )
        if self.new_players:
            yield _new_players(sorted(self.new_players))


@dataclass(frozen=True)
class Import:
    plan: Plan

    async def apply(self, app: App, change: Transaction) -> Result:
        plan = self.plan
        for person in plan.doubts:
            raise IllegalError(question(person))
        for asked in plan.unanswered:
            raise IllegalError(asked.words)
        if (await app.archive.roster()).players != plan.roster:
            raise ConflictError
        change.edits, change.rows, change.extra = (
            plan.draft.edits,
            plan.draft.rows,
            plan.draft.extra,
        )
        change.about = {"kind": "import", "file": plan.file, "added": plan.added}
        return Result()


async def count_up(app: App) -> None:
    """After an import, so that the first screen and the history do not have it to do."""
    for sides in await recent_tables(app.archive):
        await all_time(app.archive, sides)
        for game in await games_between(app.archive, sides, 1):
            await app.standing(game)


def question(person: Person) -> str:
    if person.doubt == "namesake":
        return tr(
            "{name} in these games is not {name} here, and needs a name that tells them apart.",
            name=person.name,
        )
    return tr("Who is {name} in these games?", name=person.name)


def _effect(effect: Effect, game: str) -> str:
    match effect:
        case "replaced":
            return tr("Changed on the other device: {game}.", game=game)
        case "corrected":
            return tr("Corrected by the sheet: {game}.", game=game)
        case "joined":
            return tr("Recorded by both of you, and counted once: {game}.", game=game)
        case "twice":
            return tr("Like a game that is here, and counted as another: {game}.", game=game)
        case "note":
            return tr("The note changes: {game}.", game=game)
        case "deleted":
            return tr("Deleted by the sender, and kept in Recently deleted: {game}.", game=game)
        case "brought back":
            return tr("Deleted here, and brought back: {game}.", game=game)
        case "other version":
            return tr(
                "Changed on both devices: {game}. Both are kept, to choose between on its page.",
                game=game,
            )


def _new_players(players: Sequence[str]) -> str:
    names, others = ", ".join(players[:_MOST_NAMED]), len(players) - _MOST_NAMED
    if others <= 0:
        return tr("New players: {names}.", names=names)
    return trn(
        "New players: {names} and {count} other.",
        "New players: {names} and {count:,} others.",
        others,
        names=names,
    )
