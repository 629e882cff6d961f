"""What is proved of each row of the coin game's rule, for all its moves and any pile N."""

import z3
from claim import Claim, is_the_mex, obeys_the_law
from coin import ROWS, Moves, Rule
from grid import ONE, ZERO, Point
from terms import Number, Truth, all_of, any_of, half, least, negation, pick, unknown_split, whole

MOVES = Moves(unknown_split("x"), z3.Int("a"), unknown_split("r"))
N = Point(z3.Int("i"), z3.Int("j"), unknown_split("u"))


def all_moves_are_sound() -> Claim:
    """The other theorems assume this of x, a and r, which division gives for every x and y."""
    x, r = whole(MOVES.x), whole(MOVES.r)
    return Claim(all_of(x >= 1, x <= MOVES.y(), r >= 0, r <= x), MOVES.are_sound())


def the_rows_cover_all_moves(rows: range = ROWS) -> Claim:
    return Claim(MOVES.are_sound(), any_of(*map(MOVES.are_in, rows)))


def between(rule: Rule, first: Point, end: Point) -> Truth:
    """The moves are of the rule's row, and N is a pile from `first` up to just before `end`."""
    return all_of(MOVES.are_in(rule.row), rule.grid.has(N), negation(N.below(first)), N.below(end))


def in_two_laps(rule: Rule, start: Point) -> Truth:
    """Rows 8 and 9 differ only in the period, which the laws do not use: one proof serves both."""
    rows = (8, 9) if rule.row >= 8 else (rule.row,)
    is_inside = all_of(rule.grid.has(N), N.i >= 0, N.below(laps_from(rule, start, 2)))
    return all_of(any_of(*map(MOVES.are_in, rows)), is_inside)


def laps_from(rule: Rule, start: Point, laps: int) -> Point:
    return start if laps == 0 else rule.grid.plus(laps_from(rule, start, laps - 1), rule.lap)


def options(rule: Rule) -> list[Point]:
    return [rule.grid.minus(N, take) for take in rule.takes]


def its_points_are_sound(rule: Rule) -> Claim:
    """What the lemmas ask of the points that the other theorems add and compare."""
    lengths = [rule.preperiod, rule.value_preperiod, rule.period, rule.lap, *rule.takes]
    return Claim(
        MOVES.are_in(rule.row),
        all_of(
            rule.grid.is_sound(),
            *(all_of(rule.grid.has(length), length.i >= 0) for length in lengths),
            rule.y.below(rule.lap),
            ZERO.below(rule.period),
            negation(rule.lap.below(rule.period)),
        ),
    )


def its_lengths_are_those_of_the_table(rule: Rule) -> Claim:
    (x, a, r), y, pile = map(whole, MOVES), MOVES.y(), rule.grid.pile
    period = [2, x + y, x + 1, 2 * x, y + 1, x + y, y + 1, x - 1, x + y][rule.row - 1]
    is_late = rule.row >= 7
    preperiod = least(a, MOVES.g()) * (x + y + 2) - x - 1 if is_late else 0
    later = pick(all_of(x == 4, r == 0), 5, 1) if is_late else 0
    periods_in_a_lap = {1: a * half(MOVES.x + 1) + half(MOVES.r + 1), 3: a + 1, 8: a + 2}.get(
        rule.row, 1
    )
    return Claim(
        MOVES.are_in(rule.row),
        all_of(
            *(pile(take) == amount for take, amount in zip(rule.takes, (1, x, y), strict=False)),
            pile(rule.period) == period,
            pile(rule.lap) == periods_in_a_lap * period,
            pile(rule.preperiod) == preperiod,
            pile(rule.value_preperiod) == preperiod + later,
        ),
    )


def outcomes_obey_the_law(rule: Rule) -> Claim:
    left = [(option.i >= 0, rule.loses(option)) for option in options(rule)]
    return Claim(in_two_laps(rule, rule.preperiod), obeys_the_law(rule.loses(N), left))


def values_are_the_mex(rule: Rule) -> Claim:
    left = [(option.i >= 0, rule.value(option)) for option in options(rule)]
    return Claim(
        in_two_laps(rule, rule.value_preperiod),
        is_the_mex(rule.value(N), left),
    )


# The count is stated up to the end of the first lap; later laps are counted whole.


def the_count_grows_at_each_loss(rule: Rule) -> Claim:
    block = rule.block(N.i, N.j)
    growth = block.losses_before(N.u + 1) - block.losses_before(N.u)
    return Claim(
        between(rule, ZERO, laps_from(rule, rule.preperiod, 1)),
        all_of(block.losses_before(0) == 0, growth == pick(rule.loses(N), 1, 0)),
    )


def up_to_the_end_of_its_block(rule: Rule) -> Number:
    """The losses of the row of N."""
    in_block = rule.block(N.i, N.j).losses_before(rule.grid.block_end(N.j) + 1)
    return rule.losses_before_block(N.i, N.j) + in_block


def the_count_adds_up_the_blocks(rule: Rule) -> Claim:
    in_lap = between(rule, ZERO, laps_from(rule, rule.preperiod, 1))
    return Claim(
        all_of(in_lap, N.j < rule.grid.last, N.u == rule.grid.block_end(N.j)),
        all_of(
            rule.losses_before_block(N.i, 0) == 0,
            rule.losses_before_block(N.i, N.j + 1) == up_to_the_end_of_its_block(rule),
        ),
    )


def the_count_adds_up_the_rows(rule: Rule) -> Claim:
    in_lap, before = (
        between(rule, ZERO, laps_from(rule, rule.preperiod, 1)),
        rule.twice_losses_before_row,
    )
    return Claim(
        all_of(in_lap, N.j == rule.grid.last, N.u == rule.grid.end),
        all_of(
            before(0) == 0,
            rule.losses_before_block(N.i + 1, 0) == 0,
            before(N.i + 1) == before(N.i) + 2 * up_to_the_end_of_its_block(rule),
        ),
    )


def outcomes_have_the_period(rule: Rule) -> Claim:
    return Claim(
        between(rule, rule.preperiod, laps_from(rule, rule.preperiod, 1)),
        rule.loses(N) == rule.loses(rule.grid.plus(N, rule.period)),
    )


def values_have_the_period(rule: Rule) -> Claim:
    return Claim(
        between(rule, rule.value_preperiod, laps_from(rule, rule.value_preperiod, 1)),
        rule.value(N) == rule.value(rule.grid.plus(N, rule.period)),
    )


def the_preperiods_are_the_least(rule: Rule) -> Claim:
    """The pile just before each differs from the one a period later. It is said of rows 7 to 9."""
    outcome, value = (rule.grid.minus(it, ONE) for it in (rule.preperiod, rule.value_preperiod))
    return Claim(
        MOVES.are_in(rule.row),
        all_of(
            outcome.i >= 0,
            value.i >= 0,
            rule.loses(outcome) != rule.loses(rule.grid.plus(outcome, rule.period)),
            rule.value(value) != rule.value(rule.grid.plus(value, rule.period)),
        ),
    )


def landmark(rule: Rule) -> tuple[Point, list[Point], list[Point]]:
    """A pile of the first period, and how far above it lie some losses and some wins."""
    (x, a, _), plus, minus = MOVES, rule.grid.plus, rule.grid.minus
    two = plus(ONE, ONE)
    three, run_end = plus(two, ONE), Point(0, 0, x - 2)
    period_end = minus(plus(rule.preperiod, rule.period), ONE)
    return {
        1: (ZERO, [ZERO], []),
        # The end of the only run.
        2: (minus(rule.y, two), [ZERO], [two]),
        3: (run_end, [ZERO], [two]),
        4: (run_end, [ZERO], [two]),
        8: (period_end, [ZERO], [two]),
        # The end of the last base run, which the shorter run after it lacks.
        5: (Point(0, a - 1, x - 2), [ZERO], [plus(rule.x, ONE)]),
        # The start of the only gap that is longer than the others.
        6: (Point(0, a, x - 2), [ZERO], [two, three]),
        9: (period_end, [ZERO], [two, three]),
        # The start of the only base run that a short run follows.
        7: (Point(MOVES.g(), a - 1, 0), [ZERO, run_end], [minus(plus(rule.x, rule.x), ONE)]),
    }[rule.row]


def the_period_is_the_least(rule: Rule) -> Claim:
    """One pile of a period, and no other, has the surroundings of the landmark."""
    (mark, losses, wins), grid = landmark(rule), rule.grid
    end = grid.plus(rule.preperiod, rule.period)
    looks_like_it = all_of(
        *(rule.loses(grid.plus(N, offset)) for offset in losses),
        *(negation(rule.loses(grid.plus(N, offset))) for offset in wins),
    )
    are_near = (
        all_of(grid.has(it), it.i >= 0, negation(rule.lap.below(it))) for it in losses + wins
    )
    is_inside = all_of(grid.has(mark), negation(mark.below(rule.preperiod)), mark.below(end))
    return Claim(
        between(rule, rule.preperiod, end),
        all_of(is_inside, *are_near, looks_like_it == N.same(mark)),
    )
