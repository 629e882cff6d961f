"""Surveys that are spread over the workers of Dask."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, cast

from . import _engine
from ._arguments import Moves, limits, whole
from ._errors import optional
from ._family import Family
from ._survey import Question, Survey, games_of, top_of

if TYPE_CHECKING:
    import dask.dataframe
    import pandas

__all__ = ["survey"]

# Unless told otherwise there are this many shares, or more where each would have too many games.
USUAL_SHARES = 64
MOST_ROWS = 1 << 19
# With `top`, hardly any game becomes a row, so a share can be larger.
MOST_SIFTED_GAMES = 1 << 26


@dataclass(frozen=True)
class _Share:
    """Consecutive games: a whole family with a range of it, or a slice of the listed sets."""

    sets: Family | list[str]
    start: int
    stop: int

    def run(self, question: Question, top: Any, bounds: tuple[Any, Any]) -> Survey:
        each = limits(*bounds, None)
        games = games_of(self.sets, each, self.start)
        return Survey(games.run((self.start, self.stop), question, top, 1, each))


def _rows(share: _Share, ways: tuple[Any, ...]) -> pandas.DataFrame:
    return share.run(*ways).to_pandas()


def _top(shares: list[Survey], top: tuple[int, str]) -> pandas.DataFrame:
    return Survey(_engine.Rows.merged([share._rows for share in shares], top)).to_pandas()


def survey(
    family: Family | Iterable[Moves],
    grundy: bool = False,
    *,
    misere: bool = False,
    top: SupportsIndex | None = None,
    by: Literal["period", "preperiod"] = "period",
    npartitions: SupportsIndex | None = None,
    budget: SupportsIndex | None = None,
    max_memory: SupportsIndex | None = None,
) -> dask.dataframe.DataFrame:
    """`coingame.survey(...).to_pandas()` as a lazy frame, with a partition for each share.

    Under a `top` each share is a task too, and their leaders are joined in one partition.
    """
    frames, tasks = (optional(name, extra="dask") for name in ("dask.dataframe", "dask"))
    games = games_of(family, limits(budget, max_memory, None))
    sets = family if isinstance(family, Family) else games.spellings()
    count, leaders = len(sets), top_of(top, by)
    if npartitions is None:
        npartitions = max(USUAL_SHARES, -(-count // (MOST_SIFTED_GAMES if leaders else MOST_ROWS)))
    parts = max(min(whole(npartitions, "npartitions", least=1), count), 1)
    ends = [count * part // parts for part in range(parts + 1)]
    shares = [
        _Share(sets if isinstance(sets, Family) else sets[start:stop], start, stop)
        for start, stop in pairwise(ends)
    ]
    question = Question.about(games, grundy, misere)
    ways = (question, leaders, (budget, max_memory))
    # An empty share gives the columns, and raises for a bad argument before any worker starts.
    meta = _rows(_Share(shares[0].sets, 0, 0), ways)
    # A length past 2**63 makes its column one of objects, which Dask would turn into text.
    with tasks.config.set({"dataframe.convert-string": False}):
        if leaders:
            found = [tasks.delayed(partial(share.run, *ways))() for share in shares]
            frame = frames.from_delayed(
                [tasks.delayed(_top)(found, leaders)], meta, verify_meta=False
            )
        else:
            divisions = [*ends[:-1], max(count - 1, 0)]
            rows = partial(_rows, ways=ways)
            frame = frames.from_map(
                rows, shares, meta=meta, divisions=divisions, enforce_metadata=False
            )
    return cast("dask.dataframe.DataFrame", frame)
