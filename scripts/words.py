"""Bring the British catalogue up to date with the source, and compile it: `make words`.

It holds only the messages that differ in British English. A new one is added with an empty
`msgstr` and listed; fill that in and run this again.
"""

import ast
import re
import sys
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "pegboard"
PO = PACKAGE / "text" / "catalogues" / "en_GB.po"

# One message, or a singular and its plural.
Words = str | tuple[str, ...]

# A part is filled in later, and an option such as --crib is typed the same everywhere.
_NOT_WORDS = re.compile(r"\{[^{}]*\}|--[\w-]+")
_AMERICAN = re.compile(r"\b(?:cribs?|skunk(?:s|ed|ing)?|nobs)\b", re.IGNORECASE)


def forms(words: Words | list[str]) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(words)


def is_american(words: Words) -> bool:
    return any(_AMERICAN.search(_NOT_WORDS.sub(" ", form)) for form in forms(words))


def is_filled(entry: Message) -> bool:
    return all(forms(entry.string or "")) and not entry.fuzzy


def calls_in(node: ast.AST) -> list[ast.Call]:
    """Babel's own scanner would miss a call in an f-string, or deep in another's arguments."""
    calls = (call for call in ast.walk(node) if isinstance(call, ast.Call))
    return [call for call in calls if _called(call) in ("tr", "trn")]


def words_of(call: ast.Call) -> Words | None:
    """None unless the message is a literal."""
    wanted = 2 if _called(call) == "trn" else 1
    constants = (arg.value for arg in call.args[:wanted] if isinstance(arg, ast.Constant))
    found = tuple(value for value in constants if isinstance(value, str) and value)
    if len(found) < wanted:
        return None
    return found if wanted == 2 else found[0]


def _called(call: ast.Call) -> str:
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


def extracted(package: Path = PACKAGE) -> set[Words]:
    trees = (ast.parse(path.read_bytes(), path) for path in package.rglob("*.py"))
    return {words for tree in trees for call in calls_in(tree) if (words := words_of(call))}


def read(po: Path = PO) -> Catalog:
    with po.open("rb") as file:
        return read_po(file, abort_invalid=True)


def entries(catalogue: Catalog) -> dict[Words, Message]:
    return {e.id if isinstance(e.id, str) else tuple(e.id): e for e in catalogue if e.id}


def update(package: Path = PACKAGE, po: Path = PO) -> list[Words]:
    """Rewrite the .po and its .mo, and return the messages that still need British words."""
    catalogue, messages = read(po), extracted(package)
    for words, entry in entries(catalogue).items():
        if words not in messages:
            print(f"No longer used, so dropped: {words!r}, which was {entry.string!r}")
            catalogue.delete(words)
    for words in sorted(filter(is_american, messages - entries(catalogue).keys()), key=forms):
        catalogue.add(words, "" if isinstance(words, str) else ("", ""))
    with po.open("wb") as file:
        write_po(file, catalogue, width=100, sort_output=True)
    with po.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    return [words for words, entry in entries(catalogue).items() if not is_filled(entry)]


def main() -> int:
    missing = update()
    for words in missing:
        print(f"Needs British words in {PO.name}: {words!r}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
