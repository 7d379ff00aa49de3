"""What is asked about a hand's suits when only some of them were entered."""

import pytest

from pegboard import parse_cards
from pegboard.rules.show import Suiting, possible_suitings


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("J 2 4 9 5", [Suiting(), Suiting(nobs=True), Suiting(4), Suiting(5, nobs=True)]),
        ("JH 2 4 9 5H", [Suiting(nobs=True), Suiting(5, nobs=True)]),
        ("JH 2S 4 9 5H", [Suiting(nobs=True)]),
        ("2H 4H 6H 8H K", [Suiting(4), Suiting(5)]),
        ("2H 4H 6H JH K", [Suiting(4), Suiting(5, nobs=True)]),
    ],
)
def test_a_flush_or_nobs_that_the_known_suits_make_is_in_every_answer(text, options):
    *cards, starter = parse_cards(text)
    assert possible_suitings(cards, starter) == options
