"""The change of coordinates: that points stand for piles, and split numbers for numbers."""

import z3
from claim import Claim
from grid import ONE, Grid, Point
from terms import Truth, all_of, any_of, half, is_even, pick, twice, unknown_split, whole

GRID = Grid(*z3.Ints("width last end"))
P, Q = Point(*z3.Ints("i j u")), Point(*z3.Ints("k l v"))


def split_numbers_are_numbers() -> Claim:
    s, t, truth = unknown_split("s"), unknown_split("t"), z3.Bool("truth")
    m, n = whole(s), whole(t)
    return Claim(
        z3.BoolVal(True),
        all_of(
            *(whole(it) == want for it, want in [(s + t, m + n), (s - t, m - n), (-s, -m)]),
            *(whole(it) == want for it, want in [(3 + s, 3 + m), (-3 - s, -3 - m), (s % 2, m % 2)]),
            *(it == want for it, want in [(s < t, m < n), (s <= t, m <= n), (s == t, m == n)]),
            *(it == want for it, want in [(s > t, m > n), (s >= t, m >= n), (s != t, m != n)]),
            whole(pick(truth, s, t)) == z3.If(truth, m, n),
            half(s) == m / 2,
            is_even(s) == (m % 2 == 0),
            whole(twice(m)) == 2 * m,
        ),
    )


def every_pile_has_a_point(grid: Grid = GRID) -> Claim:
    """Divide it by the length of a row, and the rest by the width of a block."""
    pile, column = z3.Ints("pile column")
    divisions = all_of(
        pile == P.i * GRID.row_length() + column,
        all_of(column >= 0, column < GRID.row_length()),
        column == P.j * GRID.width + P.u,
        all_of(P.u >= 0, P.u < GRID.width),
    )
    return Claim(all_of(GRID.is_sound(), divisions), all_of(grid.has(P), grid.pile(P) == pile))


def a_point_lies_within_its_row(grid: Grid = GRID) -> Claim:
    """So a pile is negative exactly where its row is, and a later row has larger piles."""
    column = grid.pile(Point(0, P.j, P.u))
    return Claim(
        all_of(GRID.is_sound(), GRID.has(P)), all_of(column >= 0, column < GRID.row_length())
    )


def a_later_point_of_a_row_is_a_larger_pile(grid: Grid = GRID) -> Claim:
    """So no pile has two points."""
    p, q = Point(0, P.j, P.u), Point(0, Q.j, Q.u)
    return Claim(
        all_of(GRID.is_sound(), GRID.has(p), GRID.has(q), p.below(q)), grid.pile(p) < grid.pile(q)
    )


def carries(grid: Grid, point: Point) -> list[Point]:
    """`point` with a row traded for its blocks, and a block for its places, or not."""
    return [
        Point(
            point.i + rows,
            point.j - rows * grid.last + blocks,
            point.u - rows * (grid.end + 1) - blocks * grid.width,
        )
        for rows in (-1, 0, 1)
        for blocks in (-1, 0, 1)
    ]


def a_carry_keeps_the_pile(grid: Grid = GRID) -> Claim:
    return Claim(
        GRID.is_sound(), all_of(*(GRID.pile(it) == GRID.pile(P) for it in carries(grid, P)))
    )


def points_add_and_subtract_with_carries(grid: Grid = GRID) -> Claim:
    """The pile is linear in i, j and u, so by the lemma above the piles add and subtract too."""

    def is_right(result: Point, sign: int) -> Truth:
        plain = Point(*(p + sign * q for p, q in zip(P, Q, strict=True)))
        return all_of(GRID.has(result), any_of(*map(result.same, carries(GRID, plain))))

    return Claim(
        all_of(GRID.is_sound(), GRID.has(P), GRID.has(Q)),
        all_of(is_right(grid.plus(P, Q), 1), is_right(grid.minus(P, Q), -1)),
    )


def the_point_before_a_block_is_one_less(grid: Grid = GRID) -> Claim:
    start = Point(P.i, P.j, 0)
    return Claim(
        all_of(GRID.is_sound(), GRID.has(P), GRID.has(ONE)),
        grid.before_block(P.i, P.j).same(GRID.minus(start, ONE)),
    )
