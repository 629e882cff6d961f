"""Games of your own."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, SupportsIndex, final

from . import _engine
from ._arguments import Progress, limits
from ._results import Result


@final
class Sum:
    """Positions that are played side by side: a move is made in one of them."""

    __slots__ = ("parts",)
    parts: tuple[Hashable, ...]

    def __init__(self, *parts: Hashable) -> None:
        if Sum in map(type, parts):
            parts = tuple(it for part in parts for it in (part if type(part) is Sum else [part]))
        self.parts = parts

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self.parts)

    def __eq__(self, other: object) -> bool:
        return self.parts == other.parts if isinstance(other, Sum) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.parts)

    def __reduce__(self) -> tuple[Any, ...]:
        return Sum, self.parts

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, self.parts))})"


@dataclass(frozen=True, repr=False)
class Analysis(Result):
    """The result of `search`. `winning_moves` are the positions to move to.

    `grundy` is always the value of normal play.
    """

    winner: str
    winning_moves: list[Any] = field(hash=False)
    grundy: int


@dataclass(frozen=True, repr=False)
class Score(Result):
    """`winner` is "A", "B" or "tie". `line` has the position after each move of a best game."""

    winner: str
    margin: int
    line: list[Any] = field(hash=False)
    totals: tuple[int, int]


def search(
    options: Callable[[Any], Iterable[Hashable]],
    start: Hashable,
    *,
    misere: bool = False,
    budget: SupportsIndex | None = None,
    max_memory: SupportsIndex | None = None,
    progress: Progress = None,
) -> Analysis:
    """Solves the game in which a move leads from a position to one of `options(position)`.

    Who cannot move loses, or under `misere` play wins. A position is anything hashable, and an
    option or `start` may be a `Sum`. A game that can return to a position raises `LoopError`.
    """
    return Analysis(*_engine.search(options, start, misere, limits(budget, max_memory, progress)))


def search_score(
    options: Callable[[Any], Iterable[tuple[SupportsIndex, Hashable]]],
    start: Hashable,
    *,
    budget: SupportsIndex | None = None,
    max_memory: SupportsIndex | None = None,
    progress: Progress = None,
) -> Score:
    """As `search`, where each option is `(gain, position)` and the larger total of gains wins."""
    bounds = limits(budget, max_memory, progress)
    shown, winner, line, (a, b) = _engine.search_score(options, start, bounds)
    return Score(shown, winner or "tie", a - b, line, (a, b))
