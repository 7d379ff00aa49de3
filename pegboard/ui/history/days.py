"""Choosing a day, or a stretch of days."""

import calendar
import datetime
from functools import partial
from typing import TYPE_CHECKING

import flet as ft

from pegboard.formats.limits import FIRST_YEAR
from pegboard.history.telling import day
from pegboard.ui import kit, theme
from pegboard.ui.questions import Question, ask

if TYPE_CHECKING:
    from pegboard.ui.app import App

_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")


class _Calendar(Question[str]):
    def __init__(self, app: "App", title: str, chosen: str, earliest: str) -> None:
        super().__init__(app, title)
        self._today = datetime.date.today()
        self._chosen, self._earliest = chosen, earliest
        self._month = datetime.date.fromisoformat(chosen).replace(day=1)

    def options(self) -> list[ft.Control]:
        month, size = self._month, self.app.fixed(20, 1.3)
        small = partial(kit.text, size=size * 0.8, expand=True, text_align=ft.TextAlign.CENTER)
        weekdays = kit.row([small(name) for name in _WEEKDAYS], 0)
        blanks, days = calendar.monthrange(month.year, month.month)
        keys: list[ft.Control] = [ft.Container(expand=True) for _ in range(blanks)]
        keys += [self._key(month.replace(day=nth), size) for nth in range(1, days + 1)]
        return [
            self._stepper(str(month.year), "year", 12),
            self._stepper(f"{month:%B}", "month", 1),
            ft.Semantics(exclude_semantics=True, content=weekdays),
            kit.keypad(keys, 7),
        ]

    def _key(self, date: datetime.date, size: float) -> ft.Control:
        text = date.isoformat()
        possible = self._earliest <= text and date <= self._today
        chosen = text == self._chosen
        return kit.pad_key(
            str(date.day),
            partial(self.answer, text) if possible else None,
            size,
            name=day(text),
            look=(theme.ACCENT, theme.ON_ACCENT) if chosen else (theme.BUTTON, theme.ON_BUTTON),
        )

    def _stepper(self, label: str, unit: str, months: int) -> ft.Control:
        size = self.app.fixed(22, 1.3)
        title = kit.text(label, size, bold=True, text_align=ft.TextAlign.CENTER, expand=2)
        back, on = (
            kit.pad_key(sign, partial(self._turn, step), size, name=f"{word} {unit}")
            for sign, word, step in (("←", "Previous", -months), ("→", "Next", months))
        )
        return kit.row([back, title, on], 0)

    def _turn(self, months: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + months, 12)
        turned = datetime.date(max(year, FIRST_YEAR), month + 1, 1)
        self._month = min(turned, self._today.replace(day=1))
        self.refresh()


async def ask_day(app: "App", title: str, chosen: str = "", earliest: str = "") -> str | None:
    """A day that has come, as 2026-03-14."""
    today = datetime.date.today().isoformat()
    return await _Calendar(app, title, min(chosen or today, today), earliest).answered()


async def ask_days(app: "App", since: str, until: str) -> tuple[str, str] | None:
    """The first and last day to show. Either is empty for no limit."""
    today = datetime.date.today()
    year, own = today.year, ("?", "?")
    stretches = {
        ("", ""): "Any date",
        (today.replace(day=1).isoformat(), today.isoformat()): "This month",
        (f"{year}-01-01", f"{year}-12-31"): "This year",
        (f"{year - 1}-01-01", f"{year - 1}-12-31"): "Last year",
        own: "Choose the days",
    }
    stretch = await ask(app, "Which dates?", stretches)
    if stretch != own:
        return stretch
    first = await ask_day(app, "From which day?", since)
    last = first and await ask_day(app, "Up to which day?", max(first, until), first)
    return (first, last) if first and last else None


def days_name(since: str, until: str) -> str:
    if since == until:
        return day(since) if since else "Any date"
    if (since[4:], until) == ("-01-01", f"{since[:4]}-12-31"):
        return since[:4]
    return f"{day(since)} to {day(until)}"
