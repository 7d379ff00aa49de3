import pytest

from pegboard import parse_cards
from pegboard.rules.play import score_count
from pegboard.rules.show import count_hand
from pegboard.text.counting import reasons, sentence_case, spoken, why_no_run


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


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("7 9", ""),
        ("4 4", "pair for 2"),
        ("5 5 5", "fifteen for 2, three of a kind for 6"),
        ("3 7 7 7 7", "thirty-one for 2, four of a kind for 12"),
        ("A 7 3 5 2 6 4", "run of seven for 7"),
    ],
)
def test_the_last_card_says_what_it_scored(cards, words):
    assert reasons(score_count(parse_cards(cards))[-1]) == words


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


def test_sentence_case_touches_only_the_first_letter():
    assert sentence_case("no run in J Q A") == "No run in J Q A"
    assert sentence_case("") == ""
