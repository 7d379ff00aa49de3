"""`pegboard replay`, `score` and `play`."""

import argparse
from pathlib import Path

from pegboard.cli.commands import Subparsers, add_command, report
from pegboard.formats.record import parse_json, record_from_json
from pegboard.rules.cards import parse_cards, write_cards
from pegboard.rules.errors import IllegalError, UnreadableError
from pegboard.rules.play import score_count, why_no_run
from pegboard.rules.record import replay
from pegboard.rules.show import count_hand, total
from pegboard.rules.spoken import item_name, spoken
from pegboard.rules.telling import standing

LARGEST_RECORD = 1_000_000


def add_commands(subparsers: Subparsers) -> None:
    parser = add_command(subparsers, "replay", _replay, "check a game record and give its score")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser = add_command(subparsers, "score", _score, "count a hand or crib")
    parser.add_argument("cards", nargs="+", metavar="CARD", help="four cards, then the starter")
    parser.add_argument("--crib", action="store_true", help="count it as the crib")
    parser.add_argument("--five-card", action="store_true", help="a hand of three cards")
    parser = add_command(subparsers, "play", _play, "score one count of the play, card by card")
    parser.add_argument("cards", nargs="+", metavar="CARD")


def _replay(args: argparse.Namespace) -> None:
    with args.file.open("rb") as file:
        content = file.read(LARGEST_RECORD + 1)
    if len(content) > LARGEST_RECORD:
        raise UnreadableError("A game record can be 1 MB at most.")
    game = replay(record_from_json(parse_json(content))).game
    data = {
        "scores": game.scores,
        "back_pegs": [track.back for track in game.tracks],
        "skunks": game.skunks,
        "winner": None if game.winner is None else game.winner + 1,
        "dealer": game.deal.dealer + 1,
        "phase": game.phase,
    }
    report(args, data, standing(game))


def _score(args: argparse.Namespace) -> None:
    cards = parse_cards(" ".join(args.cards))
    size = 3 if args.five_card and not args.crib else 4
    if len(cards) != size + 1:
        raise IllegalError(f"Give {size + 1} cards ({size}, then the starter), not {len(cards)}.")
    items = count_hand(cards[:-1], cards[-1], args.crib, args.five_card)
    data = {
        "total": total(items),
        "items": [
            {"kind": item.kind, "cards": [str(card) for card in item.cards], "points": item.points}
            for item in items
        ],
        "spoken": spoken(items),
    }
    lines = [
        f"{item_name(item).capitalize():<14}{write_cards(item.cards):<16}{total(items[:nth]):>2}"
        for nth, item in enumerate(items, 1)
    ]
    report(args, data, "\n".join([*lines, f"Total {total(items)}: {spoken(items)}."]))


def _play(args: argparse.Namespace) -> None:
    cards = parse_cards(" ".join(args.cards))
    if not cards:
        raise IllegalError("Give at least one card.")
    laid = score_count(cards)
    lines = [
        f"{one.card!s:<3}{one.count:>3}  {one.reasons or why_no_run(cards[:nth]) or ''}".rstrip()
        for nth, one in enumerate(laid, 1)
    ]
    data = {"count": laid[-1].count, "points": [one.points for one in laid]}
    report(args, data, "\n".join(lines))
