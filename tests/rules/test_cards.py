import pytest

from pegboard import PegboardError, parse_cards
from pegboard.rules.cards import write_cards


@pytest.mark.parametrize(
    "text",
    ["TS AH 7", "10s ah 7", "10♠,A♥,7", " t♤ ,\ta♡,\n7, ", "10♠\ufe0f\u00a0A♥\ufe0f 7"],
)
def test_cards_may_be_typed_in_many_ways(text):
    assert write_cards(parse_cards(text)) == "TS AH 7"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7S 1S", '"1S" is not a card'),
        ("11", '"11" is not a card'),
        ("7S8S", '"7S8S" is not a card'),
        ("7s 7♠", "seven of spades"),
        ("7 7 7S 7 7", "fifth seven"),
        ("\x1b[2J" + "x" * 99, r'^" \[2Jx{36}…" is not a card'),
    ],
)
def test_a_bad_card_is_named(text, cause):
    with pytest.raises(PegboardError, match=cause):
        parse_cards(text)
