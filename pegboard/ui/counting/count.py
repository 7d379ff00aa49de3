"""Counting a hand or crib from its cards: the one that is due, or one already pegged."""

from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, Self

import flet as ft

from pegboard.rules import corrections
from pegboard.rules import events as ev
from pegboard.rules.cards import JACK, Card
from pegboard.rules.errors import IllegalError
from pegboard.rules.game import Deal, Due, Game
from pegboard.rules.show import Suiting, total
from pegboard.store.layout import Stored
from pegboard.table.sitting import Moment
from pegboard.ui import kit
from pegboard.ui.cards.drawing import breakdown
from pegboard.ui.counting.hand import STARTER, HandEntry
from pegboard.ui.questions import ask
from pegboard.ui.screen import Screen
from pegboard.ui.sheet.mending import as_it_stands, mend
from pegboard.ui.table.captions import briefly

if TYPE_CHECKING:
    from pegboard.ui.app import App


class CountScreen(Screen):
    has_pad = True

    def __init__(self, app: "App", stored: Stored, game: Game) -> None:
        """`game` is the game as it stood when this count was due."""
        super().__init__(app)
        self._stored, self._game, self._due = stored, game, game.due
        self._hand = HandEntry(app, game.hand_size(game.due.crib), game.due.crib, self.refresh)
        self._claim: int | None = None
        self._checking = self._at is not None
        name = briefly(game).count_name(game.due)
        self.title = f"Check {name}" if self._checking else name
        self._fill_in_what_is_known()

    def carrying_on(self, earlier: "CountScreen | None") -> Self:
        """With the cards that were entered for the same count, on a screen that was left."""
        if (
            earlier
            and earlier._stored.record == self._stored.record
            and earlier._game is self._game
        ):
            old, new = earlier._hand, self._hand
            new.picker.cards, new.picker.with_suits = old.picker.cards, old.picker.with_suits
            new.answer, self._claim = old.answer, earlier._claim
        return self

    async def load(self) -> None:
        self._stored = await as_it_stands(self.app, self._stored.record.id)

    def table_changed(self) -> None:
        self.app.spawn(self.reload)

    def body(self) -> list[ft.Control]:
        hand, items = self._hand, self._hand.items
        counted = [] if items is None or self._wants_claim else breakdown(self.app, items)
        return [
            hand.cards_in_view(self.width),
            kit.column([*self._heels_offer(), *self._verdict()]),
            kit.column(counted),
            kit.column([] if self._wants_claim else hand.guidance()),
        ]

    def footer(self) -> list[ft.Control]:
        if self._wants_claim:
            return [self._claim_pad()]
        if (items := self._hand.items) is None:
            return self._hand.keys()
        points, side = total(items), self._game.side_of(self._due.seat)
        claim = self._pegged if self._checking else self._claim
        key = partial(kit.button, size=self.app.fixed(22, 1.3))
        if self._checking:
            label = f"Change {claim} to {points}" if claim != points else f"Keep {points}"
            keys = [key(label, partial(self._peg, None), side=side)]
            may_call = self._game.rules.muggins and not self._muggins_called
            if may_call and claim is not None and claim < points:
                keys.append(key(f"Muggins for {points - claim}", partial(self._peg, claim)))
            return keys
        if claim is None or claim >= points:
            return [key(f"Peg {points or 'nothing'}", partial(self._peg, claim), side=side)]
        keys = [key(f"Peg {claim or 'nothing'}", partial(self._peg, claim), side=side)]
        if not self._game.rules.muggins:
            keys.append(key(f"Peg all {points}", partial(self._peg, None)))
        return keys

    @property
    def _at(self) -> int | None:
        """Where the count is in the sheet, if it has been pegged. Late heels can move it."""
        for at in corrections.span(self._stored.sheet, self._game.deal.number):
            event = self._stored.sheet.entries[at].event
            counts = isinstance(event, ev.Count | ev.CountCards)
            if counts and self._stored.sheet.entries[at].before.due == self._due:
                return at
        return None

    @property
    def _pegged(self) -> int | None:
        score = None if self._at is None else self._stored.sheet.entries[self._at].score
        return score.points if score else None

    @property
    def _muggins_called(self) -> list[ev.Muggins]:
        """What has been taken from this count."""
        after = () if self._at is None else self._stored.sheet.events[self._at + 1 :]
        calls = takewhile(lambda event: isinstance(event, ev.Muggins), after)
        return [call for call in calls if isinstance(call, ev.Muggins)]

    @property
    def _deal(self) -> Deal:
        """All that is known of this deal by now."""
        deals = (entry.after.deal for entry in reversed(self._stored.sheet.entries))
        return next((d for d in deals if d.number == self._game.deal.number), self._game.deal)

    @property
    def _wants_claim(self) -> bool:
        mine = self.app.table.settings.count_it_myself and not self._checking
        return mine and self._hand.complete and self._claim is None

    def _fill_in_what_is_known(self) -> None:
        hand, deal, (seat, crib) = self._hand, self._deal, self._due
        picker = hand.picker
        laid = () if crib else self._game.deal.held[seat]
        shown = None if self._at is None else self._stored.sheet.entries[self._at].event
        if isinstance(shown, ev.CountCards):
            hand.answer = shown.suiting or Suiting()
        cards = shown.cards if isinstance(shown, ev.CountCards) else laid
        picker.cards[: len(cards) + 1] = [deal.starter, *cards]
        if cards is laid:
            picker.known_ranks = {place: card.rank for place, card in enumerate(laid, 1)}
        if deal.heels_paid:
            picker.cards[STARTER] = deal.starter or Card(JACK)
            picker.known_ranks[STARTER] = JACK
        picker.elsewhere = deal._replace(starter=None).cards_outside(None if crib else seat)
        picker.with_suits = bool(deal.starter and deal.starter.suit and all(c.suit for c in cards))
        hand.nobs_taken = self._game.deal.nobs_paid

    def _heels_offer(self) -> list[ft.Control]:
        starter, deal = self._hand.starter, self._deal
        if deal.heels_paid and self._hand.picker.place == STARTER:
            return [
                kit.text("His heels was pegged, so it is a jack. The score sheet can undo that.")
            ]
        if deal.heels_paid or not all(
            c and c.rank == JACK for c in (starter, deal.starter or starter)
        ):
            return []
        dealer = briefly(self._game).players[deal.dealer]
        words = kit.text("The starter is a jack, and his heels was not pegged.")
        return [kit.panel(words, kit.button(f"Peg heels: 2 for {dealer}", self._heels, "primary"))]

    def _verdict(self) -> list[ft.Control]:
        items = self._hand.items
        said = self._pegged if self._checking else self._claim
        if items is None or said is None:
            return []
        points, opening = (
            total(items),
            f"{said} was pegged" if self._checking else f"You said {said}",
        )
        if said == points:
            return [kit.text(f"{opening}, and that is right.", 20, bold=True)]
        wrong = f"{points - said} missed" if said < points else f"{said - points} too many"
        return [kit.text(f"{opening}. It makes {points}: {wrong}.", 20, bold=True)]

    def _claim_pad(self) -> ft.Control:
        size = self.app.fixed(22, 1.2)
        counts = sorted(self._game.possible_counts(self._due.crib))
        keys = [
            kit.pad_key(str(n), partial(self._say, n), size, name=f"I count {n}") for n in counts
        ]
        question = kit.heading("What do you count?", size)
        return kit.column([question, kit.keypad(keys, 7)], 6, key="claim")

    def _say(self, claim: int) -> None:
        if not self.app.bounces.off_the_table(self):
            self._claim = claim
            self.refresh()

    async def _heels(self) -> None:
        late = corrections.late_heels(self._stored.sheet, self._game.deal.number)
        was_over = self._stored.sheet.game.winner is not None
        if await mend(self.app, self._stored, late):
            ended_it = self._stored.sheet.game.winner is not None and not was_over
            if ended_it or (self._checking and self._at is None):
                self.close()

    async def _peg(self, claim: int | None) -> None:
        hand, items = self._hand, self._hand.items
        if items is None or hand.starter is None or self.app.bounces.off_the_table(self):
            return
        count = ev.CountCards(self._due.seat, hand.cards, self._due.crib, hand.suiting, claim)
        if self._checking or self._deal.starter not in (None, hand.starter):
            if not await self._rewrite(hand.starter, count, total(items)):
                return
        else:
            deal = self._game.deal
            starter = [] if self._deal.starter else [ev.Starter(hand.starter)]
            moment = Moment(self._stored.record.id, deal.number, deal.counted)
            await self.app.table.score(moment, *starter, count)
            self.app.device.tick()
        self.close()
        if claim is not None and claim < total(items) and self._game.rules.muggins:
            await self._offer_muggins(total(items) - claim)

    async def _rewrite(self, starter: Card, count: ev.CountCards, points: int) -> bool:
        sheet, at = self._stored.sheet, self._at
        now = sheet.game
        still_due = at is None and (now.deal.number, now.due) == (self._game.deal.number, self._due)
        if not (at is not None if self._checking else still_due):
            raise IllegalError("That count has changed since this screen was opened.")
        points = min(points, points if count.claim is None else count.claim)
        why = f"{self._game.count_name(self._due)}, {points}"
        at = len(sheet.entries) if at is None else at
        correction = corrections.with_cards(sheet, at, starter, count, why)
        warnings = self._recounts(starter)
        if points != self._pegged and (calls := self._muggins_called):
            # The count now has its missed points, so nobody else keeps them.
            events, needs = correction.events, correction.needs
            correction = replace(correction, events=events[:needs] + events[needs + len(calls) :])
            warnings += [f"The muggins of {call.points} is taken back." for call in calls]
        return await mend(self.app, self._stored, correction, *warnings)

    def _recounts(self, starter: Card) -> list[str]:
        """A warning for each other count that was made with a different starter."""
        sheet, was = self._stored.sheet, self._deal.starter
        if was is None or was.rank == starter.rank:
            return []
        events = (sheet.entries[at].event for at in corrections.span(sheet, self._deal.number))
        dues = (Due(e.seat, e.crib) for e in events if isinstance(e, ev.CountCards))
        return [
            f"{self._game.count_name(due)} is counted again, with the {starter.name} as starter."
            for due in dues
            if due != self._due
        ]

    async def _offer_muggins(self, missed: int) -> None:
        await self.load()
        game, at = self._game, self._at
        if at is None or self._stored.sheet.entries[at].after.winner is not None:
            return
        takers = {
            side: f"{name}: take {missed}"
            for side, name in enumerate(game.side_names)
            if side != game.side_of(self._due.seat)
        }
        detail = f"{game.players[self._due.seat]} missed {missed}."
        side = await ask(self.app, "Muggins!", takers | {-1: "Let it go"}, detail)
        if side in takers and side is not None:
            taken = corrections.inserted(self._stored.sheet, at + 1, ev.Muggins(side, missed))
            why = f"muggins, {missed} for {game.side_names[side]}"
            await mend(self.app, self._stored, replace(taken, description=why))
