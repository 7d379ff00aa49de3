"""Whom games are for, until the player says otherwise."""

from collections.abc import Sequence

from pegboard.app.navigator import Navigator
from pegboard.store.layout import SENT


async def opponent_among(nav: Navigator, ids: Sequence[str]) -> str:
    """Nothing says whose phone this is. So it is whoever has had games, or else the second."""
    roster = await nav.app.archive.roster()
    had = [id for id in ids if any(await nav.app.store.read([SENT + i for i in roster.ids_of(id)]))]
    return had[0] if len(had) == 1 else ids[1]
