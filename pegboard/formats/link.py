"""A sent file, packed into the part of a link that no host is ever shown."""

import base64
import re
import zlib

from pegboard.i18n import tr
from pegboard.rules.errors import UnreadableError

FORMAT = 1
# What chat apps and browsers all carry whole, and what a camera can read from a phone's screen.
LONGEST_LINK = 16_000
LONGEST_QR_CODE = 1_700
# Of a link that is read, and of what it unpacks to.
LONGEST_READ = 100_000
LARGEST_UNPACKED = 2_000_000

_MARK = re.compile(r"(?:#|%23)games(\d{1,4})=")
# Mail may break a long link across lines, and quote each of them.
_PACKED = re.compile(r"[\w\s>-]*", re.ASCII)
# What most sent files say, so that a link need not. These bytes are part of the format.
_KNOWN = (
    b'"note":"","note_versions":"others":"origins":"abandoned":true,"in_tally":"winner":"skunk":'
    b'"head_start":"game_points":"match":{"id":"","kind":"best_of","length":3,"alternate_deal":'
    b'"tallies":"wins":"skunks":"since":"through":"deleted":true,"into":"scores":[121,'
    b'"p1 play ","p2 play ","p1 go","p2 go","starter ","p1 muggins "," claim "," flush "," nobs"'
    b'{"pegboard":"games","format":1,"saved":"","settings":{},"to":"","letter":{"series":"",'
    b'"number":1,"whole":false},\n"games":[\n{"format":1,"players":["",""],"first_dealer":1,'
    b'"rules":{"target":121,"muggins":false,"five_card":false},"events":["heels","show",'
    b'"p1 peg 1","p2 peg 1","p1 peg 2","p2 peg 2","p1 last 31","p2 last 31","p1 last","p2 hand ",'
    b'"p1 hand ","p1 crib ","p2 last","p2 crib "],"id":"","player_ids":["",""],"date":"202",'
    b'"started":"","updated":"","versions":{"counters":{"":1}}}\n],\n"player_names":{"":{"value":'
    b'{"name":"","former":[]},"updated":"","counters":{"":1}}},"merges":{},"deleted":{},'
    b'"damaged":[]}\n'
)
# Each becomes one byte first, which brings a game that was kept card by card under a kilobyte.
_PHRASES = (
    *(
        b'","p%d %s' % (seat, verb)
        for seat in (1, 2)
        for verb in (b"play", b"go", b"hand", b"crib")
    ),
    b'","starter',
    *(b" %c%c" % (rank, suit) for rank in b"A23456789TJQK" for suit in b"CDHS"),
)
_SHORT = {phrase: bytes([128 + nth]) for nth, phrase in enumerate(_PHRASES)}
# A byte that stands for a phrase is marked where it stands for itself, and so is the mark.
_SHORT |= {code: b"\x01" + code for code in (*_SHORT.values(), b"\x01")}
_LONG = {code: phrase for phrase, code in _SHORT.items()}


def write_link(address: str, sent: bytes) -> str | None:
    """None if it would be too long."""
    if len(sent) > LARGEST_UNPACKED:
        return None
    # Chat apps leave a last hyphen out of a link. What follows the packed bytes is not read.
    link = f"{address}#games{FORMAT}={pack(sent)}0"
    return link if len(link) <= LONGEST_LINK else None


def pack(sent: bytes) -> str:
    packer = zlib.compressobj(9, zdict=_replaced(_KNOWN, _SHORT))
    packed = packer.compress(_replaced(sent, _SHORT)) + packer.flush()
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def has_link(text: str) -> bool:
    return _MARK.search(text) is not None


def read_link(message: str) -> bytes:
    """The sent file in the first link, whatever is written around it."""
    mark = _MARK.search(message)
    if mark is None:
        raise UnreadableError(tr("There is no link with games in this."))
    if int(mark[1]) > FORMAT:
        raise UnreadableError(tr("This link is from a newer Pegboard. Update, and open it again."))
    found = _PACKED.match(message, mark.end(), mark.end() + 2 * LONGEST_READ)
    packed = re.sub(r"[\s>]", "", found[0] if found else "")
    unpacker, whole = zlib.decompressobj(zdict=_replaced(_KNOWN, _SHORT)), packed[:LONGEST_READ]
    try:
        # One character on its own is less than a byte.
        data = base64.urlsafe_b64decode(whole[: len(whole) - (len(whole) % 4 == 1)] + "==")
        sent = unpacker.decompress(data, LARGEST_UNPACKED + 1)
    except zlib.error as error:
        problem = tr("This link has been altered or cut short. Ask for it again.")
        raise UnreadableError(problem) from error
    size = len(sent) + sum(sent.count(_SHORT[phrase]) * (len(phrase) - 1) for phrase in _PHRASES)
    if size > LARGEST_UNPACKED or (len(packed) > LONGEST_READ and not unpacker.eof):
        raise UnreadableError(tr("This link holds more than a link may. Ask for a file instead."))
    if not unpacker.eof or int(mark[1]) < FORMAT:
        raise UnreadableError(tr("This link has been altered or cut short. Ask for it again."))
    return _replaced(sent, _LONG)


def _replaced(data: bytes, table: dict[bytes, bytes]) -> bytes:
    return re.sub(b"|".join(map(re.escape, table)), lambda found: table[found[0]], data)
