"""Making a correction, with a warning first if it does more than change a score."""

from typing import TYPE_CHECKING

from pegboard.rules.corrections import Correction, outcome
from pegboard.rules.errors import IllegalError
from pegboard.store.layout import Stored
from pegboard.ui.questions import confirm

if TYPE_CHECKING:
    from pegboard.ui.app import App


async def as_it_stands(app: "App", game_id: str) -> Stored:
    sitting = app.table.sitting
    if sitting and sitting.record.id == game_id:
        return sitting.stored
    if stored := await app.table.archive.game(game_id):
        return stored
    raise IllegalError("That game has been deleted.")


async def mend(app: "App", stored: Stored, correction: Correction, *warnings: str) -> bool:
    """Whether it was done."""
    result = outcome(stored.record, stored.sheet, correction)
    detail = "\n".join([*warnings, *result.warnings])
    if detail and not await confirm(app, "Make this change?", detail, "Change it", danger=True):
        return False
    await app.table.correct(stored.record, result.record, correction.description)
    if app.top is not app.root:
        await app.top.reload()
        app.top.tell(f"Done: {correction.description}")
    return True
