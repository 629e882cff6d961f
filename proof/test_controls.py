"""A check that cannot fail proves nothing. Both solvers must refute each spoilt theorem."""

import dataclasses

import coin
import coin_theorems as of_coins
import lemmas
import pytest
import sum_theorems as of_sums
import sums
from claim import SOLVERS
from grid import ONE, ZERO


def assert_refuted(claim):
    text = claim.counterexample()
    assert {name: ask(text) for name, ask in SOLVERS.items()} == dict.fromkeys(SOLVERS, "sat")


def without_move(index):
    return lambda rule: rule.takes.pop(index)


def longer(length):
    return lambda rule: setattr(rule, length, rule.grid.plus(getattr(rule, length), ONE))


def changed(method, change):
    def spoil(rule):
        right = getattr(rule, method)
        setattr(rule, method, lambda *arguments: change(right(*arguments), *arguments))

    return spoil


def shifted(bound):
    return changed("block", lambda it, *_: it._replace(**{bound: getattr(it, bound) + 2}))


COIN_CONTROLS = [
    *((of_coins.outcomes_obey_the_law, row, without_move(0)) for row in coin.ROWS),
    (of_coins.outcomes_obey_the_law, 7, without_move(1)),
    (of_coins.outcomes_obey_the_law, 7, without_move(2)),
    (of_coins.outcomes_obey_the_law, 7, shifted("last_odd")),
    (of_coins.outcomes_obey_the_law, 8, shifted("first_even")),
    (of_coins.outcomes_obey_the_law, 9, longer("lap")),
    (of_coins.values_are_the_mex, 6, without_move(2)),
    (of_coins.values_are_the_mex, 7, changed("is_exception", lambda *_: False)),
    (of_coins.its_points_are_sound, 4, lambda rule: setattr(rule, "period", ZERO)),
    (of_coins.its_lengths_are_those_of_the_table, 9, longer("preperiod")),
    (of_coins.the_count_grows_at_each_loss, 8, changed("loses", lambda *_: False)),
    (
        of_coins.the_count_adds_up_the_blocks,
        9,
        changed("losses_before_block", lambda it, i, j: it + j),
    ),
    (
        of_coins.the_count_adds_up_the_rows,
        7,
        changed("twice_losses_before_row", lambda it, i: it + i),
    ),
    (of_coins.outcomes_have_the_period, 8, longer("period")),
    (of_coins.values_have_the_period, 3, longer("period")),
    (of_coins.the_preperiods_are_the_least, 7, longer("preperiod")),
    (of_coins.the_preperiods_are_the_least, 9, longer("value_preperiod")),
    (of_coins.the_period_is_the_least, 8, lambda rule: setattr(rule, "period", rule.lap)),
]


@pytest.mark.parametrize(("theorem", "row", "spoil"), COIN_CONTROLS)
def test_a_spoilt_coin_rule_is_refuted(theorem, row, spoil):
    rule = coin.rule(row, of_coins.MOVES)
    spoil(rule)
    assert_refuted(theorem(rule))


def test_eight_rows_do_not_cover_all_moves():
    assert_refuted(of_coins.the_rows_cover_all_moves(coin.ROWS[:-1]))


class WithoutTheSum(sums.Rule):
    def takes(self):
        a, b, _ = super().takes()
        return [a, b, b]


class WithAnotherLoss(sums.Rule):
    def end_of_losses(self, phase):
        return super().end_of_losses(phase + 1)


class WithNoGap(sums.Rule):
    def next_origin(self, phase):
        return sums.Place(self.end_of_losses(phase).j, 0)


@pytest.mark.parametrize(
    ("theorem", "spoilt"),
    [
        (of_sums.places_stand_for_piles, WithoutTheSum),
        (of_sums.frames_follow_each_other, WithAnotherLoss),
        (of_sums.three_frames_are_enough, WithNoGap),
        (of_sums.outcomes_obey_the_law, WithoutTheSum),
        (of_sums.outcomes_obey_the_law, WithAnotherLoss),
        (of_sums.values_are_the_mex, WithoutTheSum),
        (of_sums.the_count_grows_at_each_loss, WithAnotherLoss),
        (of_sums.the_period_is_the_least, WithNoGap),
    ],
)
def test_a_spoilt_sum_rule_is_refuted(theorem, spoilt):
    assert_refuted(theorem(spoilt(*dataclasses.astuple(of_sums.RULE))))


@pytest.mark.parametrize(
    ("lemma", "length", "slip"),
    [
        (lemmas.every_pile_has_a_point, "end", -1),
        (lemmas.a_point_lies_within_its_row, "width", 1),
        (lemmas.a_later_point_of_a_row_is_a_larger_pile, "width", -1),
        (lemmas.a_carry_keeps_the_pile, "end", -1),
        (lemmas.points_add_and_subtract_with_carries, "last", -1),
        (lemmas.the_point_before_a_block_is_one_less, "width", -1),
    ],
)
def test_a_spoilt_grid_is_refuted(lemma, length, slip):
    grid = dataclasses.replace(lemmas.GRID, **{length: getattr(lemmas.GRID, length) + slip})
    assert_refuted(lemma(grid))
