"""`pegboard import`."""

import argparse

from pegboard.app.app import App
from pegboard.app.files.importing import plan_import
from pegboard.app.files.plan import Import, question
from pegboard.app.files.reading import read_file
from pegboard.app.progress import Pace
from pegboard.cli.output import show_progress
from pegboard.cli.stored import Answer, with_app
from pegboard.formats.limits import LARGEST_FILE
from pegboard.formats.spreadsheet.code_pages import CodePageError
from pegboard.formats.spreadsheet.dates import AmbiguousDatesError
from pegboard.i18n import tr
from pegboard.rules.errors import IllegalError, UnreadableError, quoted


@with_app
async def run(app: App, args: argparse.Namespace) -> Answer:
    with args.file.open("rb") as source:
        content = source.read(LARGEST_FILE + 1)
    pace = Pace(show_progress)
    try:
        file = await read_file(args.file.name, content, pace, args.day_first, args.code_page)
    except CodePageError as error:
        problem = tr("{problem} Name another with --code-page.", problem=error)
        raise UnreadableError(problem) from error
    except AmbiguousDatesError as error:
        problem = tr("{problem} Add --day-first or --month-first.", problem=error)
        raise UnreadableError(problem) from error
    plan = await plan_import(app, file, pace, tuple(map(tuple, args.who or ())))
    for person in plan.doubts:
        raise IllegalError(
            tr(
                "{question} Give their name here with --who {name} NAME.",
                question=question(person),
                name=quoted(person.name),
            )
        )
    saving = plan.changes_anything and not args.dry_run
    if saving:
        await app.run(Import(plan))
    data = {
        "added": plan.added,
        "replaced": plan.replaced,
        "already_here": plan.already_here,
        "new_players": sorted(plan.new_players),
        "remarks": plan.remarks,
    }
    return data, "\n".join(
        [*plan.preview(), tr("Imported.") if saving else tr("Nothing was changed.")]
    )
