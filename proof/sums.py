"""The rule for the moves {a, b, a + b} with 1 <= a < b, as in docs/algorithms.md.

Here b = 2aq + r with 0 <= r < 2a. The losing piles come in *frames* of N = aq + min(a, r). Frame m
has the *phase* e = mN mod a, and the origin m(2N + b) - 2e. From there piles lie in blocks of 2a.
"""

from dataclasses import dataclass
from typing import NamedTuple

from terms import Number, Truth, all_of, any_of, least, pick


class Place(NamedTuple):
    """Place u of block j, from the origin of a frame."""

    j: Number
    u: Number

    def below(self, other: "Place") -> Truth:
        return any_of(self.j < other.j, all_of(self.j == other.j, self.u < other.u))


@dataclass(frozen=True)
class Rule:
    a: Number
    q: Number
    r: Number

    def is_sound(self) -> Truth:
        a, q, r = self.a, self.q, self.r
        return all_of(a >= 1, r >= 0, r < 2 * a, any_of(q >= 1, all_of(q == 0, r > a)))

    def is_phase(self, phase: Number) -> Truth:
        return all_of(phase >= 0, phase < self.a, any_of(self.r < self.a, phase == 0))

    def b(self) -> Number:
        return 2 * self.a * self.q + self.r

    def losses_in_a_frame(self) -> Number:
        return self.a * self.q + least(self.a, self.r)

    def origin(self, frame: Number, phase: Number) -> Number:
        return frame * (2 * self.losses_in_a_frame() + self.b()) - 2 * phase

    def length(self, place: Place) -> Number:
        return 2 * self.a * place.j + place.u

    def has(self, place: Place) -> Truth:
        return all_of(place.u >= 0, place.u < 2 * self.a)

    def plus(self, one: Place, other: Place) -> Place:
        j, u = one.j + other.j, one.u + other.u
        return Place(pick(u < 2 * self.a, j, j + 1), pick(u < 2 * self.a, u, u - 2 * self.a))

    def minus(self, one: Place, other: Place) -> Place:
        j, u = one.j - other.j, one.u - other.u
        return Place(pick(u < 0, j - 1, j), pick(u < 0, u + 2 * self.a, u))

    def takes(self) -> list[Place]:
        a, b = Place(0, self.a), Place(self.q, self.r)
        return [a, b, self.plus(a, b)]

    def end_of_losses(self, phase: Number) -> Place:
        """Its place is the phase of the next frame."""
        u = phase + least(self.a, self.r)
        return Place(pick(u < self.a, self.q, self.q + 1), pick(u < self.a, u, u - self.a))

    def next_origin(self, phase: Number) -> Place:
        return Place(self.end_of_losses(phase).j + self.q, self.r)

    def next_start(self, phase: Number) -> Place:
        """A frame starts at its first loss, which is at the place of its phase."""
        return self.plus(self.next_origin(phase), Place(0, self.end_of_losses(phase).u))

    def phase_before(self, phase: Number) -> Number:
        u = phase - least(self.a, self.r)
        return pick(u < 0, u + self.a, u)

    def loses_in_frame(self, phase: Number, place: Place) -> Truth:
        is_inside = all_of(Place(0, phase - 1).below(place), place.below(self.end_of_losses(phase)))
        return all_of(is_inside, place.u < self.a)

    def losses_before(self, phase: Number, place: Place) -> Number:
        """Those of its frame."""
        index = self.a * place.j + least(place.u, self.a) - phase
        return pick(place.below(self.end_of_losses(phase)), index, self.losses_in_a_frame())

    def loses(self, phase: Number, place: Place) -> Truth:
        """For a place of this frame, the one before or the next. Frames go on below pile 0."""
        before, after = self.phase_before(phase), self.end_of_losses(phase).u
        return any_of(
            self.loses_in_frame(before, self.plus(place, self.next_origin(before))),
            self.loses_in_frame(phase, place),
            self.loses_in_frame(after, self.minus(place, self.next_origin(phase))),
        )

    def surroundings(self, place: Place) -> list[Place]:
        """The pile has the value 0, 1 or 2 if that one is the first of these to lose; else 3."""
        a, b, _ = self.takes()
        return [place, self.minus(place, a), self.plus(place, b)]

    def value(self, phase: Number, place: Place) -> Number:
        zero, one, two = (self.loses(phase, near) for near in self.surroundings(place))
        return pick(zero, 0, pick(one, 1, pick(two, 2, 3)))
