"""Every call of `tr` and `trn` in the package is one that a catalogue can serve."""

import ast
import subprocess
import sys
from string import Formatter

import pytest

from scripts.words import PACKAGE, calls_in, forms, words_of

IMPORT_WITHOUT_WORDS = """
import gettext, importlib, sys
from pegboard import i18n

class Refusing(gettext.NullTranslations):
    def gettext(self, message, *_):
        raise AssertionError(f"Looked up on import: {message}")
    ngettext = gettext

i18n.use_catalogue(Refusing())
for module in sys.argv[1:]:
    try:
        importlib.import_module(module)
    except ModuleNotFoundError as error:
        if error.name.partition(".")[0] not in ("js", "pyodide", "pyodide_js"):
            raise
"""


@pytest.fixture(scope="module")
def trees():
    return {path: ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def test_every_message_is_a_literal_whose_parts_are_its_keywords(trees):
    for path, call in ((path, call) for path, tree in trees.items() for call in calls_in(tree)):
        where, words = f"{path}:{call.lineno}", words_of(call)
        assert words, where
        plural = isinstance(words, tuple)
        assert len(call.args) == (3 if plural else 1), where
        parts = {part for form in forms(words) for _, part, _, _ in Formatter().parse(form)}
        # `trn` supplies the count itself, and a form may leave it out.
        parts -= {None, "count"} if plural else {None}
        assert parts == {keyword.arg for keyword in call.keywords}, where


def test_calls_are_found_wherever_they_are():
    tree = ast.parse("""tr("a", b=len(i18n.tr("b")), c=f"{trn('c', 'cs', 2)}")""")
    assert set(map(words_of, calls_in(tree))) == {"a", "b", ("c", "cs")}


def test_no_call_is_outside_a_function(trees):
    for path, tree in trees.items():
        later = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Lambda):
                later.update(calls_in(node.body))
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                later.update(call for statement in node.body for call in calls_in(statement))
        assert [call.lineno for call in calls_in(tree) if call not in later] == [], path


def test_importing_looks_nothing_up(trees):
    """A constant made by a function of ours would keep the words that were in use at the time."""
    names = [path.relative_to(PACKAGE.parent).with_suffix("").parts for path in trees]
    # These start a program when they are imported.
    programs = {"__main__", "hosting", "runtime"}
    modules = [".".join(name).removesuffix(".__init__") for name in names if not programs & {*name}]
    command = [sys.executable, "-c", IMPORT_WITHOUT_WORDS, *sorted(modules)]
    done = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
