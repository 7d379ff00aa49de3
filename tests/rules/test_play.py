import pytest

from pegboard import parse_cards
from pegboard.rules.play import score_count, why_no_run


@pytest.mark.parametrize(
    ("cards", "reasons"),
    [
        ("7 9", ""),
        ("4 4", "pair for 2"),
        ("5 5 5", "fifteen for 2, three of a kind for 6"),
        ("3 7 7 7 7", "thirty-one for 2, four of a kind for 12"),
        ("A 7 3 5 2 6 4", "run of seven for 7"),
    ],
)
def test_the_last_card_says_what_it_scored(cards, reasons):
    assert score_count(parse_cards(cards))[-1].reasons == reasons


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("7 8", None),
        ("7 9 8", None),
        ("3 6 4 2 5", None),
        ("7 6 8 6", "No run: the six is repeated in 6 8 6."),
        ("Q K A", "No run: the ace is low, and never follows the king."),
        ("K A 2", "No run: the ace is low, and never follows the king."),
        ("10 Q K", "No run: 10 Q K lacks the jack."),
        ("4 K 3 5 6", "No run: 3 5 6 lacks the four, and the earlier one is cut off."),
        ("2 5 9", "No run: 2 5 9 are not in sequence."),
    ],
)
def test_why_it_is_not_a_run(cards, why):
    assert why_no_run(parse_cards(cards)) == why
