"""Corrections that are not to one line: things forgotten, a wrong dealer, a penalty, a name."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pegboard.history.players import Player
from pegboard.rules import corrections, redealing
from pegboard.rules import events as ev
from pegboard.rules.corrections import Correction
from pegboard.rules.errors import IllegalError
from pegboard.rules.options import clean_name, name_key
from pegboard.rules.play import MOST_FOR_A_CARD
from pegboard.rules.referee import MOST_FOR_MUGGINS
from pegboard.rules.telling import describe, score_line, signed
from pegboard.store.layout import Stored
from pegboard.table.naming import rename_player
from pegboard.ui import kit
from pegboard.ui.questions import ask, ask_number, ask_words, confirm, offer
from pegboard.ui.sheet.mending import mend

if TYPE_CHECKING:
    from pegboard.ui.app import App

LARGEST_PENALTY = 30


class GameFixes:
    def __init__(self, app: "App", stored: Stored) -> None:
        self._app, self._stored = app, stored
        self._sheet, self._game = stored.sheet, stored.sheet.game

    async def offer(self) -> None:
        deal, end = self._game.deal.number, len(self._sheet.entries)
        fixes: dict[str, kit.Action] = {"Wrong dealer": partial(self.wrong_dealer, deal)}
        if self._game.winner is None:
            fixes["Hands were tapped in as pegging"] = self._choose_first_hand
            fixes["Penalty or correction"] = partial(self._penalty, end)
        fixes["Correct a name"] = self._rename
        detail = "To change a score, tap its line in the score sheet."
        await offer(self._app, "Put something right", fixes, detail)

    async def offer_for_deal(self, deal: int) -> None:
        entries = [self._sheet.entries[at] for at in corrections.span(self._sheet, deal)]
        fixes: dict[str, kit.Action] = {}
        if not any(entry.score and entry.score.source == "heels" for entry in entries):
            fixes["His heels was forgotten"] = partial(self.late_heels, deal)
        fixes["Pegging was missed"] = partial(self._peg, corrections.end_of_play(self._sheet, deal))
        shown = [entry.after.deal for entry in entries if entry.after.deal.showing]
        if shown and not shown[0].last_card_paid:
            fixes["The last card was forgotten"] = partial(self.last_card, deal)
        fixes["Wrong dealer"] = partial(self.wrong_dealer, deal)
        await offer(self._app, f"Deal {deal}", fixes)

    async def late_heels(self, deal: int) -> None:
        correction = corrections.late_heels(self._sheet, deal)
        dealer = self._game.players[self.dealer(deal)]
        detail = f"If the starter was a jack, {dealer} takes 2. They go in before the play."
        if await confirm(self._app, "Peg his heels late?", detail, f"Peg 2 for {dealer}"):
            await self._mend(correction)

    async def last_card(self, deal: int) -> None:
        fixes: dict[str, kit.Action] = {
            f"{name}: last card{', 31' * thirty_one}": partial(
                self._put_last_card, deal, ev.Last(side, thirty_one)
            )
            for thirty_one in (False, True)
            for side, name in enumerate(self._game.side_names)
        }
        await offer(self._app, "Who laid the last card?", fixes | self.already_pegged(deal))

    def already_pegged(self, deal: int) -> dict[str, kit.Action]:
        """The fix for a last card that was tapped in as a go, or as an ordinary 31."""
        at = corrections.end_of_play(self._sheet, deal)
        peg = self._sheet.entries[at - 1].event if at else None
        if not isinstance(peg, ev.Peg) or peg.points > 2:
            return {}
        name = self._game.side_names[self._game.side_of(peg.seat)]
        label = f"Already pegged: {name}’s {'2 was the 31' if peg.points == 2 else '1 was it'}"
        return {label: partial(self._put_last_card, deal, ev.Last(peg.seat, peg.points == 2), True)}

    async def _put_last_card(self, deal: int, last: ev.Last, was_a_go: bool = False) -> None:
        await self._mend(corrections.last_card_pegged(self._sheet, deal, last, was_a_go))

    async def insert(self, at: int) -> None:
        entry = self._sheet.entries[at]
        fixes: dict[str, kit.Action] = {}
        if not entry.before.deal.showing:
            fixes["Points in the play"] = partial(self._peg, at)
        fixes["His heels"] = partial(self.late_heels, entry.deal)
        if self._game.rules.muggins:
            fixes["Muggins"] = partial(self.muggins, at)
        fixes["Penalty or correction"] = partial(self._penalty, at)
        await offer(self._app, "What was missed?", fixes)

    async def muggins(self, at: int) -> None:
        if (side := await self._side("Who takes the missed points?")) is not None:
            await self._put_in(at, ev.Muggins, side, "takes", range(1, MOST_FOR_MUGGINS + 1))

    async def pegs_as_counts(self, correction: Correction) -> None:
        """Which peg became which count is a guess, so it is shown first."""
        sheet = corrections.outcome(self._stored.record, self._sheet, correction).sheet
        pairs = zip(sheet.events, self._sheet.events, strict=False)
        first = next((at for at, (new, old) in enumerate(pairs) if new != old), 0)
        await self._mend(correction, *map(describe, sheet.entries[first : correction.needs]))

    async def _peg(self, at: int) -> None:
        if (side := await self._side("Whose points?")) is not None:
            await self._put_in(at, ev.Peg, side, "pegs", range(1, MOST_FOR_A_CARD + 1))

    async def _penalty(self, at: int) -> None:
        labels = {
            (side, sign): f"{verb} {name}"
            for sign, verb in ((1, "Add points to"), (-1, "Take points from"))
            for side, name in enumerate(self._game.side_names)
        }
        if chosen := await ask(self._app, "Penalty or correction", labels):
            side, sign = chosen
            numbers = range(sign, sign * (LARGEST_PENALTY + 1), sign)
            await self._put_in(at, ev.Adjust, side, "moves", numbers)

    async def _put_in(
        self, at: int, kind: type[ev.Peg | ev.Muggins | ev.Adjust], side: int, verb: str, of: range
    ) -> None:
        name = self._game.side_names[side]
        if points := await ask_number(self._app, f"{name} {verb}", of):
            correction = corrections.inserted(self._sheet, at, kind(side, points))
            await self._mend(replace(correction, description=f"{signed(points)} for {name}"))

    async def wrong_dealer(self, deal: int) -> None:
        players = self._game.players
        whens = {deal: "dealt this deal", 1: "dealt first, from the start"}
        labels = {
            (number, seat): f"{name} {when}"
            for number, when in whens.items()
            for seat, name in enumerate(players)
            if seat != self.dealer(number)
        }
        detail = "Hands stay with their players. Cribs and heels go to whoever dealt."
        if chosen := await ask(self._app, f"Wrong dealer in deal {deal}", labels, detail):
            await self._mend_showing_scores(redealing.wrong_dealer(self._sheet, *chosen))

    async def _choose_first_hand(self) -> None:
        entries = self._sheet.entries
        here = corrections.span(self._sheet, self._game.deal.number)
        pegs = {
            at: f"{at - here.start + 1}. {describe(entries[at])}"
            for at in here
            if isinstance(entries[at].event, ev.Peg)
        }
        if not pegs:
            raise IllegalError("Nothing has been pegged in this deal’s play.")
        if (first := await ask(self._app, "Which was the first hand?", pegs)) is not None:
            await self.pegs_as_counts(redealing.pegs_as_counts(self._sheet, first))

    async def _rename(self) -> None:
        app, record = self._app, self._stored.record
        seat = await ask(app, "Whose name?", dict(enumerate(record.players)))
        if seat is None:
            return
        player = Player(record.player_ids[seat], record.players[seat])

        def seated(typed: str) -> tuple[str, ...]:
            return (*record.players[:seat], clean_name(typed), *record.players[seat + 1 :])

        def checked(typed: str) -> str:
            return replace(record, players=seated(typed)).players[seat]

        name = await ask_words(app, "Correct a name", "Name", player.name, checked)
        if name is None or name == player.name:
            return
        everywhere = await self._is_misspelt_everywhere(player, name)
        if everywhere:
            await rename_player(app.table, player, name)
        elif everywhere is not None:
            renamed = replace(record, players=seated(name))
            await app.table.correct(record, renamed, f"{player.name} is {name}")
        await app.top.reload()

    async def _is_misspelt_everywhere(self, player: Player, name: str) -> bool | None:
        archive = self._app.table.archive
        if name_key(name) == name_key(player.name):
            return True
        only_game = len(await archive.summaries(limit=2, player=player.id)) < 2
        if only_game or (await archive.roster()).find(name):
            return False
        labels = {True: f"In all of {player.name}’s games", False: "Only here: it is someone else"}
        return await ask(self._app, f"Change it to {name}", labels)

    def dealer(self, deal: int) -> int:
        here = corrections.span(self._sheet, deal)
        return (self._sheet.entries[here.start].before if here else self._game).deal.dealer

    async def _side(self, question: str) -> int | None:
        return await ask(self._app, question, dict(enumerate(self._game.side_names)))

    async def _mend_showing_scores(self, correction: Correction) -> None:
        after = corrections.outcome(self._stored.record, self._sheet, correction).sheet.game
        becomes = f"The score becomes {score_line(after.side_names, after.scores)}."
        warnings = [becomes] * (after.scores != self._game.scores)
        if after.phase == "show" and after.deal.number == self._game.deal.number:
            here = corrections.span(self._sheet, after.deal.number)
            kept = after.deal.counting_order[: after.deal.counted]
            warnings += [
                f"{describe(entry)} is now out of turn. Peg it again when it comes up."
                for entry in (self._sheet.entries[at] for at in here)
                if entry.score and entry.score.source == "hand" and entry.before.due not in kept
            ]
        await self._mend(correction, *warnings)

    async def _mend(self, correction: Correction, *warnings: str) -> None:
        await mend(self._app, self._stored, correction, *warnings)
