"""Whole games as the keys to tap, each with the board that it should leave. Red deals first."""

from typing import NamedTuple


class Tap(NamedTuple):
    key: str
    # As in the board's label: "Red 12, Blue 9".
    board: str
    # As in the record.
    event: str


async def ready_after(phone, tap):
    """The board changes first. The next keys come with the words that announce the score."""
    await phone.sees_board(tap.board)
    await phone.sees(f". {tap.board}.")


async def play(phone, taps):
    for tap in taps:
        await phone.tap(tap.key)
        await ready_after(phone, tap)


def scripted(deals):
    """A deal is its pegs, by the non-dealer and the dealer in turn, and then its three counts."""
    names, scores = ("Red", "Blue"), [0, 0]
    for number, (pegs, (first_hand, second_hand, crib)) in enumerate(deals):
        dealer, pone = number % 2, 1 - number % 2
        steps = [((pone, dealer)[n % 2], p, f"peg {p}", f"peg {p}") for n, p in enumerate(pegs)]
        steps.append((dealer, 1, "last card", "last"))
        shows = ((pone, first_hand, "hand"), (dealer, second_hand, "hand"), (dealer, crib, "crib"))
        steps += [(seat, p, f"count {p}", f"{kind} {p}") for seat, p, kind in shows]
        for seat, points, key, event in steps:
            scores[seat] = min(121, scores[seat] + points)
            board = f"Red {scores[0]}, Blue {scores[1]}"
            yield Tap(f"{names[seat]}: {key}", board, f"p{seat + 1} {event}")
            if scores[seat] == 121:
                return
    raise AssertionError("Nobody has won.")


_DEALS = [
    ((2, 1), (8, 6, 4)),
    ((1, 2, 3), (12, 7, 2)),
    ((2,), (4, 10, 8)),
    ((1, 2), (9, 8, 5)),
    ((2, 2, 1), (6, 14, 3)),
]
TYPICAL_GAME = list(scripted(_DEALS * 3))
# Nothing but the smallest scores, so that it takes four times the taps.
LONG_GAME = list(scripted([((1,) * 6, (1, 1, 1))] * 30))
