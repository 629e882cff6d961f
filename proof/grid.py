"""Coordinates in which a move is a linear step.

The piles lie in rows, and a row is cut into blocks of `width` piles. Its last block has the number
`last`, and only the places 0 to `end`. The point (i, j, u) is place u of block j of row i.

    width = 5, last = 2, end = 1     i = 0     0  1  2  3  4 |  5  6  7  8  9 | 10 11
                                     i = 1    12 13 14 15 16 | 17 18 19 20 21 | 22 23

Adding points is then adding with carries, and needs no product. `lemmas.py` proves that it is
adding their piles.
"""

from dataclasses import dataclass
from typing import NamedTuple

from terms import Number, Truth, all_of, any_of, pick, whole


class Point(NamedTuple):
    i: Number
    j: Number
    u: Number

    def shifted(self, condition: Truth, i: Number, j: Number, u: Number) -> "Point":
        steps = zip(self, (i, j, u), strict=True)
        return Point(*(pick(condition, own + step, own) for own, step in steps))

    def below(self, other: "Point") -> Truth:
        in_row = any_of(self.j < other.j, all_of(self.j == other.j, self.u < other.u))
        return any_of(self.i < other.i, all_of(self.i == other.i, in_row))

    def same(self, other: "Point") -> Truth:
        return all_of(self.i == other.i, self.j == other.j, self.u == other.u)


ZERO, ONE = Point(0, 0, 0), Point(0, 0, 1)


def either(condition: Truth, then: Point, otherwise: Point) -> Point:
    return Point(*(pick(condition, *pair) for pair in zip(then, otherwise, strict=True)))


@dataclass(frozen=True)
class Grid:
    width: Number
    last: Number
    end: Number

    def is_sound(self) -> Truth:
        return all_of(self.last >= 0, self.end >= 0, self.end < self.width)

    def row_length(self) -> Number:
        return self.last * whole(self.width) + whole(self.end) + 1

    def pile(self, point: Point) -> Number:
        return point.i * self.row_length() + point.j * whole(self.width) + whole(point.u)

    def point(self, pile: int) -> Point:
        i, column = divmod(pile, self.row_length())
        return Point(i, *divmod(column, self.width))

    def block_end(self, j: Number) -> Number:
        return pick(j == self.last, self.end, self.width - 1)

    def has(self, point: Point) -> Truth:
        """A point of a negative row is a negative pile."""
        _, j, u = point
        return all_of(j >= 0, j <= self.last, u >= 0, u <= self.block_end(j))

    def before_block(self, i: Number, j: Number) -> Point:
        return either(j == 0, Point(i - 1, self.last, self.end), Point(i, j - 1, self.width - 1))

    def carried(self, point: Point) -> Point:
        return point.shifted(point.u >= self.width, 0, 1, -self.width)

    def borrowed(self, point: Point) -> Point:
        return point.shifted(point.u < 0, 0, -1, self.width)

    def plus(self, one: Point, other: Point) -> Point:
        i, j, u = total = self.carried(Point(one.i + other.i, one.j + other.j, one.u + other.u))
        is_past_row = Point(i, self.last, self.end).below(Point(i, j, u))
        return self.borrowed(total.shifted(is_past_row, 1, -self.last, -self.end - 1))

    def minus(self, one: Point, other: Point) -> Point:
        rest = self.borrowed(Point(one.i - other.i, one.j - other.j, one.u - other.u))
        return self.carried(rest.shifted(rest.j < 0, -1, self.last, self.end + 1))
