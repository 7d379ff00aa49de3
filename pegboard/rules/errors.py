"""Refusals. Each message is a sentence that can be shown to a player as it stands."""


class PegboardError(Exception):
    """Something Pegboard declines to do."""


class UnreadableError(PegboardError, ValueError):
    """Text or a file that does not say anything Pegboard understands."""


class IllegalError(PegboardError, ValueError):
    """Understood, but against the rules of cribbage."""


def quoted(value: object, most: int = 40) -> str:
    """Someone's input, short enough and plain enough for a one-line message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[: most + 1])
    return f'"{text[:most]}…"' if len(text) > most else f'"{text}"'
