"""What a key does. All of these are values, which the navigator carries out."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec

from pegboard.app.app import Command

P = ParamSpec("P")


@dataclass(frozen=True)
class Route:
    """A screen in another module. `routes` has them all, and says where each one is."""


@dataclass(frozen=True)
class Call:
    """A function that makes a model, with the arguments that are the screen's state."""

    function: Callable[..., Awaitable[Any]]
    args: tuple[Any, ...]


def call(
    function: Callable[Concatenate[Any, P], Awaitable[Any]], *args: P.args, **_: P.kwargs
) -> Call:
    """The navigator is passed in ahead of `args`, which must be positional."""
    return Call(function, args)


@dataclass(frozen=True)
class Do:
    command: Command


@dataclass(frozen=True)
class Open:
    target: Route | Call
    # For a screen with something to type, since the keyboard does not turn.
    upright: bool = False
    # For a call, the module that draws it. A route has its own.
    screen: str = "page"


@dataclass(frozen=True)
class Show:
    """Give a screen a new state: the top one, or the one beneath it."""

    state: Call
    beneath: bool = False


@dataclass(frozen=True)
class Update:
    """Change part of the top screen's one argument, whatever the rest of it is by then."""

    function: Callable[..., Any]
    args: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Run:
    """Work out what to do only when tapped. The target gives an action in place of a model."""

    target: Route | Call


@dataclass(frozen=True)
class Close:
    # Every screen, back to the table or the first screen.
    all: bool = False
    # Or those above the nearest of this kind.
    to: type[Route] | None = None


@dataclass(frozen=True)
class Tell:
    message: str
    problem: bool = False


@dataclass(frozen=True)
class Say:
    """Aloud, if speech is on."""

    words: str


@dataclass(frozen=True)
class KeepDraft:
    """Remember what has been entered, in case its screen is left by mistake."""

    draft: object


Step = Do | Open | Show | Update | Run | Close | Tell | Say | KeepDraft
# Several are done in order, and stop at a refusal.
Action = Step | tuple["Action", ...]


def steps(action: Action) -> list[Step]:
    return [s for part in action for s in steps(part)] if isinstance(action, tuple) else [action]
