"""Refusals. Each message is a sentence that can be shown to a player as it stands."""


class PegboardError(Exception):
    """Something Pegboard declines to do."""


class UnreadableError(PegboardError, ValueError):
    """Text or a file that does not say anything Pegboard understands."""


class IllegalError(PegboardError, ValueError):
    """Understood, but against the rules of cribbage."""


def quoted(value: object) -> str:
    """Someone's input, short enough and plain enough for a one-line message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[:41])
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'
