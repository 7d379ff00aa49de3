"""`pegboard discard` and `odds`."""

import argparse

from pegboard.cli.commands import Subparsers, add_command, report
from pegboard.coach.discard import Discard, rank_throws
from pegboard.coach.odds import dealer_wins
from pegboard.rules.cards import parse_cards, write_cards


def add_commands(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "discard", _discard, "rank the 15 throws from six cards")
    parser.add_argument("cards", nargs="+", metavar="CARD", help="suits may be left off")
    parser.add_argument("--crib", choices=("mine", "theirs"), required=True, help="whose it is")
    parser = add_command(subparsers, "odds", _odds, "the dealer's chance at the start of a deal")
    parser.add_argument("dealer_score", type=int, metavar="DEALER_SCORE")
    parser.add_argument("other_score", type=int, metavar="OTHER_SCORE")


def _discard(args: argparse.Namespace) -> None:
    cards = parse_cards(" ".join(args.cards))
    discards = rank_throws(cards, my_crib=args.crib == "mine")
    data = [
        {
            "throw": [str(card) for card in discard.throw],
            "keep": [str(card) for card in discard.keep],
            "hand": discard.hand,
            "crib": discard.crib,
            "net": discard.net,
            "least": discard.least,
            "most": discard.most,
            "helps": [
                {"points": points, "starters": [str(card) for card in starters], "ways": ways}
                for points, starters, ways in discard.lifts
            ],
        }
        for discard in discards
    ]
    lines = [
        "Throw  Keep          Hand  Least  Most   Crib     Net  Starters that help, best first",
        *map(_row, discards),
        f"Net is the hand {'plus your' if args.crib == 'mine' else 'less their'} crib, on average.",
    ]
    if not all(card.suit for card in cards):
        lines.append("A card without a suit makes no flush and no nobs.")
    report(args, data, "\n".join(lines))


def _row(discard: Discard) -> str:
    return (
        f"{write_cards(discard.throw):<7}{write_cards(discard.keep):<12}{discard.hand:6.2f}"
        f"{discard.least:7}{discard.most:6}{discard.crib:7.2f}{discard.net:8.2f}"
        f"  {write_cards(discard.helpers) or 'none'}"
    )


def _odds(args: argparse.Namespace) -> None:
    chance = dealer_wins(args.dealer_score, args.other_score)
    text = (
        f"Dealing on {args.dealer_score} against {args.other_score}, "
        f"the dealer wins {chance:.1%} of simulated games."
    )
    report(args, {"dealer_wins": chance}, text)
