import pytest

from pegboard import parse_cards
from pegboard.rules.show import count_hand
from pegboard.rules.spoken import spoken


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("2 4 8 Q K", "nothing"),
        ("7 8 2 4 Q", "fifteen two"),
        ("2 2 4 8 Q", "a pair is two"),
        ("5 K K 2 4", "fifteen two, fifteen four, and a pair is six"),
        ("2 2 Q Q 8", "a pair is two, and a pair is four"),
        ("Q Q Q 2 4", "three of a kind is six"),
        ("9 T J Q K", "a run of five is five"),
        ("J J Q K K", "a pair is two, a pair is four, and four runs of three is sixteen"),
        ("2H 4H 8H JH QH", "a flush is five, and one for nobs is six"),
        (
            "7S 8S 8D 9C 6H",
            "fifteen two, fifteen four, fifteen six, a pair is eight, "
            "and two runs of four is sixteen",
        ),
        (
            "5C 5D 5H JS 5S",
            "fifteen two, fifteen four, fifteen six, fifteen eight, fifteen ten, fifteen twelve, "
            "fifteen fourteen, fifteen sixteen, four of a kind is twenty-eight, "
            "and one for nobs is twenty-nine",
        ),
    ],
)
def test_a_count_is_said_as_at_the_table(cards, words):
    *hand, starter = parse_cards(cards)
    assert spoken(count_hand(hand, starter)) == words
