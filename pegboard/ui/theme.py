"""Colours and type. The table is always green baize; other screens follow the theme."""

from typing import NamedTuple

import flet as ft

REGULAR = "Pegboard"
BOLD = "Pegboard Bold"
FONTS = {REGULAR: "fonts/Pegboard-Regular.ttf", BOLD: "fonts/Pegboard-Bold.ttf"}

BAIZE = "#14281f"
KEY = "#315242"
CHALK = "#fbf6ea"
FAINT_CHALK = "#d5e2d8"
SPENT_KEY = "#1b3328"
SPENT_CHALK = "#86a092"
IVORY = "#f7edd8"
GOLD = "#f6c951"
ALARM = "#ffb4a6"
CARD = "#fffdf7"
INK = "#1c1b18"
RED_INK = "#b3201a"


class Side(NamedTuple):
    """How a side looks. Its shape tells it apart without colour."""

    colour: str
    sign: str


SIDES = (Side("#b3261e", "●"), Side("#14549c", "■"), Side("#17692f", "◆"))

# Named by role, so that Flutter swaps them when the device goes from light to dark.
PAPER = "surface"
PANEL = "surfacecontainer"
TEXT = "onsurface"
SOFT_TEXT = "onsurfacevariant"
RULE = "outlinevariant"
EDGE = "outline"
ACCENT = "primary"
ON_ACCENT = "onprimary"
BUTTON = "secondarycontainer"
ON_BUTTON = "onsecondarycontainer"
DANGER = "errorcontainer"
ON_DANGER = "onerrorcontainer"
# Side colours that can be read as text or lines on PAPER and PANEL.
SIDE_INKS = ("error", "tertiary", "secondary")

# Each role's colour in the light and in the dark.
ROLES = {
    "surface": ("#faf4e6", BAIZE),
    "surface_container": ("#efe5cd", "#1f3a2d"),
    "on_surface": (INK, CHALK),
    "on_surface_variant": ("#4a463c", FAINT_CHALK),
    "outline": ("#756e5c", "#93ab9d"),
    "outline_variant": ("#d3c7a9", "#3a5a4a"),
    "primary": ("#1d5239", GOLD),
    "on_primary": ("#ffffff", INK),
    "secondary": ("#17692f", "#8fdca0"),
    "secondary_container": ("#e2d3ad", KEY),
    "on_secondary_container": (INK, CHALK),
    "tertiary": ("#14549c", "#9cc7ff"),
    "error": (RED_INK, ALARM),
    "error_container": ("#fbdad3", "#7d1a14"),
    "on_error_container": ("#6b0f0a", "#ffe9e4"),
}


def can_draw(text: str) -> bool:
    """Whether it is in our fonts' scripts. In a browser, Flutter cannot use the device's fonts."""
    return all(code < 0x500 or 0x1E00 <= code < 0x2040 for code in map(ord, text))


def theme(dark: bool) -> ft.Theme:
    still = ft.PageTransitionTheme.NONE
    return ft.Theme(
        color_scheme_seed="#1d5239",
        color_scheme=ft.ColorScheme(**{role: pair[dark] for role, pair in ROLES.items()}),
        font_family=REGULAR,
        focus_color="#8899aaff",
        page_transitions=ft.PageTransitionsTheme(still, still, still, still, still),
    )
