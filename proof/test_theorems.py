"""Each solver proves each theorem, and finds integers that meet its assumptions."""

from functools import partial

import coin
import coin_theorems
import lemmas
import pytest
import sum_theorems
from claim import SOLVERS

OF_EVERY_ROW = [
    coin_theorems.its_points_are_sound,
    coin_theorems.its_lengths_are_those_of_the_table,
    coin_theorems.the_count_grows_at_each_loss,
    coin_theorems.the_count_adds_up_the_blocks,
    coin_theorems.the_count_adds_up_the_rows,
    coin_theorems.the_period_is_the_least,
]
OF_SOME_ROWS = {
    # That of row 9 is about row 8 too.
    coin_theorems.values_are_the_mex: [9, *range(1, 8)],
    coin_theorems.outcomes_obey_the_law: [9, *range(1, 8)],
    # In the other rows the period is the lap, and the preperiods are 0.
    coin_theorems.outcomes_have_the_period: [1, 3, 8],
    coin_theorems.values_have_the_period: [1, 3, 8],
    coin_theorems.the_preperiods_are_the_least: [7, 8, 9],
}
OF_SUMS = [
    sum_theorems.all_moves_are_sound,
    sum_theorems.places_stand_for_piles,
    sum_theorems.frames_follow_each_other,
    sum_theorems.three_frames_are_enough,
    sum_theorems.outcomes_obey_the_law,
    sum_theorems.values_are_the_mex,
    sum_theorems.the_count_grows_at_each_loss,
    sum_theorems.the_period_is_the_least,
]
LEMMAS = [
    coin_theorems.all_moves_are_sound,
    coin_theorems.the_rows_cover_all_moves,
    lemmas.split_numbers_are_numbers,
    lemmas.every_pile_has_a_point,
    lemmas.a_point_lies_within_its_row,
    lemmas.a_later_point_of_a_row_is_a_larger_pile,
    lemmas.a_carry_keeps_the_pile,
    lemmas.points_add_and_subtract_with_carries,
    lemmas.the_point_before_a_block_is_one_less,
]


def of_row(theorem, row):
    return theorem(coin.rule(row, coin_theorems.MOVES))


THEOREMS = {
    **{
        f"row {row}: {theorem.__name__}": partial(of_row, theorem, row)
        for theorem, rows in (OF_SOME_ROWS | dict.fromkeys(OF_EVERY_ROW, coin.ROWS)).items()
        for row in rows
    },
    **{f"sums: {theorem.__name__}": partial(theorem, sum_theorems.RULE) for theorem in OF_SUMS},
    **{lemma.__name__: lemma for lemma in LEMMAS},
}


@pytest.mark.parametrize("name", THEOREMS)
def test_theorem(name):
    claim = THEOREMS[name]()
    for text, answer in [(claim.example(), "sat"), (claim.counterexample(), "unsat")]:
        assert {name: ask(text) for name, ask in SOLVERS.items()} == dict.fromkeys(SOLVERS, answer)
