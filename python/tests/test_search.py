"""Games of one's own."""

import itertools
import pickle

import pytest

import coingame
from coingame import Sum, search, search_score


def kayles(pins):
    for rest in (pins - 1, pins - 2):
        for left in range(rest // 2 + 1):
            yield Sum(left, rest - left)


def test_kayles_has_its_published_values():
    assert [search(kayles, pins).grundy for pins in range(12)] == [
        0,
        1,
        2,
        3,
        1,
        4,
        3,
        2,
        1,
        4,
        2,
        6,
    ]
    result = search(kayles, 1000)
    assert (result.winner, result.grundy) == ("A", 1)
    assert Sum(499, 499) in result.winning_moves
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_start_may_be_a_sum():
    assert search(range, Sum(3, Sum(4, 5))).winning_moves == [Sum(1, 4, 5)]
    assert search(range, Sum()).winner == "B"


def test_a_position_is_anything_hashable_and_its_text_stays_text():
    graph = {"a": [("<b>", 1), None], ("<b>", 1): [], None: [("<b>", 1)]}
    result = search(graph.get, "a")
    assert (result.winning_moves, result.grundy) == ([("<b>", 1)], 2)
    assert "<b>" not in result._repr_html_()
    with pytest.raises(TypeError, match="unhashable"):
        search(lambda position: [[]], 0)


def test_a_game_may_be_a_million_moves_deep():
    assert search(lambda n: [n - 1] if n else [], 10**6 + 1).winning_moves == [10**6]


@pytest.mark.parametrize("find", [search, search_score])
def test_a_loop_is_reported_with_its_positions(find):
    def options(n):
        left = n - 1 if n else 2
        return [left if find is search else (1, left)]

    with pytest.raises(coingame.LoopError, match="2 -> 1 -> 0 -> 2") as raised:
        find(options, 5)
    assert pickle.loads(pickle.dumps(raised.value)).loop == [2, 1, 0]


@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt()])
def test_an_exception_comes_through_unchanged_and_ends_the_calls(error):
    asked = []

    def options(n):
        asked.append(n)
        yield from range(n)[::-1]
        if n == 5:
            raise error

    with pytest.raises(type(error)) as raised:
        search(options, 9)
    assert raised.value is error and raised.traceback[-1].name == "options"
    assert asked == [9, 8, 7, 6, 5]


def test_a_score_has_a_margin_and_a_line():
    result = search_score(lambda n: [(take, n - take) for take in (1, 4) if take <= n], 10)
    assert (result.winner, result.margin, result.totals) == ("tie", 0, (5, 5))
    assert {a - b for a, b in itertools.pairwise([10, *result.line])} == {1, 4}
    assert result.line[-1] == 0
    with pytest.raises(TypeError, match="float 0.5"):
        search_score(lambda n: [(0.5, 0)] * n, 1)
    with pytest.raises(TypeError, match=r"\(gain, position\), not 0"):
        search_score(range, 1)


@pytest.mark.parametrize("limit", [{"budget": 10_000}, {"max_memory": 1 << 20}])
@pytest.mark.parametrize("options", [lambda n: [n + 1], itertools.count])
def test_an_endless_game_meets_a_limit(options, limit):
    with pytest.raises(coingame.LimitError, match=f"raise {next(iter(limit))}="):
        search(options, 0, **limit)
