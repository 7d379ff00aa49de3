"""How people like the app to behave. Rules belong to each game instead."""

from dataclasses import asdict, dataclass
from typing import Self

from pegboard.formats.record import Json

KEY = "settings"
ENDS = "ends"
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
    def from_json(cls, data: Json) -> Self:
        """A damaged or unknown setting falls back to its default: it must not stop a game."""
        known = {name: type(default) for name, default in asdict(cls()).items()}
        sound = {
            key: value
            for key, value in data.items()
            if known.get(key) is type(value) and value in _CHOICES.get(key, (value,))
        }
        return cls(**sound)
