"""Opening the games that a computer keeps, and saying what a repair could not bring back."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pegboard.app.app import App, local_time
from pegboard.history.summary import Summary
from pegboard.i18n import tr, trn
from pegboard.store.rebuilding import Missing
from pegboard.store.repair import Repair, open_store
from pegboard.text.history import day, game_name

_MOST_NAMED = 20
REPORT = "what-was-missing.txt"


async def app_in(folder: Path, translate: bool = True) -> App:
    store, repair = await open_store(folder, local_time().isoformat())
    app = await App(store, translate=translate).open()
    app.repaired = repair_report(repair) if repair else ()
    return app


def repair_report(repair: Repair) -> tuple[str, ...]:
    """The whole of it is also written beside the damaged file."""
    whole = "".join(f"{line}\n" for line in _lines(repair, None))
    (repair.kept / REPORT).write_text(whole, encoding="utf-8", errors="replace")
    return tuple(_lines(repair, _MOST_NAMED))


def _name_of(game: Summary | Missing) -> str:
    if isinstance(game, Summary):
        return game_name(game)
    with suppress(ValueError):  # The date is from a damaged file.
        return ", ".join([day(game.date), *game.players]) if game.players else ""
    return ", ".join(game.players)


def _lines(repair: Repair, most: int | None) -> Iterator[str]:
    losses = repair.losses
    if repair.was_gone:
        yield trn(
            "The file of saved games was gone, and has been made again. It has {count} game.",
            "The file of saved games was gone, and has been made again. It has {count:,} games.",
            losses.games,
        )
    else:
        yield trn(
            "The file of saved games was damaged, and has been repaired. It has {count} game.",
            "The file of saved games was damaged, and has been repaired. It has {count:,} games.",
            losses.games,
        )
    if losses.missing:
        yield trn("{count} game is missing.", "{count:,} games are missing.", len(losses.missing))
        named = filter(None, map(_name_of, losses.missing))
        yield from [tr("Missing: {game}.", game=game) for game in named][:most]
    if losses.from_copies:
        yield trn(
            "{count} game was taken from a copy, and lacks any change since it was made.",
            "{count:,} games were taken from a copy, and lack any change since it was made.",
            len(losses.from_copies),
        )
        for game in losses.from_copies[:most]:
            yield tr("From a copy: {game}.", game=game_name(game))
    if losses.other_rows:
        yield trn(
            "{count} note, name or tally is missing.",
            "{count:,} notes, names or tallies are missing.",
            losses.other_rows,
        )
    if losses.uncertain and repair.copy_day:
        yield tr("Games since the copy of {day} may be missing.", day=day(repair.copy_day))
    elif losses.uncertain:
        yield tr("There was no copy, and the damage hides how many games may be missing.")
    if losses.missing or losses.other_rows or losses.uncertain:
        yield tr("Bringing in a backup adds whatever it has that is missing here.")
    else:
        yield tr("No game is missing.")
    if not repair.was_gone:
        yield tr("The damaged file is kept in {folder}", folder=repair.kept)
