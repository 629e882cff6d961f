"""Limits, progress, other threads and Ctrl-C."""

import pickle
import signal
import threading

import numpy as np
import pytest

import coingame
from coingame import Family, Game, LimitError

ENDLESS = {"budget": 10**18}
# Each would take hours.
LONG_CALLS = [
    lambda **more: Game("squares", **ENDLESS, **more).solve(4 * 10**9),
    lambda **more: Game([1, 3, 4], method="recursive", **ENDLESS, **more).solve(200),
    lambda **more: Game("squares", **ENDLESS, **more).losing(4 * 10**9),
    lambda **more: coingame.survey(Family.all_sets(60), top=1, **more),
    lambda **more: coingame.survey([[2000, 8000, 24001, 32001]] * 9999, **ENDLESS, **more),
]


def test_a_limit_has_its_value_and_its_remedy():
    with pytest.raises(LimitError, match="raise budget=") as raised:
        Game("squares", budget=1000).solve(10**7)
    assert pickle.loads(pickle.dumps(raised.value)).allowed == 1000
    with pytest.raises(LimitError, match="raise max_memory=") as raised:
        Game([1, 2], max_memory=1 << 20).grundy(10**6)
    assert raised.value.needed == 8 * 10**6


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game([1]).outcomes(10**30),
        lambda: Game([1]).grundy(0, 10**30, 10**6),
        lambda: Game([1], max_memory=10**6).losing(10**30),
        lambda: Game("squares").solve(10**100),
        lambda: Game("squares").period(),
        lambda: coingame.survey(Family.all_sets(50)),
        lambda: coingame.row(range(10**5), max_memory=1000),
    ],
)
def test_what_is_out_of_reach_is_refused(call):
    with pytest.raises(LimitError):
        call()


@pytest.mark.parametrize("call", LONG_CALLS)
def test_progress_is_told_and_its_exception_ends_the_work(call):
    shares = []

    def progress(share):
        shares.append(share)
        if len(shares) == 3:
            raise LookupError

    with pytest.raises(LookupError):
        call(progress=progress)
    assert len(shares) == 3 and all(0 <= share < 1 for share in shares)


def test_progress_shows_on_standard_error_and_ends(capsys):
    Game([1, 3, 4], method="recursive", progress=True).solve(44)
    assert capsys.readouterr().err.endswith("\r100%\n")


@pytest.mark.parametrize(
    "call",
    [
        *LONG_CALLS,
        lambda: coingame.first_player_wins(np.arange(40_000)[:, None], 6, np.arange(1, 40_000)),
    ],
)
def test_another_thread_runs_meanwhile_and_its_ctrl_c_ends_the_work(call):
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()
