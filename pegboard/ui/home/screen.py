"""The first screen. It comes filled in as the last game was, so the next is one tap away."""

from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.history.matches import Standing, match_name
from pegboard.history.players import Player
from pegboard.history.summary import Summary
from pegboard.rules.options import clean_name, name_key, side_count
from pegboard.rules.telling import score_line
from pegboard.table.open_matches import open_match
from pegboard.ui import kit, places, theme
from pegboard.ui.home.options import OptionsScreen
from pegboard.ui.home.setup import FIRST_NAMES, Setup
from pegboard.ui.install import home_notices
from pegboard.ui.players.choosing import name_field
from pegboard.ui.questions import ask, confirm
from pegboard.ui.screen import Screen
from pegboard.ui.table.captions import short_names

if TYPE_CHECKING:
    from pegboard.ui.app import App

_RECENT_GAMES = 10


class HomeScreen(Screen):
    title = "Pegboard"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._setup = Setup()
        self._last: Summary | None = None
        self._unfinished: Summary | None = None
        self._standing: Standing | None = None
        self._known: list[Player] = []

    async def load(self) -> None:
        table = self.app.table
        recent = await table.archive.summaries(limit=_RECENT_GAMES)
        last = next((game for game in recent if not game.wooden), recent[0] if recent else None)
        # Coming back from another screen must not wipe what has been chosen.
        if last and (self._last is None or last.players != self._last.players):
            self._setup = Setup.following(last)
        self._last = last
        waiting = [game for game in recent if game.winner is None and not game.abandoned]
        if table.sitting and table.sitting.game.winner is None:
            waiting.insert(0, table.sitting.summary)
        self._unfinished = waiting[0] if waiting else None
        self._standing = (
            await table.standing(last.match, last.players) if last and last.match else None
        )
        self._known = (await table.archive.roster()).players

    def body(self) -> list[ft.Control]:
        app, setup = self.app, self._setup
        dealers = dict(enumerate(short_names(setup.players)))
        boxes = "Letters that Pegboard cannot draw show as boxes. The name is kept as you typed it."
        options = partial(app.open, OptionsScreen(app, setup))
        partners = "Players 1 and 3 are partners, against 2 and 4. Seats go clockwise."
        return [
            kit.column([*self._trouble(), *home_notices(app), *self._under_way()]),
            kit.heading("New game"),
            kit.column([self._player(seat, name) for seat, name in self._seats], 12),
            kit.note(boxes, visible=app.page.web and not theme.can_draw("".join(setup.names))),
            kit.note(partners, visible=len(setup.names) == 4),
            kit.choice("First deal", dealers, setup.first_dealer, self._deal_first),
            kit.item("Game options", options, setup.in_brief, name="Game options"),
            ft.Divider(color=theme.RULE),
            *(
                kit.item(title, partial(place, app), detail, name=title)
                for title, detail, place in (
                    ("Calculator", app.say("Count any hand or crib"), places.calculator),
                    ("History", "Games, players, statistics and backups", places.history),
                    ("What should I have thrown?", "", places.discards),
                    ("How to play", "", places.guide),
                    ("Settings", "", places.settings),
                    ("Put it on a phone", "", places.install),
                )
            ),
        ]

    def footer(self) -> list[ft.Control]:
        return [kit.button("Start game", self._start, "primary")]

    def header(self) -> ft.Control:
        if self is not self.app.root:
            return super().header()
        size = self.app.fixed(30, most=1.2)
        pegs = ft.Text(
            spans=[
                ft.TextSpan(f"{side.sign} ", ft.TextStyle(color=ink))
                for side, ink in zip(theme.SIDES[:2], theme.SIDE_INKS, strict=False)
            ],
            size=size * 0.7,
            semantics_label="",
        )
        return kit.row([kit.heading(self.title, size), pegs])

    @property
    def _seats(self) -> list[tuple[int, str]]:
        return list(enumerate(self._setup.names))

    def _trouble(self) -> list[ft.Control]:
        trouble = self.app.table.trouble
        return [kit.panel(kit.text(trouble, bold=True))] if trouble else []

    def _under_way(self) -> list[ft.Control]:
        if game := self._unfinished:
            return [
                kit.panel(
                    kit.heading("Unfinished game"),
                    kit.text(score_line(game.side_names, game.scores)),
                    kit.button("Resume game", partial(self._resume, game), "primary"),
                    kit.button("Abandon game", partial(self._abandon, game)),
                )
            ]
        last, standing = self._last, self._standing
        if last and standing and standing.winner is None and any(standing.wins):
            return [
                kit.panel(
                    kit.heading(match_name(standing.match)),
                    kit.text(score_line(last.side_names, standing.score)),
                    kit.button("Play the next game", partial(self._play_on, last), "primary"),
                )
            ]
        return []

    def _player(self, seat: int, name: str) -> ft.Control:
        side = seat % side_count(self._setup.names)
        sign = kit.text(
            theme.SIDES[side].sign,
            self.app.fixed(26),
            color=theme.SIDE_INKS[side],
            semantics_label="",
            width=26,
        )
        field = name_field(
            self.app,
            seat,
            name,
            self._known,
            partial(self._name, seat),
            partial(self._pick, seat),
            hint_text=FIRST_NAMES[seat],
            on_focus=kit.handler(partial(self._make_room, seat)),
        )
        return kit.row([sign, ft.Container(field, expand=True)], 8)

    def _name(self, seat: int, name: str) -> None:
        self._setup.names[seat] = name
        self.refresh()

    def _make_room(self, seat: int) -> None:
        """Or the first name typed would come out as "RedMargaret"."""
        if self._setup.names[seat] == FIRST_NAMES[seat]:
            self._name(seat, "")

    def _pick(self, seat: int, chosen: str) -> None:
        """Someone already seated changes places."""
        names = self._setup.names
        for other, name in self._seats:
            if name_key(name) == name_key(chosen):
                names[other] = names[seat]
        self._name(seat, chosen)

    def _deal_first(self, seat: int) -> None:
        self._setup.first_dealer = seat
        self.refresh()

    async def _start(self) -> None:
        if self.app.bounces.off_the_table(self):
            return
        setup = self._setup
        names = [clean_name(name) for name in setup.players]
        if not await self._may_leave_the_game():
            return
        dealer, match = setup.first_dealer, setup.new_match()
        if match and (under_way := await open_match(self.app.table.archive, names, match)):
            last, standing = under_way
            labels = {True: "Carry it on", False: "Begin a new match"}
            score = f"{match_name(match)}: {score_line(last.side_names, standing.score)}"
            carry_on = await ask(self.app, "You have a match under way", labels, score)
            if carry_on is None:
                return
            if carry_on:
                # Sides keep their seats throughout a match.
                dealer = [*map(name_key, last.players)].index(name_key(names[dealer]))
                names, match = list(last.players), standing.match
        await self.app.table.start(names, dealer, setup.rules, match)
        self.app.go_to_root()

    async def _may_leave_the_game(self) -> bool:
        sitting = self.app.table.sitting
        if not (sitting and sitting.record.events and sitting.game.winner is None):
            return True
        score = score_line(sitting.game.side_names, sitting.game.scores)
        detail = f"{score}.\nIt stays in the history, where it can be resumed."
        return await confirm(self.app, "Leave the game on the table?", detail, "Start a new game")

    async def _play_on(self, last: Summary) -> None:
        if not self.app.bounces.off_the_table(self):
            await self.app.table.play_again(last)
            self.app.go_to_root()

    async def _resume(self, game: Summary) -> None:
        if not self.app.bounces.off_the_table(self):
            await self.app.table.resume(game.id)
            self.app.go_to_root()

    async def _abandon(self, game: Summary) -> None:
        detail = "It stays in the history, where it can be resumed, and counts in no result."
        if await confirm(self.app, "Abandon this game?", detail, "Abandon it", danger=True):
            await self.app.table.put_away(game.id)
            self.app.go_to_root()
            await self.reload()
