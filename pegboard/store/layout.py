"""Where everything is among a store's rows. PLACE is DATE/STARTED/ID, the order of play. A
result with no date comes before all those that have one.

These merge between devices, and are the only truth:
game/ID                  a game, with its players' ids
note/ID                  its note
player/ID                a player's name, and former names
merge/ID                 whom that player has been merged into
tally/SIDES              what some sides had won before Pegboard

These find and list games, and are written with them:
summary/PLACE            a game's summary
plays/PLAYER/PLACE       empty: one player's games
met/PLAYER/PLAYER/PLACE  empty: the games that two players were both in
match/MATCH/PLACE        empty: a match's games
standing/MATCH           how a long match stood before one of its games
moved/MATCH/PLACE        empty: a result that has changed since that standing was kept
wins/SIDES               what some sides have won, month by month
recount/SIDES/MONTH      empty: a month in which one of their results has changed since
unsaved/ID               a finished game that has changed since the last backup
deleted/ID               when a game in Recently deleted was deleted

These are this device's own:
journal, journal/N       see `journal`
changes/N                the journal's entries that are not part of keeping score
table                    the id of the game on the table
ends, settings           see `app.settings`
practice                 see `app.practice`
sent/PLAYER              see `app.files.sending`
received/SERIES          the number of the latest letter
format                   the layout's number
"""

import json
from itertools import combinations

from pegboard.formats.record import Json, parse_json
from pegboard.history.merging import digest
from pegboard.history.summary import Sides, Summary
from pegboard.rules.errors import UnreadableError
from pegboard.rules.record import Record
from pegboard.store.base import Row

GAME, NOTE, PLAYER, MERGE = "game/", "note/", "player/", "merge/"
SUMMARY, PLAYS, MET, MATCH = "summary/", "plays/", "met/", "match/"
STANDING, MOVED, UNSAVED, DELETED = "standing/", "moved/", "unsaved/", "deleted/"
TALLY, WINS, RECOUNT = "tally/", "wins/", "recount/"
SENT, RECEIVED = "sent/", "received/"
TABLE = "table"
# Sorts after every character of a key.
END = "\x7f"


def id_in(key: str) -> str:
    return key.rpartition("/")[2]


def place(game: Record | Summary) -> str:
    return f"{game.date}/{game.started}/{game.id}"


def sides_key(sides: Sides) -> str:
    """The same however they sit."""
    return digest(sorted(map(sorted, sides)))


def met_prefix(one: str, other: str) -> str:
    return f"{MET}{min(one, other)}/{max(one, other)}/"


def listing_keys(game: Record) -> set[str]:
    prefixes = [
        SUMMARY,
        *(f"{PLAYS}{id}/" for id in game.player_ids),
        *(met_prefix(*pair) for pair in combinations(game.player_ids, 2)),
        *([f"{MATCH}{game.match.id}/"] if game.match else []),
    ]
    return {prefix + place(game) for prefix in prefixes}


def dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def object_in(row: Row | None) -> Json:
    """A row's JSON object, or an empty one if the row is missing or damaged."""
    try:
        data = parse_json(row.text) if row else None
    except UnreadableError:
        return {}
    return data if isinstance(data, dict) else {}
