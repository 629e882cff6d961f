"""The package against the Rust library and a textbook loop, in turns: scripts/bench-python."""

import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np

import coingame
from coingame import Family, first_player_wins, survey

POSITIONS, ROUNDS = 10**7, 5


def textbook(n: int, x: int, y: int) -> bool:
    wins = [False] * (n + 1)
    for i in range(1, n + 1):
        wins[i] = not wins[i - 1] or (i >= x and not wins[i - x]) or (i >= y and not wins[i - y])
    return wins[n]


def longest(rows: coingame.Survey) -> int:
    return int(rows.to_pandas().period.max())


def jobs() -> dict[str, tuple[Callable[[], Any], Callable[[Any], Any]]]:
    """Each as in `examples/bulk.rs`, with what sums up its result."""
    k, game = np.arange(POSITIONS), coingame.Game([3, 19, 70, 101, 333])
    n, x, y = k * 1_000_003, 1 + k % 97, 1 + k % 1009
    grid = Family.linear("a,b,200", a="1..198", b="a+1..199")
    return {
        "positions": (lambda: first_player_wins(n, x, y), np.sum),
        "outcomes": (lambda: game.outcomes(10 * POSITIONS), np.sum),
        "grundy": (lambda: game.grundy(POSITIONS), np.sum),
        "losing": (lambda: game.losing(10 * POSITIONS), np.sum),
        "all sets": (lambda: survey(Family.all_sets(21), threads=1), longest),
        "top": (lambda: survey(Family.all_sets(25), top=1, threads=1), longest),
        "grid": (lambda: survey(grid, threads=1), longest),
    }


def bulk(program: str) -> None:
    with subprocess.Popen(
        program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as rust:
        assert rust.stdin and rust.stdout
        for name, (work, summed) in jobs().items():
            ours, theirs = [], []
            for _ in range(ROUNDS):
                print(name, file=rust.stdin, flush=True)
                seconds, expected = rust.stdout.readline().split()
                theirs.append(float(seconds))
                start = time.perf_counter()
                result = work()
                ours.append(time.perf_counter() - start)
                assert summed(result) == int(expected)
                del result
            ratio = min(ours) / min(theirs)
            print(f"{name:10} Python {min(ours):.3f} s / Rust {min(theirs):.3f} s = {ratio:.2f}")


def one_call() -> None:
    positions: list[Any] = [(10**5, 3, 4), (10**5, 6, 9), (np.int64(10**5), 6, 9)]
    for n, x, y in positions:
        assert first_player_wins(n, x, y) == textbook(int(n), x, y)
        ours, loop = (
            min(timeit.repeat("f(n, x, y)", number=times, globals={"f": f, "n": n, "x": x, "y": y}))
            / times
            for f, times in [(first_player_wins, 10**5), (textbook, 3)]
        )
        print(f"({n!r}, {x}, {y}) {ours * 1e9:.0f} ns; textbook loop / that = {loop / ours:,.0f}")


if __name__ == "__main__":
    one_call()
    bulk(sys.argv[1])
