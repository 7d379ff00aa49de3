"""A cribbage scorekeeper. The names here are the library, and keep working in later releases."""

from pegboard.rules.cards import Card
from pegboard.rules.errors import IllegalError, PegboardError, UnreadableError
from pegboard.rules.show import hand_points
from pegboard.rules.typed_cards import parse_cards

__all__ = ["Card", "IllegalError", "PegboardError", "UnreadableError", "hand_points", "parse_cards"]
