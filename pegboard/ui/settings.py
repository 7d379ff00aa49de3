"""How the app behaves. The rules of a game are chosen when it starts."""

from functools import partial

import flet as ft

from pegboard.ui import kit
from pegboard.ui.screen import Screen

_SWITCHES = {
    "count_it_myself": ("Count it myself", "Say your count before you see the cards’ count."),
    "card_by_card": ("Card by card", "Tap each card in the play, and it is pegged for you."),
    "show_chances": ("Chance of winning", "Shown at the table, in a two-player game to 121."),
}


class SettingsScreen(Screen):
    title = "Settings"

    def table_changed(self) -> None:
        self.refresh()

    def body(self) -> list[ft.Control]:
        settings = self.app.table.settings
        layout = "face" if self.app.face_to_face else "side"
        layouts = {"face": "Face to face", "side": "Side by side"}
        boards = {False: "Long track", True: "Traditional"}
        words = {False: "Crib, skunk, nobs", True: "Box, lurch, his nob"}
        themes = {"system": "As the device", "light": "Light", "dark": "Dark"}
        return [
            kit.choice("Sitting", layouts, layout, partial(self._set, "layout")),
            kit.choice(
                "Board", boards, settings.traditional_board, partial(self._set, "traditional_board")
            ),
            kit.choice("Words", words, settings.british_words, partial(self._set, "british_words")),
            kit.choice("Colours", themes, settings.theme, partial(self._set, "theme")),
            *(
                kit.toggle(label, getattr(settings, name), partial(self._set, name), detail)
                for name, (label, detail) in _SWITCHES.items()
            ),
        ]

    async def _set(self, name: str, value: object) -> None:
        await self.app.table.choose(**{name: value})
