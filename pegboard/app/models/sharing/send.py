"""Sending an opponent the games that they played in: as a link, a QR code or a file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from pegboard.app import routes
from pegboard.app.actions import Action, Close, Do, Open, Show, Tell, call
from pegboard.app.evenings import games_in
from pegboard.app.files.sending import Parcel, parcel_for
from pegboard.app.models.choosers import MOST_LISTED
from pegboard.app.models.handing import file_key, text_key
from pegboard.app.models.sharing.opponent import opponent_among
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Key, Page, Panel, Part, QrCode, Row, Text, choice, item, toggle
from pegboard.app.progress import Pace
from pegboard.formats.link import LONGEST_QR_CODE, write_link
from pegboard.i18n import tr, trn
from pegboard.store.archive import Filter
from pegboard.text.game import short_names
from pegboard.text.history import games_count

Scope = Literal["these", "unsent", "all"]


@dataclass(frozen=True)
class _Choices:
    route: routes.Send
    to: str
    scope: Scope
    notes: bool = True

    def show(self) -> Action:
        return Show(call(_send, self))


async def send(nav: Navigator, route: routes.Send) -> Page:
    unfinished = route.game_id and (await nav.app.game(route.game_id)).summary.winner is None
    to = await opponent_among(nav, route.player_ids)
    return await _send(nav, _Choices(route, to, "these" if unfinished else "unsent"))


async def _send(nav: Navigator, chosen: _Choices) -> Page:
    route, roster, title = chosen.route, await nav.app.archive.roster(), tr("Send and share")
    # It is not made again once it has gone, so that it can still be sent another way.
    parcel, link = await nav.remember("parcel", chosen, lambda: _pack(nav, chosen, title))
    ids = route.player_ids[:MOST_LISTED]
    names = dict(zip(ids, short_names([roster.player(id).name for id in ids]), strict=True))
    these = tr("This game") if route.game_id else tr("This evening")
    scopes: dict[Scope, str] = {"these": these} if route.game_id or route.evening else {}
    scopes |= {"unsent": tr("Not sent yet"), "all": tr("All our games")}
    picture = routes.Picture(route.player_ids, route.game_id, route.evening, route.period)
    is_empty = not (parcel.export.games or parcel.changes)
    body = (
        Panel(tuple(_contents(parcel, names[chosen.to], chosen, is_empty)), announced=True),
        choice(tr("To"), names, chosen.to, lambda id: replace(chosen, to=id).show()),
        choice(tr("Send"), scopes, chosen.scope, lambda s: replace(chosen, scope=s).show()),
        toggle(tr("Notes go too"), chosen.notes, lambda on: replace(chosen, notes=on).show()),
        *[Text(tr("This is too much for a link, so it goes as a file."), "note")]
        * bool(nav.shell.browser and not link),
        item(tr("Share a picture"), Open(picture), tr("The board and the scores, for anyone")),
    )
    keys = () if is_empty else _keys(nav, parcel, link, names[chosen.to])
    return Page(title, body, keys, follows=False)


async def _pack(nav: Navigator, chosen: _Choices, title: str) -> tuple[Parcel, str | None]:
    app, route, only = nav.app, chosen.route, None
    if chosen.scope == "these" and route.game_id:
        only = {route.game_id}
    elif chosen.scope == "these":
        only = {game.id for game in await games_in(app, route.evening, Filter(chosen.to))}
    pace, unsent = Pace(nav.reporter(title)), chosen.scope == "unsent"
    parcel = await parcel_for(app, pace, chosen.to, unsent=unsent, only=only, notes=chosen.notes)
    # A served app's address is private, and may hold the secret that opens all its games.
    address = nav.shell.link if nav.shell.browser else None
    return parcel, address and write_link(address, parcel.export.content)


def _contents(parcel: Parcel, name: str, chosen: _Choices, is_empty: bool) -> Iterator[Text]:
    if is_empty:
        had = tr("{name} has been sent everything.", name=name)
        yield Text(
            had if chosen.scope == "unsent" else tr("There are no games like that."), "large"
        )
        return
    games = games_count(parcel.export.games) if parcel.export.games else tr("Changes")
    yield Text(tr("{games} for {name}", games=games, name=name), "large")
    yield Text(
        tr(
            "Only games that {name} played in, with any corrections, deletions, new names and "
            "your tally from before Pegboard.",
            name=name,
        )
    )
    with_notes = trn("{count} note goes with it.", "{count:,} notes go with it.", parcel.notes)
    without = tr("There are no notes to send.") if chosen.notes else tr("No notes go with it.")
    yield Text(with_notes if parcel.notes else without)
    yield from map(Text, parcel.export.remarks)


def _keys(nav: Navigator, parcel: Parcel, link: str | None, name: str) -> tuple[Part, ...]:
    gone = Do(parcel.sent)
    if link is None:
        file = f"pegboard-games-{nav.app.today}.txt"
        return (file_key(nav, tr("Send a file"), file, parcel.export.content, gone),)
    message = tr("Our cribbage games. Open this to add them to Pegboard:")
    share = text_key(tr("Send a link"), f"{message}\n{link}", gone)
    scan = Key(tr("Show a QR code"), Open(call(_qr_code, link, name, gone)))
    return (Row((scan, share)) if len(link) <= LONGEST_QR_CODE else share,)


async def _qr_code(nav: Navigator, link: str, name: str, gone: Action) -> Page:
    body = (
        QrCode(link, tr("QR code of the games")),
        Text(tr("Point the other phone’s camera at this."), "centred"),
    )
    done = Key(
        tr("{name} has scanned it", name=name), (gone, Close(), Tell(tr("Sent."))), "primary"
    )
    return Page(tr("For {name}", name=name), body, (done,), follows=False)
