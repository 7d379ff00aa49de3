"""How people like the app to behave. Rules belong to each game instead."""

import json
from dataclasses import asdict, dataclass
from typing import Self

from pegboard.formats.record import parse_json
from pegboard.rules.errors import UnreadableError

KEY = "settings"
_CHOICES = {"layout": ("auto", "face", "side"), "theme": ("system", "light", "dark")}


@dataclass(frozen=True, slots=True)
class Settings:
    # "face" to face, "side" by side, or "auto": side by side only on a computer's screen.
    layout: str = "auto"
    traditional_board: bool = False
    british_words: bool = False
    count_it_myself: bool = False
    card_by_card: bool = False
    show_chances: bool = False
    # "system", "light" or "dark".
    theme: str = "system"

    @classmethod
    def from_text(cls, text: str) -> Self:
        """A damaged or unknown setting falls back to its default: it must not stop a game."""
        try:
            data = parse_json(text)
        except UnreadableError:
            return cls()
        if not isinstance(data, dict):
            return cls()
        known = {name: type(default) for name, default in asdict(cls()).items()}
        sound = {
            key: value
            for key, value in data.items()
            if known.get(key) is type(value) and value in _CHOICES.get(key, (value,))
        }
        return cls(**sound)

    def to_text(self) -> str:
        return json.dumps(asdict(self))
