"""Limits, progress, other threads and Ctrl-C."""

import _thread
import itertools
import pickle
import signal
import sys
import threading

import numpy as np
import pytest

import coingame
from coingame import Family, Game, LimitError

ENDLESS = {"budget": 10**18}
# The functions of the engine in which the long calls spend their time.
LONG_FUNCTIONS = {"solve", "losing", "run", "first_player_wins_each"}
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
    # Quick work shows nothing, so the pile grows until the work is long enough.
    for pile in itertools.count(30):
        Game([1, 3, 4], method="recursive", progress=True, **ENDLESS).solve(pile)
        if shown := capsys.readouterr().err:
            break
    assert shown.endswith("\r100%\n")


@pytest.mark.parametrize(
    "call",
    [
        *LONG_CALLS,
        lambda: coingame.first_player_wins(np.arange(40_000)[:, None], 6, np.arange(1, 40_000)),
    ],
)
def test_another_thread_runs_meanwhile_and_its_ctrl_c_ends_the_work(call):
    is_in_engine = threading.Event()

    def watch(frame, event, function):
        if event == "c_call" and function.__name__ in LONG_FUNCTIONS:
            is_in_engine.set()

    def interrupt():
        is_in_engine.wait()
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    # With this interval, the other thread runs only once the engine lets go of the interpreter.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        with pytest.raises(KeyboardInterrupt):
            sys.setprofile(watch)
            call()
    finally:
        sys.setprofile(None)
        sys.setswitchinterval(interval)


@pytest.mark.parametrize(
    "call",
    [
        lambda **limit: Game(range(1, 10**8, 2), **limit),
        lambda **limit: Game(itertools.repeat(1), **limit),
        lambda **limit: coingame.survey(itertools.combinations(range(1, 200), 4), top=10, **limit),
    ],
)
def test_a_huge_or_endless_iterable_is_charged_to_the_memory(call):
    with pytest.raises(LimitError, match="max_memory"):
        call(max_memory=1 << 24)


def test_ctrl_c_ends_the_reading_of_an_endless_iterable():
    # No Python code runs in this iterable, so only the engine can notice the signal.
    ctrl_c = filter(None, map(_thread.interrupt_main, [signal.SIGINT]))
    with pytest.raises(KeyboardInterrupt):
        Game(itertools.chain(ctrl_c, itertools.repeat(1)), max_memory=1 << 40)
