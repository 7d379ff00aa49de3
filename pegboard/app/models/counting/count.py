"""Counting a hand or crib from its cards: the one that is due, or one already pegged."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from pegboard.app import routes
from pegboard.app.actions import Action, Close, KeepDraft, Open, Show, call
from pegboard.app.app import Command
from pegboard.app.commands.scoring import Correct, Score, Turn
from pegboard.app.models.corrections.missed import correction_key
from pegboard.app.models.counting.cards import Breakdown, Picker
from pegboard.app.models.counting.hand import STARTER, Hand, Question
from pegboard.app.models.questions import command_key, question
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Group, Key, Page, Panel, Part, Text
from pegboard.i18n import tr
from pegboard.rules import corrections
from pegboard.rules import events as ev
from pegboard.rules.cards import JACK, Card
from pegboard.rules.deals import span
from pegboard.rules.errors import IllegalError
from pegboard.rules.game import Deal
from pegboard.rules.record import Entry, Record
from pegboard.rules.show import Suiting, total
from pegboard.store.items import SavedGame
from pegboard.text.game import briefly, count_name


@dataclass(frozen=True)
class _Entered:
    route: routes.Count
    # The game when the first card was entered.
    record: Record
    hand: Hand
    claim: int | None = None


@dataclass(frozen=True)
class _Found:
    """One count, in the game as it is now."""

    saved: SavedGame
    route: routes.Count

    @cached_property
    def at(self) -> int | None:
        """Where it is in the sheet, if it has been pegged. Late heels can move it."""
        game, entries = self.route.game, self.saved.sheet.entries
        for at in span(self.saved.sheet, game.deal.number):
            counts = isinstance(entries[at].event, ev.Count | ev.CountCards)
            if counts and entries[at].before.due == game.due:
                return at
        return None

    @property
    def entry(self) -> Entry | None:
        return None if self.at is None else self.saved.sheet.entries[self.at]

    @property
    def pegged(self) -> int | None:
        return self.entry.score.points if self.entry and self.entry.score else None

    @property
    def muggins_called(self) -> bool:
        after = () if self.at is None else self.saved.sheet.events[self.at + 1 :]
        return bool(after) and isinstance(after[0], ev.Muggins)

    @cached_property
    def deal(self) -> Deal:
        """All that is known of its deal by now."""
        deals, then = (
            (e.after.deal for e in reversed(self.saved.sheet.entries)),
            self.route.game.deal,
        )
        return next((deal for deal in deals if deal.number == then.number), then)


async def count(nav: Navigator, route: routes.Count) -> Page:
    found, draft = _Found(await nav.app.game(route.game_id), route), nav.draft
    if isinstance(draft, _Entered) and (draft.route, draft.record) == (route, found.saved.record):
        return await _count(nav, draft)
    return await _count(nav, _Entered(route, found.saved.record, _as_known(found)))


async def _count(nav: Navigator, entered: _Entered) -> Page:
    def show_hand(new: Hand) -> Action:
        return _show(replace(entered, hand=new))

    route, hand, game = entered.route, entered.hand, entered.route.game
    found, items = _Found(await nav.app.game(route.game_id), route), hand.items
    myself = nav.app.settings.count_it_myself and not route.checking
    wants_claim = myself and hand.complete and entered.claim is None
    said = found.pegged if route.checking else entered.claim
    verdict = (
        () if items is None or said is None else (_verdict(said, total(items), route.checking),)
    )
    body = (
        hand.slots(show_hand),
        Group((*await _heels_offer(nav, found, hand), *verdict)),
        Group(() if items is None or wants_claim else (Breakdown.of(items),)),
        Group(() if wants_claim else hand.guidance(show_hand)),
    )
    if wants_claim:
        footer: tuple[Part, ...] = (_claim_pad(entered),)
    elif items is None:
        footer = hand.keys(show_hand)
    else:
        footer = await _peg_keys(nav, found, hand, total(items), said)
    name = count_name(briefly(game), game.due)
    title = tr("Check {count}", count=name) if route.checking else name
    colours = nav.app.colours_of(found.saved.player_ids)
    return Page(title, body, footer, has_pad=True, colours=colours)


def _show(entered: _Entered) -> Action:
    return Show(call(_count, entered)), KeepDraft(None if entered.route.checking else entered)


def _as_known(found: _Found) -> Hand:
    game, deal, (seat, crib) = found.route.game, found.deal, found.route.game.due
    shown = found.entry.event if found.entry else None
    by_cards = shown if isinstance(shown, ev.CountCards) else None
    cards = by_cards.cards if by_cards else () if crib else game.deal.held[seat]
    ranks = [] if by_cards else [(place, card.rank) for place, card in enumerate(cards, 1)]
    starter = deal.starter or (Card(JACK) if deal.heels_paid else None)
    picker = Picker(
        (starter, *cards, *[None] * (game.hand_size(crib) - len(cards))),
        with_suits=bool(deal.starter and deal.starter.suit and all(card.suit for card in cards)),
        elsewhere=tuple(deal._replace(starter=None).cards_outside(None if crib else seat)),
        known_ranks=(*ranks, *[(STARTER, JACK)] * deal.heels_paid),
    )
    answer = (by_cards.suiting or Suiting()) if by_cards else None
    return Hand(picker, crib, game.deal.nobs_paid, answer)


async def _heels_offer(nav: Navigator, found: _Found, hand: Hand) -> list[Part]:
    saved, deal, starter = found.saved, found.deal, hand.starter
    if deal.heels_paid and hand.picker.place == STARTER:
        return [Text(tr("His heels was pegged, so it is a jack. The score sheet can undo that."))]
    if deal.heels_paid or not all(c and c.rank == JACK for c in (starter, deal.starter or starter)):
        return []
    try:
        late = corrections.late_heels(saved.sheet, deal.number)
        after = corrections.outcome(saved.record, saved.sheet, late).sheet
    except IllegalError:
        return []
    ends_it = after.game.winner is not None and saved.sheet.game.winner is None
    cut_off = found.route.checking and _Found(replace(saved, sheet=after), found.route).at is None
    label = tr("Peg heels: 2 for {name}", name=briefly(after.game).players[deal.dealer])
    then = Close() if ends_it or cut_off else ()
    key = await command_key(nav, label, Correct(saved.record, late), then, "primary")
    return [Panel((Text(tr("The starter is a jack, and his heels was not pegged.")), key))]


def _verdict(said: int, points: int, checking: bool) -> Text:
    if said == points:
        right = tr("{said} was pegged, and that is right.", said=said)
        return Text(
            right if checking else tr("You said {said}, and that is right.", said=said), "large"
        )
    opening = tr("{said} was pegged.", said=said) if checking else tr("You said {said}.", said=said)
    wrong = (
        tr("It makes {points}: {gap} missed.", points=points, gap=points - said)
        if said < points
        else tr("It makes {points}: {gap} too many.", points=points, gap=said - points)
    )
    return Text(f"{opening} {wrong}", "large")


def _claim_pad(entered: _Entered) -> Question:
    game = entered.route.game
    keys = (
        Key(
            str(points),
            _show(replace(entered, claim=points)),
            name=tr("I count {points}", points=points),
            replaces_itself=True,
        )
        for points in sorted(game.possible_counts(game.due.crib))
    )
    return Question(tr("What do you count?"), tuple(keys), across=7)


async def _peg_keys(
    nav: Navigator, found: _Found, hand: Hand, points: int, said: int | None
) -> tuple[Key, ...]:
    game, key = found.route.game, partial(_peg_key, nav, found, hand, points)
    missed = 0 if said is None else max(points - said, 0)
    others = []
    if found.route.checking:
        change = tr("Change {old} to {new}", old=said, new=points)
        first = await key(tr("Keep {points}", points=points) if said == points else change, None)
        if missed and game.rules.muggins and not found.muggins_called:
            others.append(await key(tr("Muggins for {points}", points=missed), said))
    else:
        pegs = points - missed
        first = await key(tr("Peg {points}", points=pegs) if pegs else tr("Peg nothing"), said)
        if missed and not game.rules.muggins:
            others.append(await key(tr("Peg all {points}", points=points), None))
    return replace(first, side=game.side_of(game.due.seat)), *others


async def _peg_key(
    nav: Navigator, found: _Found, hand: Hand, points: int, label: str, claim: int | None
) -> Key:
    game, then = found.route.game, Close()
    missed = 0 if claim is None else points - claim
    goes_on = game.scores[game.side_of(game.due.seat)] + points - missed < game.rules.target
    muggins = (Open(call(_muggins, found.route, missed)),) * (
        missed > 0 and game.rules.muggins and goes_on
    )
    return await command_key(nav, label, partial(_command, found, hand, claim), (then, muggins))


def _command(found: _Found, hand: Hand, claim: int | None) -> Command:
    route, saved, starter = found.route, found.saved, hand.starter
    assert starter
    due, now = route.game.due, saved.sheet.game
    count = ev.CountCards(due.seat, hand.cards, due.crib, hand.suiting, claim)
    if not route.checking and found.deal.starter in (None, starter):
        events = (count,) if found.deal.starter else (ev.Starter(starter), count)
        return Score(route.game_id, events, Turn.of(route.game))
    still_due = found.at is None and (now.deal.number, now.due) == (route.game.deal.number, due)
    if not (found.at is not None if route.checking else still_due):
        raise IllegalError(tr("That count has changed since this screen was opened."))
    at = len(saved.sheet.entries) if found.at is None else found.at
    return Correct(saved.record, corrections.with_cards(saved.sheet, at, starter, count))


async def _muggins(nav: Navigator, route: routes.Count, missed: int) -> Page:
    found, game = _Found(await nav.app.game(route.game_id), route), route.game
    keys = [
        await correction_key(
            nav,
            found.saved,
            tr("{name}: take {points}", name=name, points=missed),
            partial(
                corrections.inserted, found.saved.sheet, found.at + 1, ev.Muggins(side, missed)
            ),
        )
        for side, name in enumerate(game.side_names)
        if side != game.side_of(game.due.seat) and found.at is not None
    ]
    detail = tr("{name} missed {points}.", name=game.players[game.due.seat], points=missed)
    return question(tr("Muggins!"), [*keys, Key(tr("Let it go"), ())], [detail])
