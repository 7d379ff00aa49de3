import ast
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import pegboard
from pegboard.i18n import tr
from pegboard.runtime.builder.files import ASSETS
from pegboard.text.catalogue import use_words
from pegboard.text.game import short_names
from pegboard.ui import theme
from pegboard.ui.widgets.board import drawing
from pegboard.ui.widgets.lettering import ems


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def role(name, dark):
    return {key.replace("_", ""): pair for key, pair in theme.ROLES.items()}[name][dark]


@pytest.mark.parametrize("dark", [False, True])
def test_text_on_screens_has_contrast(dark):
    inks = (theme.TEXT, theme.SOFT_TEXT, theme.ACCENT, *theme.SIDE_INKS)
    pairs = [(ink, ground) for ink in inks for ground in (theme.PAPER, theme.PANEL)]
    pairs += [
        (theme.ON_ACCENT, theme.ACCENT),
        (theme.ON_BUTTON, theme.BUTTON),
        (theme.ON_DANGER, theme.DANGER),
    ]
    assert [pair for pair in pairs if contrast(*(role(name, dark) for name in pair)) < 4.5] == []


def test_text_at_the_table_has_contrast():
    pairs = [
        *((ink, theme.BAIZE) for ink in (theme.CHALK, theme.FAINT_CHALK, theme.GOLD, theme.ALARM)),
        *((theme.CHALK, side.colour) for side in theme.SIDES),
        *((theme.INK, ground) for ground in (theme.IVORY, theme.GOLD, theme.CARD)),
        *((drawing.LETTERING, wood) for wood in drawing.WOOD),
        (theme.CHALK, theme.KEY),
        (theme.SPENT_CHALK, theme.SPENT_KEY),
        (theme.RED_INK, theme.CARD),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_pegs_stand_out_from_every_lane():
    assert min(contrast(s.colour, lane) for s in theme.SIDES for lane in drawing.LANES) >= 3


@pytest.mark.parametrize("font", theme.FONTS.values())
def test_the_fonts_have_every_character_that_we_write(font):
    package = Path(pegboard.__file__).parent
    # These read characters that are never drawn.
    readers = {"cards.py", "lettering.py", "cells.py", "columns.py", "dates.py", "grid.py"}
    written = {
        char
        for folder in ("ui", "app", "text", "rules", "history", "formats", "store", "coach")
        for path in (package / folder).rglob("*.py")
        if path.name not in readers or folder not in ("rules", "ui", "formats")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for char in node.value
        if char.isprintable()
    }
    glyphs = TTFont(ASSETS / font).getBestCmap()
    assert {char for char in written | set("♣♦♥♠") if ord(char) not in glyphs} == set()


@pytest.mark.parametrize(
    "line",
    [
        "Nothing",
        "WOLFGANG’S HAND · your crib",
        "Needs 118 · last +12 ›",
        "Mümmelmann",
        "Жанна Щукина",
        "121",
    ],
)
def test_a_line_is_never_wider_than_its_estimate(line):
    font = TTFont(ASSETS / theme.FONTS[theme.BOLD])
    advance = sum(font["hmtx"][font.getBestCmap()[ord(char)]][0] for char in line)
    assert advance / font["head"].unitsPerEm <= ems(line) * 1.02


def test_long_names_are_cut_but_stay_different():
    assert short_names(("Mary Anne Smith", "Bob")) == ("Mary", "Bob")
    assert short_names(("Mary Anne Smith", "Mary Beth Smith")) == ("Mary Anne…", "Mary Beth…")
    assert len(set(short_names(("W" * 39 + "a", "W" * 39 + "b")))) == 2


def test_british_words_keep_their_case():
    use_words(british=True)
    assert (tr("SKUNK"), tr("Crib"), tr("crib")) == ("LURCH", "Box", "box")


@pytest.mark.parametrize("font", theme.FONTS.values())
def test_a_character_that_the_fonts_lack_is_seen_as_a_box(font):
    assert TTFont(ASSETS / font)["glyf"][".notdef"].numberOfContours > 0
