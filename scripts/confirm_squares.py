"""Tests a b-file of the game `squares` against the law of the game, with none of the engine's code.

    python3 scripts/confirm_squares.py losing|grundy FILE PILES

The file is for the piles below PILES. Those tested are the last ones, seeded ones, and seeded ones
with the rarest values: losing piles, or those of the largest Grundy values.
"""

import math
import sys

import numpy as np
from numpy.typing import NDArray

SAMPLES = 20_000

Numbers = NDArray[np.int64]


def options(pile: int) -> Numbers:
    return pile - np.arange(1, math.isqrt(pile) + 1, dtype=np.int64) ** 2


def chosen(piles: int, rare: Numbers) -> list[int]:
    random = np.random.default_rng(1)
    seeded = [*random.integers(piles, size=SAMPLES), *random.choice(rare, SAMPLES)]
    return [*range(max(piles - SAMPLES, 0), piles), *map(int, seeded)]


def faults_of_losing(losing: Numbers, piles: int) -> list[int]:
    loses = np.zeros(piles, dtype=np.bool_)
    loses[losing] = True
    return [pile for pile in chosen(piles, losing) if loses[pile] == loses[options(pile)].any()]


def faults_of_values(values: Numbers, piles: int) -> list[int]:
    def mex(pile: int) -> int:
        return int(np.argmin(np.append(np.bincount(values[options(pile)]), 0)))

    largest = np.argsort(values)[-SAMPLES:]
    return [pile for pile in chosen(piles, largest) if values[pile] != mex(pile)]


def main(kind: str, path: str, piles: str) -> None:
    column = np.loadtxt(path, dtype=np.int64, usecols=1)
    faults = {"losing": faults_of_losing, "grundy": faults_of_values}[kind](column, int(piles))
    if faults:
        sys.exit(f"the law fails at {len(faults)} piles, such as {faults[0]}")
    print(f"The law holds at each of the {3 * SAMPLES} piles tested.")


if __name__ == "__main__":
    main(*sys.argv[1:])
