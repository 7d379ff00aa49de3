"""An end's pad once the game is won: the tallies, one true line, and what to do next."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pegboard.app import routes
from pegboard.app.actions import Do, Open
from pegboard.app.app import App, Table
from pegboard.app.commands.table import PlayAgain
from pegboard.app.models.table.captions import dotted
from pegboard.app.models.table.keys import Keys
from pegboard.app.models.table.pads import Keypad, Kind
from pegboard.app.parts import Key, Part, Text, labelled
from pegboard.app.progress import Pace
from pegboard.app.queries import read_history
from pegboard.history.feats import Feat, feat_of, wins_in
from pegboard.i18n import tr
from pegboard.store.archive import Filter
from pegboard.store.layout import UNSAVED
from pegboard.text.game import score_line
from pegboard.text.table import feat_line

GAMES_BEFORE_A_BACKUP = 20


@dataclass(frozen=True)
class Tally(Part):
    """A running score, before this game and after it. The end's own side is first."""

    title: str
    names: tuple[str, ...]
    before: tuple[int, ...]
    after: tuple[int, ...]
    spoken: str


class Story(NamedTuple):
    """What the game means for its sides. It takes all their games to tell."""

    wins: tuple[int, ...]
    feats: tuple[Feat | None, ...]


async def story_of(app: App, table: Table) -> Story:
    game = table.saved.summary
    pair = min(game.sides[0]), min(game.sides[1])
    met, _ = await read_history(app.archive, Pace(), Filter(pair=pair))
    games = [each for each in met if each.winner is not None and each.is_between(game.sides)]
    if game.id not in (each.id for each in games):
        games.append(game)  # Its win was undone while the others were read.
    feats = (feat_of(side, game, games) for side in range(len(game.sides)))
    return Story(wins_in(game, games), tuple(feats))


async def backup_is_due(app: App, table: Table) -> bool:
    standing = table.standing
    if standing and standing.winner is None and standing.match.kind != "tally":
        return False
    return len(await app.archive.under(UNSAVED, GAMES_BEFORE_A_BACKUP)) == GAMES_BEFORE_A_BACKUP


def result(keys: Keys, story: Story | None, backup_due: bool) -> Keypad:
    standing, summary, name = keys.now.table.standing, keys.now.table.saved.summary, keys.name()
    slots: dict[str, Part] = {}
    if standing:
        counted = standing.match.kind == "tally" or standing.winner in (None, summary.winner)
        before = standing.without(summary) if counted else standing
        slots["match"] = _tally(keys, tr("Match"), before.score, standing.score)
    if story:
        earlier = tuple(wins - (side == summary.winner) for side, wins in enumerate(story.wins))
        slots["tally"] = _tally(keys, tr("All time"), earlier, story.wins)
        slots["line"] = Text(_line(keys, story), "note")
    if standing and standing.winner is None:
        what, far = tr("Next game"), tr("{name}: next game", name=name)
    else:
        what, far = tr("Rematch"), tr("{name}: rematch", name=name)
    again = keys.at_each_end(what, far, Do(PlayAgain(keys.id)), "gold")
    slots["again"] = replace(again, label=tr("Play again"), detail=what)
    far = tr("{name}: review", name=name)
    slots["review"] = keys.at_each_end(tr("Review"), far, Open(routes.Game(keys.id)), "plain")
    save: Key | None = None
    if backup_due:
        far = tr("{name}: save a copy", name=name)
        save = keys.at_each_end(tr("Save a copy"), far, Open(routes.Save()), "plain")
    kind: Kind = "match result" if len(keys.sides) == 1 else "shared result"
    return Keypad.of(kind if standing else "result", {**slots, "save": save})


def _tally(keys: Keys, title: str, before: tuple[int, ...], after: tuple[int, ...]) -> Tally:
    order = sorted(keys.game.sides, key=lambda side: side not in keys.sides)
    names = tuple(keys.brief.players[side] for side in order)
    return Tally(
        title,
        (tr("Us"), tr("Them")) if len(keys.game.players) == 4 else names,
        tuple(before[side] for side in order),
        tuple(after[side] for side in order),
        labelled(title, score_line(keys.game.side_names, after)),
    )


def _line(keys: Keys, story: Story) -> str:
    """An end that three sides share has the winner's."""
    game, shared = keys.brief, len(keys.sides) > 1
    side = (game.winner or 0) if shared else keys.sides[0]
    feat = story.feats[side]
    if feat is None:
        return tr("Finished in deal {deal}.", deal=game.deal.number)
    return dotted(game.players[side] * shared, feat_line(feat))
