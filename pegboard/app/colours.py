"""Whose pegs are which colour."""

from collections.abc import Mapping, Sequence

from pegboard.rules.options import side_count

# The first three are the sides' own, for players who have not chosen.
COLOURS = ("red", "blue", "green", "purple", "orange", "black")


def side_colours(player_ids: Sequence[str], chosen: Mapping[str, str]) -> tuple[str, ...]:
    """All different. If two have chosen the same one, the earlier seat has it."""
    sides = side_count(player_ids)
    colours: dict[int, str] = {}
    wishes = [(seat % sides, chosen[id]) for seat, id in enumerate(player_ids) if id in chosen]
    wishes += enumerate(COLOURS[:sides])
    wishes += ((side, colour) for side in range(sides) for colour in COLOURS)
    for side, colour in wishes:
        if side not in colours and colour not in colours.values():
            colours[side] = colour
    return tuple(colours[side] for side in range(sides))
