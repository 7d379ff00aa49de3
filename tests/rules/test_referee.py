"""Rulings beyond those in the data. Blue (p2) deals first."""

import pytest

from pegboard import IllegalError
from pegboard.rules.events import Adjust, parse_event
from pegboard.rules.referee import apply
from tests.support import FOUR, THREE, allows, game, sheet

DEAL = "p1 hand 0; p2 hand 0; p2 crib 0"
THIRTY = "p1 play K; p2 play Q; p1 play T"

REFUSALS = [
    ("p1 adjust +121", "p2 peg 1", "The game is over: Red pegged out."),
    ("", "p3 peg 1", "There is no player 3 in a game of 2."),
    ("", "p1 peg 0", "One card pegs from 1 to 15, not 0."),
    ("", "p1 peg 16", "One card pegs from 1 to 15, not 16."),
    ("p1 last", "p2 last", "The play is over. Red’s hand is counted next."),
    ("p1 hand 2; p2 hand 2", "show", "The play is over. Blue’s crib is counted next."),
    ("", "p2 hand 6", "Red’s hand is counted next, not Blue’s hand."),
    ("p1 hand 2; p2 hand 2", "p1 crib 2", "Blue’s crib is counted next, not Red’s crib."),
    ("", "p1 hand 19", 'No hand can make 19. For "nineteen", peg nothing.'),
    ("", "p1 hand -2", "No hand can make -2."),
    ("p1 hand 2; p2 hand 2", "p2 crib 30", "No crib can make 30."),
    ("starter JH", "heels", "His heels has already been pegged this deal."),
    ("starter 6H", "heels", "His heels needs a jack, and the starter is the six of hearts."),
    ("p1 play 2; p2 play 4", "heels", "It is too late for his heels: the play has begun."),
    ("heels", "starter 6", "His heels was pegged, so the starter is a jack, not the six."),
    ("starter 6H", "starter 6H", "This deal’s starter is already the six of hearts."),
    ("p1 play 6H", "starter 6H", "The six of hearts (6H) cannot be in two places."),
    ("", "p2 play 7", "It is Red’s turn."),
    (THIRTY, "p2 play 2", "The two (2) would make 32; the count stops at 31."),
    (
        "p1 play K; p2 play Q; p1 play A",
        "p2 go",
        "Any card can be laid on 21, so nobody can say go.",
    ),
    (
        "p1 play 7; p2 peg 2",
        "p2 play 8",
        "The rest of this play is being kept by points, not card by card.",
    ),
    ("", "p1 hand 7 8 8 9", "Name the starter before counting cards."),
    ("starter 6", "p1 hand 7 8 9", "A hand is 4 cards besides the starter, not 3."),
    ("starter 7", "p1 hand 7 7 7 7", "That makes a fifth seven (7), and a pack has four."),
    ("starter 6; p1 play K", "p1 hand 7 8 8 9", "Red laid the king (K), so it is in the hand."),
    ("starter 6", "p1 hand 7 8 8 9 flush 4", "These cards cannot make that flush."),
    ("starter 6", "p1 hand 7 8 8 9 nobs", "These cards cannot make nobs."),
    ("starter 6", "p1 hand 7 8 8 9 claim -1", "Nobody can claim -1 points."),
    (
        "starter 6; p1 hand J 2 4 8 nobs",
        "p2 hand J 2 4 8 nobs",
        "Only one jack makes nobs, and it has been counted this deal.",
    ),
    (
        "starter 6H; p1 play 7S; p1 hand 7 8 8 9; p2 hand 0",
        "p2 crib 7S 2 3 4",
        "The seven of spades (7S) cannot be in two places.",
    ),
    ("", "p1 muggins 30", "Muggins takes from 1 to 29 points, not 30."),
    ("p1 play 7", "p2 muggins 2", "Nothing is missed when the play is kept card by card."),
    ("", "p1 adjust 0", "An adjustment is from 1 to 9,999 points."),
    ("heels", "p1 deals", "The dealer can change only before the starter is cut."),
]


@pytest.mark.parametrize(("before", "line", "sentence"), REFUSALS, ids=[r[2] for r in REFUSALS])
def test_a_refusal_is_a_sentence_and_its_key_is_dead(before, line, sentence):
    now, event = game(before, muggins=True), parse_event(line)
    with pytest.raises(IllegalError) as refusal:
        apply(now, event)
    assert str(refusal.value) == sentence
    assert not allows(now, event)


def test_nothing_is_accepted_that_the_record_could_not_read_back():
    assert parse_event(str(Adjust(0, -9999))) == Adjust(0, -9999)
    assert not allows(game(), Adjust(0, -10_000))


@pytest.mark.parametrize(
    ("events", "scores"),
    [
        pytest.param("p1 adjust +2; p1 muggins 2; heels", (4, 2), id="heels outlasts penalties"),
        pytest.param("p1 play 7; heels", (0, 2), id="heels outlasts the lead"),
        pytest.param("p1 peg 2; starter JH", (2, 0), id="a late jack pays nothing"),
        pytest.param(f"heels; {DEAL}; heels", (2, 2), id="heels comes again with the deal"),
        pytest.param(f"{THIRTY}; p2 go; p1 go", (1, 0), id="the go"),
        pytest.param(f"{THIRTY}; p2 go; p1 hand 0", (0, 0), id="the show pays no pending go"),
        pytest.param(f"{THIRTY}; p2 go; p1 go; p2 play T", (1, 0), id="no pair across counts"),
        pytest.param("starter 6; p1 hand 2 4 8 J flush 5 nobs", (6, 0), id="suits in words"),
        pytest.param("starter 6H; p1 hand 2H 4H 8H J", (0, 0), id="no suit, no flush or nobs"),
        pytest.param("starter 6; p1 hand 7 8 8 9 claim 0", (0, 0), id="a claim of nothing"),
    ],
)
def test_scores(events, scores):
    assert game(events, muggins=True).scores == scores


@pytest.mark.parametrize(("penalty", "pegs"), [(-2, (8, 4)), (-7, (3, 3)), (+3, (13, 10))])
def test_a_penalty_moves_the_back_peg_only_if_it_passes_it(penalty, pegs):
    assert game(f"p1 peg 4; p1 peg 6; p1 adjust {penalty:+}").tracks[0][:2] == pegs


def test_muggins_straight_after_a_crib_belongs_to_that_cribs_deal():
    entries = sheet(f"{DEAL}; p1 muggins 2; p2 peg 1; p1 muggins 2", muggins=True).entries
    assert [entry.deal for entry in entries] == [1, 1, 1, 1, 2, 2]


def test_with_three_players_the_next_after_the_last_card_leads():
    now = game("p3 play K; p1 play Q; p2 play T; p3 go; p1 go; p2 go", players=THREE)
    assert (now.scores, now.deal.turn, now.deal.pile) == ((0, 1, 0), 2, ())


def test_each_of_two_losers_has_their_own_skunk():
    now = game("p1 adjust +60; p2 adjust +90; p3 adjust +121", players=THREE)
    assert now.skunks == (2, 1, 0)


def test_partners_peg_out_together():
    assert game("p1 adjust +120; p3 peg 2", players=FOUR).scores == (121, 0)


def test_a_five_card_play_ends_with_its_first_count():
    now = game(f"{THIRTY}; p2 go; p1 go", five_card=True)
    assert (now.scores, now.phase, now.rules.target) == ((4, 0), "show", 61)


def test_a_five_card_crib_can_make_what_its_hand_cannot():
    assert not allows(game(five_card=True), parse_event("p1 hand 16"))
    assert allows(game("p1 hand 20; p2 hand 0", five_card=True), parse_event("p2 crib 16"))
