"""What is proved of the rule for {a, b, a + b}, for all its moves and a pile N of any frame."""

import z3
from claim import Claim, is_the_mex, obeys_the_law
from sums import Place, Rule
from terms import Number, Truth, all_of, any_of, implies, negation, pick

RULE = Rule(*z3.Ints("a q r"))
N, PHASE, IS_FIRST_FRAME = Place(*z3.Ints("j u")), z3.Int("e"), z3.Bool("is_first_frame")
START, ONE = Place(0, PHASE), Place(0, 1)
SOUND = all_of(RULE.is_sound(), RULE.is_phase(PHASE), implies(IS_FIRST_FRAME, PHASE == 0))
IN_FRAME = all_of(SOUND, RULE.has(N), negation(N.below(START)), N.below(RULE.next_start(PHASE)))


def options(rule: Rule) -> list[tuple[Truth, Place]]:
    """Whether each move is legal, and what it leaves."""
    left = (rule.minus(N, take) for take in rule.takes())
    return [(any_of(negation(IS_FIRST_FRAME), place.j >= 0), place) for place in left]


def landmark(rule: Rule) -> tuple[list[Place], list[Place]]:
    """What loses and what wins around N, if it starts a run of a losses after a long gap."""
    a, before = rule.takes()[0], rule.minus(N, ONE)
    return [N, rule.plus(before, a)], [before, rule.minus(before, a)]


def all_moves_are_sound(rule: Rule) -> Claim:
    """The other theorems assume this of a, q and r. Division gives every a and b such a q and r."""
    a, r = rule.a, rule.r
    return Claim(all_of(a >= 1, a < rule.b(), r >= 0, r < 2 * a), rule.is_sound())


def places_stand_for_piles(rule: Rule) -> Claim:
    other, length, a, b = Place(*z3.Ints("k v")), RULE.length, RULE.a, RULE.b()
    total, rest = rule.plus(N, other), rule.minus(N, other)
    takes = zip(rule.takes(), (a, b, a + b), strict=False)
    return Claim(
        all_of(SOUND, RULE.has(N), RULE.has(other)),
        all_of(
            all_of(RULE.has(total), length(total) == length(N) + length(other)),
            all_of(RULE.has(rest), length(rest) == length(N) - length(other)),
            implies(N.below(other), length(N) < length(other)),
            *(all_of(RULE.has(take), length(take) == amount) for take, amount in takes),
        ),
    )


def frames_follow_each_other(rule: Rule) -> Claim:
    """If mN = wa + e, then the next frame has the phase and the origin that the rule gives it."""
    frame, w = z3.Ints("m w")
    (runs, after), a, losses = rule.end_of_losses(PHASE), RULE.a, RULE.losses_in_a_frame()
    step = RULE.origin(frame + 1, after) - RULE.origin(frame, PHASE)
    return Claim(
        SOUND,
        all_of(
            all_of(RULE.is_phase(after), w * a + PHASE + losses == (w + runs) * a + after),
            rule.phase_before(after) == PHASE,
            RULE.is_phase(0),
            step == RULE.length(rule.next_origin(PHASE)),
            START.below(rule.end_of_losses(PHASE)),
            rule.end_of_losses(PHASE).below(rule.next_start(PHASE)),
        ),
    )


def three_frames_are_enough(rule: Rule) -> Claim:
    """Every pile that the theorems below look at lies in one that `Rule.loses` describes."""
    before, after = rule.phase_before(PHASE), rule.end_of_losses(PHASE).u
    first = rule.minus(Place(0, before), rule.next_origin(before))
    end = rule.plus(rule.next_origin(PHASE), rule.next_start(after))
    centres = [N, *(place for _, place in options(rule))]
    places = [near for it in centres for near in rule.surroundings(it)]
    places += [near for side in landmark(rule) for near in side]
    return Claim(
        IN_FRAME, all_of(*(all_of(negation(it.below(first)), it.below(end)) for it in places))
    )


def outcomes_obey_the_law(rule: Rule) -> Claim:
    left = [(is_legal, rule.loses(PHASE, place)) for is_legal, place in options(rule)]
    return Claim(IN_FRAME, obeys_the_law(rule.loses(PHASE, N), left))


def values_are_the_mex(rule: Rule) -> Claim:
    left = [(is_legal, rule.value(PHASE, place)) for is_legal, place in options(rule)]
    return Claim(IN_FRAME, is_the_mex(rule.value(PHASE, N), left))


def the_count_grows_at_each_loss(rule: Rule) -> Claim:
    def count(place: Place) -> Number:
        return rule.losses_before(PHASE, place)

    def grows_to(place: Place) -> Truth:
        return count(place) - count(N) == pick(rule.loses(PHASE, N), 1, 0)

    return Claim(
        IN_FRAME,
        all_of(
            count(START) == 0,
            pick(N.u + 1 < 2 * RULE.a, grows_to(Place(N.j, N.u + 1)), grows_to(Place(N.j + 1, 0))),
            count(rule.next_start(PHASE)) == RULE.losses_in_a_frame(),
        ),
    )


def the_period_is_the_least(rule: Rule) -> Claim:
    """The starts of the frames of phase 0, and no other piles, have the landmark's surroundings."""
    losses, wins = ([rule.loses(PHASE, it) for it in side] for side in landmark(rule))
    return Claim(
        IN_FRAME,
        all_of(*losses, *map(negation, wins)) == all_of(PHASE == 0, N.j == 0, N.u == 0),
    )
