"""What the tests that kill a process or a browser check afterwards."""

from collections import Counter

from tests.history.notebook import records_in, summaries_in


async def history_of(app):
    """All that was played, as the records and as the lists have it. It closes the app."""
    try:
        games = [
            (game.date, game.players, game.events, game.scores, game.note)
            for game in await records_in(app)
        ]
        return games, [(game.players, game.scores) for game in await summaries_in(app)]
    finally:
        await app.close()


class Outcomes(Counter):
    def note(self, found, before, after, shown):
        """A change is there whole or not at all, and is there if anyone was told so."""
        assert found == after or (found == before and not shown)
        self["shown and saved" if shown else "saved" if found == after else "neither"] += 1
