"""The cycles of many games."""

from __future__ import annotations

import html
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsIndex, overload

from . import _engine
from ._arguments import Moves, Progress, items_of, limits, moves_of, whole
from ._errors import optional
from ._family import Family

if TYPE_CHECKING:
    import pandas

# A long survey is printed as this many rows from each end.
SHOWN = 5


@dataclass(frozen=True)
class SurveyRow:
    """`game` is its number in the family. Unless its `status` is "proved", it has no lengths.

    Each period adds `saltus` to the values, which is 0 unless they grow, as for an all-but set.
    """

    game: int
    variables: dict[str, int] = field(hash=False)
    moves: str
    preperiod: int | None
    period: int | None
    status: str
    saltus: int = 0


class Question(NamedTuple):
    """What is asked of each game, and whether the rows have a column for the saltus."""

    grundy: bool
    misere: bool
    has_saltus: bool

    @classmethod
    def about(cls, games: _engine.Games, grundy: bool, misere: bool) -> Question:
        return cls(grundy, misere, grundy and games.may_have_saltus())


class Survey(Sequence[SurveyRow]):
    """The rows of the command `coingame survey`, in its order."""

    def __init__(self, rows: _engine.Rows) -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, place: SupportsIndex) -> SurveyRow: ...
    @overload
    def __getitem__(self, place: slice) -> list[SurveyRow]: ...
    def __getitem__(self, place: SupportsIndex | slice) -> SurveyRow | list[SurveyRow]:
        if isinstance(place, slice):
            return [self[each] for each in range(len(self))[place]]
        game, values, moves, cycle, status = self._rows.row(range(len(self))[place])
        variables = dict(zip(self._rows.variables(), values, strict=True))
        preperiod, period, saltus = cycle or (None, None, 0)
        return SurveyRow(game, variables, moves, preperiod, period, status, saltus)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Survey):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __getstate__(self) -> tuple[list[str], str]:
        return self._rows.variables(), self._rows.csv(numbered=True)

    def __setstate__(self, state: tuple[list[str], str]) -> None:
        self._rows = _engine.Rows(*state)

    def to_csv(self) -> str:
        """The text that the command prints."""
        return self._rows.csv(numbered=False)

    def to_pandas(self) -> pandas.DataFrame:
        """With the command's columns, and the number of each game as the index.

        The lengths are Int64, and missing where unproved; past 2**63 they are Python's integers.
        """
        from ._arrays import of_any_size

        pd, names = optional("pandas", extra="pandas"), self._rows.variables()
        numbers = self._rows.numbers().reshape(-1, 1 + len(names))
        lengths = of_any_size(self._rows.lengths()).reshape(-1, 3)
        is_proved = lengths[:, 1] != 0
        columns: dict[str, Any] = dict(zip(names, numbers[:, 1:].T, strict=True))
        columns["moves"] = pd.array(self._rows.moves(), dtype="string")

        def where_proved(column: Any) -> Any:
            array = pd.array(column, dtype=object if column.dtype == object else "Int64")
            array[~is_proved] = pd.NA
            return array

        columns["preperiod"], columns["period"], saltus = map(where_proved, lengths.T)
        columns["status"] = pd.array(["unproved", "proved"], dtype="string")[is_proved.astype(int)]
        if self._rows.has_saltus():
            columns["saltus"] = saltus
        frame: pandas.DataFrame = pd.DataFrame(columns, pd.Index(numbers[:, 0], name="game"))
        return frame

    def _table(self) -> list[list[str]]:
        names = ["moves", "preperiod", "period", "status"]
        if self._rows.has_saltus():
            names.append("saltus")

        def cells(row: SurveyRow) -> list[str]:
            saltus = None if row.period is None else row.saltus
            fields = [row.moves, row.preperiod, row.period, row.status, saltus]
            values = [*row.variables.values(), *fields[: len(names)]]
            return ["" if value is None else str(value) for value in values]

        header = [*self._rows.variables(), *names]
        if len(self) <= 4 * SHOWN:
            return [header, *map(cells, self)]
        gap = ["..."] * len(header)
        return [header, *map(cells, self[:SHOWN]), gap, *map(cells, self[-SHOWN:])]

    def __repr__(self) -> str:
        table = self._table()
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines = ("  ".join(map(str.rjust, cells, widths)) for cells in table)
        return "\n".join([*lines, f"[rows: {len(self)}]"])

    def _repr_html_(self) -> str:
        def line(cells: list[str], tag: str = "td") -> str:
            return f"<tr>{''.join(f'<{tag}>{html.escape(it)}</{tag}>' for it in cells)}</tr>"

        header, *rows = self._table()
        body = "".join(map(line, rows))
        return f"<table>{line(header, 'th')}{body}</table><p>rows: {len(self)}</p>"


def survey(
    sets: Family | Iterable[Moves],
    grundy: bool = False,
    *,
    misere: bool = False,
    top: SupportsIndex | None = None,
    by: Literal["period", "preperiod"] = "period",
    threads: SupportsIndex | None = None,
    budget: SupportsIndex | None = None,
    max_memory: SupportsIndex | None = None,
    progress: Progress = None,
) -> Survey:
    """The least cycle of each game: of its outcomes, or of its Grundy values.

    A game past `budget` steps, by default about a second's, or `max_memory` bytes is "unproved".
    `top` keeps those, and then so many of the longest games. By default all cores work.
    """
    bounds = limits(budget, max_memory, progress)
    games = games_of(sets, bounds)
    workers = (os.cpu_count() or 1) if threads is None else whole(threads, "threads", least=1)
    share, question = (0, games.count()), Question.about(games, grundy, misere)
    return Survey(games.run(share, question, top_of(top, by), min(workers, 1024), bounds))


def games_of(
    sets: Family | Iterable[Moves], bounds: _engine.Limits, first: int = 0
) -> _engine.Games:
    if isinstance(sets, Family):
        return sets._games()
    if isinstance(sets, str):
        raise TypeError(f"give several sets or a Family, not the text {sets!r}")
    if hasattr(sets, "columns"):
        raise TypeError("give the column with the sets, or the rows as in frame.values.tolist()")
    return _engine.Games.of_sets(first, map(moves_of, items_of(sets, "sets")), bounds)


def top_of(top: SupportsIndex | None, by: str) -> tuple[int, str] | None:
    if by not in ("period", "preperiod"):
        raise ValueError(f"by must be 'period' or 'preperiod', not {by!r}")
    return None if top is None else (whole(top, "top", least=1), by)
