"""Logic that works on Python's numbers and on a solver's unknowns alike.

So each rule is written once. With unknowns it is a formula to prove, and with numbers it is a value
to compare with the Rust code.
"""

from dataclasses import dataclass
from typing import Any, TypeAlias

import z3

# An `int`, an integer term of z3, or a `Split`; and a `bool` or a formula.
Number: TypeAlias = Any
Truth: TypeAlias = Any


def all_of(*truths: Truth) -> Truth:
    if any(truth is False for truth in truths):
        return False
    unknown = [truth for truth in truths if truth is not True]
    return z3.And(unknown) if len(unknown) > 1 else next(iter(unknown), True)


def negation(truth: Truth) -> Truth:
    return not truth if isinstance(truth, bool) else z3.Not(truth)


def any_of(*truths: Truth) -> Truth:
    return negation(all_of(*map(negation, truths)))


def implies(condition: Truth, consequence: Truth) -> Truth:
    return any_of(negation(condition), consequence)


def pick(condition: Truth, then: Number, otherwise: Number) -> Number:
    if isinstance(condition, bool) or then is otherwise:
        return then if condition is True else otherwise
    if isinstance(then, Split) or isinstance(otherwise, Split):
        one, other = split(then), split(otherwise)
        return Split(pick(condition, one.half, other.half), pick(condition, one.odd, other.odd))
    return z3.If(condition, then, otherwise)


def least(one: Number, other: Number) -> Number:
    return pick(one < other, one, other)


def greatest(one: Number, other: Number) -> Number:
    return pick(one < other, other, one)


def half(number: Number) -> Number:
    """Rounded down."""
    return split(number).half


def is_even(number: Number) -> Truth:
    return negation(split(number).odd)


def twice(number: Number) -> Number:
    return 2 * number if isinstance(number, int) else Split(number, False)


def whole(number: Number) -> Number:
    """As one term, which can be multiplied."""
    return 2 * number.half + pick(number.odd, 1, 0) if isinstance(number, Split) else number


def split(number: Number) -> "Split":
    return number if isinstance(number, Split) else Split(number // 2, number % 2 == 1)


@dataclass(frozen=True, eq=False)
class Split:
    """The number 2 * half + odd. Solvers are slow at parity unless it is a truth of its own.

    `lemmas.py` proves each of these operations.
    """

    half: Number
    odd: Truth

    def __add__(self, number: Number) -> "Split":
        other = split(number)
        carry = pick(all_of(self.odd, other.odd), 1, 0)
        return Split(self.half + other.half + carry, pick(other.odd, negation(self.odd), self.odd))

    def __sub__(self, number: Number) -> "Split":
        other = split(number)
        borrow = pick(all_of(negation(self.odd), other.odd), 1, 0)
        return Split(self.half - other.half - borrow, pick(other.odd, negation(self.odd), self.odd))

    def __lt__(self, number: Number) -> Truth:
        other = split(number)
        gains = all_of(negation(self.odd), other.odd)
        return pick(gains, self.half <= other.half, self.half < other.half)

    def __eq__(self, number: Number) -> Truth:
        other = split(number)
        return all_of(self.half == other.half, self.odd == other.odd)

    def __mod__(self, two: int) -> "Split":
        assert two == 2
        return Split(0, self.odd)

    def __radd__(self, number: Number) -> "Split":
        return split(number) + self

    def __rsub__(self, number: Number) -> "Split":
        return split(number) - self

    def __neg__(self) -> "Split":
        return split(0) - self

    def __gt__(self, number: Number) -> Truth:
        return split(number) < self

    def __le__(self, number: Number) -> Truth:
        return negation(self > number)

    def __ge__(self, number: Number) -> Truth:
        return negation(self < number)

    def __ne__(self, number: Number) -> Truth:
        return negation(self == number)


def unknown_split(name: str) -> Split:
    return Split(z3.Int(f"{name}_half"), z3.Bool(f"{name}_odd"))
