"""Finding the match that some players left undecided, even after games with other people."""

from collections.abc import Sequence

from pegboard.history.matches import Standing
from pegboard.history.summary import Summary
from pegboard.rules.options import Match, name_key, side_count
from pegboard.store.archive import Archive

_GAMES_BACK = 100


async def open_match(
    archive: Archive, names: Sequence[str], like: Match
) -> tuple[Summary, Standing] | None:
    """The last game and the standing of these sides' latest match of this format, if it is open."""
    roster = await archive.roster()
    # Each player's games are tried, since one of them may have played many others since.
    games = [
        game
        for player in filter(None, map(roster.find, names))
        for game in await archive.summaries(player=player.id, limit=_GAMES_BACK)
        if game.match
        and (game.match.kind, game.match.length) == (like.kind, like.length)
        and _sides(game.players) == _sides(names)
    ]
    if not games or games[0].match is None:
        return None
    standing = await archive.standing(games[0].match, side_count(names))
    return (games[0], standing) if standing.winner is None and any(standing.wins) else None


def _sides(players: Sequence[str]) -> set[frozenset[str]]:
    sides = side_count(players)
    return {frozenset(map(name_key, players[side::sides])) for side in range(sides)}
