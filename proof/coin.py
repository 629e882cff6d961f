"""The rule for the moves {1, x, y} with 1 <= x <= y, as in docs/algorithms.md.

Here y = a(x+1) + r with 0 <= r <= x. A block of the grid has x + 1 piles.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

from grid import ONE, ZERO, Grid, Point, either
from terms import (
    Number,
    Truth,
    all_of,
    any_of,
    greatest,
    half,
    is_even,
    least,
    negation,
    pick,
    twice,
    whole,
)

ROWS = range(1, 10)


class Moves(NamedTuple):
    x: Number
    a: Number
    r: Number

    def y(self) -> Number:
        return self.a * whole(self.x + 1) + whole(self.r)

    def g(self) -> Number:
        return half(self.x - self.r - 2)

    def are_sound(self) -> Truth:
        x, a, r = self
        return all_of(x >= 1, r >= 0, r <= x, any_of(a >= 1, all_of(a == 0, r == x)))

    def are_in(self, row: int) -> Truth:
        """Whether `row` is the first of the table that fits."""
        x, a, r = self
        fits = [
            all_of(negation(is_even(x)), negation(is_even(r))),
            all_of(negation(is_even(x)), is_even(r)),
            any_of(r == 1, r == x),
            all_of(a == 1, r == 0),
            r == x - 2,
            negation(is_even(r)),
            a > self.g(),
            a == self.g(),
            a < self.g(),
        ]
        return all_of(self.are_sound(), fits[row - 1], *map(negation, fits[: row - 1]))


class Block(NamedTuple):
    """The losing places of a block: the odd ones up to `last_odd`, and then some even ones."""

    last_odd: Number
    first_even: Number
    last_even: Number

    def last_loss(self, u: Number) -> Number:
        """At or before place `u`; negative if there is none."""
        even, odd = least(u - u % 2, self.last_even), least(u - 1 + u % 2, self.last_odd)
        return pick(even >= self.first_even, even, odd)

    def losses_before(self, u: Number) -> Number:
        evens = half(least(u - 1, self.last_even) - self.first_even) + 1
        return greatest(evens, 0) + greatest(half(least(u, self.last_odd + 1)), 0)


class Rule(ABC):
    """One row of the table. Its lengths are points of its grid."""

    grid: Grid
    preperiod: Point
    value_preperiod: Point
    period: Point
    # A multiple of the period that is longer than y.
    lap: Point

    def __init__(self, row: int, moves: Moves) -> None:
        self.row, self.moves = row, moves
        self.x, self.y = Point(0, 0, moves.x), Point(0, moves.a, moves.r)
        self.takes = [ONE, self.x, self.y]

    # These describe the piles up to the end of the first lap.

    @abstractmethod
    def block(self, i: Number, j: Number) -> Block: ...

    @abstractmethod
    def losses_before_block(self, i: Number, j: Number) -> Number:
        """In its row."""

    @abstractmethod
    def twice_losses_before_row(self, i: Number) -> Number: ...

    def is_exception(self, point: Point) -> Truth:
        return False

    def twice_losses_before(self, point: Point) -> Number:
        i, j, u = point
        in_row = self.losses_before_block(i, j) + self.block(i, j).losses_before(u)
        return self.twice_losses_before_row(i) + 2 * in_row

    def distance(self, point: Point, blocks: int = 2) -> Number:
        """Down to the nearest losing pile, which lies in one of so many blocks."""
        i, j, u = point
        loss = self.block(i, j).last_loss(u)
        if blocks == 1:
            return u - loss
        before = self.distance(self.grid.before_block(i, j), blocks - 1)
        return pick(loss >= 0, u - loss, u + 1 + before)

    # These describe the piles up to the end of the second lap. Later laps repeat the first too.

    def folded(self, point: Point, start: Point) -> Point:
        earlier = self.grid.minus(point, self.lap)
        return either(earlier.below(start), point, earlier)

    def loses(self, point: Point) -> Truth:
        i, j, u = self.folded(point, self.preperiod)
        return self.block(i, j).last_loss(u) == u

    def value(self, point: Point) -> Number:
        point = self.folded(point, self.value_preperiod)
        distance = self.distance(point)
        return pick(self.is_exception(point), 3, pick(distance < 2, distance, 2 + distance % 2))


class Steady(Rule):
    """Rows 1 to 6: the base runs up to some pile, again and again. A row of the grid is a lap."""

    def __init__(self, row: int, moves: Moves) -> None:
        super().__init__(row, moves)
        x, a, r = moves
        last, end = {
            1: (a, r),  # y + 1
            2: (pick(r == 0, a, a + 1), pick(r == 0, x - 1, r - 2)),  # x + y
            3: (a, x),  # (a+1)(x+1)
            4: (1, x - 2),  # 2x
            5: (a, r),  # y + 1
            6: (a + 1, r - 2),  # x + y
        }[row]
        self.grid = Grid(x + 1, last, end)
        self.preperiod = self.value_preperiod = ZERO
        self.lap = Point(1, 0, 0)
        self.period = {1: self.grid.plus(ONE, ONE), 3: self.grid.plus(self.x, ONE)}.get(
            row, self.lap
        )
        # The last place of block a that may lose.
        self.cut = x - 1 if row in (3, 6) else r - 1

    def block(self, i: Number, j: Number) -> Block:
        x, a, _ = self.moves
        last = pick(j < a, x - 1, pick(j == a, self.cut, -1))
        return Block(-1, 0, last - last % 2)

    def losses_before_block(self, i: Number, j: Number) -> Number:
        x, a, _ = self.moves
        whole = half(x + 1)
        return pick(j <= a, j * whole, a * whole + half(self.cut + 2))

    def twice_losses_before_row(self, i: Number) -> Number:
        return pick(i == 0, 0, 2 * self.losses_before_block(0, self.moves.a + 1))


class Front(Rule):
    """Rows 7 to 9: a front shortens one more run in each row of y + 1 piles, until it stops."""

    def __init__(self, row: int, moves: Moves) -> None:
        super().__init__(row, moves)
        x, a, r = moves
        self.g = moves.g()
        self.grid = Grid(x + 1, a, r)
        stop = self.g if row == 7 else a
        self.preperiod = Point(stop, stop - 1, 0)
        self.value_preperiod = self.grid.plus(
            self.preperiod, either(x == 4, self.grid.plus(self.x, ONE), ONE)
        )
        self.lap = Point(1, 0, 0) if row == 7 else self.grid.plus(self.x, self.y)
        self.period = Point(0, 0, x - 1) if row == 8 else self.lap

    def block(self, i: Number, j: Number) -> Block:
        x, a, r = self.moves
        shift = twice(self.g - j)
        spills = all_of(j + 3 <= i, shift > 2)
        return Block(
            last_odd=pick(j + 2 <= i, shift - 3, -1),
            first_even=pick(j < i, greatest(shift, 0), 0),
            last_even=pick(all_of(i == 0, j == a), r - 2, pick(spills, x, x - 2)),
        )

    def losses_before_block(self, i: Number, j: Number) -> Number:
        settled = pick(all_of(i >= 2, least(i - 2, self.g - 1) < j), 1, 0)
        front = pick(all_of(i > 0, i <= j), greatest(self.g - i + 1, 0), 0)
        return j * half(self.moves.x) - settled - front

    def twice_losses_before_row(self, i: Number) -> Number:
        in_row_1 = half(self.moves.x) * (self.moves.a + 1) - 2 * self.g
        growth = pick(i > 3, (i - 2) * (i - 3), 0)
        return pick(i == 0, 0, 2 * (i * in_row_1 + self.g - 1) + growth)

    def is_exception(self, point: Point) -> Truth:
        """Pile x + y + 1."""
        return all_of(self.moves.r == 0, point.same(Point(1, 0, self.moves.x)))


def rule(row: int, moves: Moves) -> Rule:
    return Steady(row, moves) if row <= 6 else Front(row, moves)
