"""Surveys, in one process and on a cluster."""

import os
import pickle
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest
from distributed import Client, LocalCluster, futures_of

import coingame
from coingame import Family

GRID = Family.linear("1,x,y", x=range(2, 21), y="x+1..20")
GRID_FLAGS = "--moves 1,x,y --for x=2..20 --for y=x+1..20"
SLOW = Family.linear("s,4s,12s+1,16s+1", s=range(1, 30))
SURVEYS = [
    (GRID, {}, GRID_FLAGS),
    (
        GRID,
        {"misere": True, "top": 7, "by": "preperiod"},
        f"{GRID_FLAGS} --misere --top 7 --by preperiod",
    ),
    (Family.all_sets(12), {"grundy": True}, "--all-sets 12 --grundy"),
    (Family.all_sets(16), {"top": 40}, "--all-sets 16 --top 40"),
    (Family.all_sets(90, 3), {"top": 3}, "--all-sets 90 --size 3 --top 3"),
    (
        SLOW,
        {"top": 2, "budget": 10**5},
        "--moves s,4s,12s+1,16s+1 --for s=1..29 --top 2 --budget 1e5",
    ),
]


def as_csv(frame):
    return frame.to_csv(index=False, lineterminator="\n")


@pytest.mark.parametrize(("family", "options", "flags"), SURVEYS)
def test_the_rows_are_the_commands(family, options, flags, command):
    expected = command(f"survey {flags}").stdout
    for threads in (1, 3):
        survey = coingame.survey(family, **options, threads=threads)
        assert survey.to_csv() == as_csv(survey.to_pandas()) == expected
    assert pickle.loads(pickle.dumps(survey)) == survey != coingame.survey([[1]])
    lazy = coingame.dask.survey(family, **options, npartitions=5)
    pd.testing.assert_frame_equal(lazy.compute(scheduler="sync"), survey.to_pandas())


def test_any_iterable_of_sets_is_taken_and_no_length_is_rounded():
    a, b = 2**61 + 1, 2**62 + 6
    sets = [[1, 3, 4], range(1, 10**18), "squares", (a, b, a + b)]
    survey = coingame.survey(iter(sets))
    periods = [7, 10**18, None, coingame.Game(sets[3]).period().period]
    assert [row.period for row in survey] == periods and periods[3] > 2**64
    assert survey[-2] == coingame.SurveyRow(2, {}, "squares", None, None, "unproved")
    for frame in (survey.to_pandas(), coingame.dask.survey(sets).compute(scheduler="sync")):
        assert as_csv(frame) == survey.to_csv()
    assert len(coingame.survey([]).to_pandas()) == len(coingame.dask.survey([]).compute()) == 0


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Family.linear("1,x", x=range(2, 9, 2)), "step"),
        (lambda: Family.linear("1,period", period=range(2, 9)), "column"),
        (lambda: Family.linear("1,z", x=range(2, 9)), "z"),
        (lambda: coingame.survey(GRID, top=0), "top"),
        (lambda: coingame.survey(GRID, by="length"), "length"),
        (lambda: coingame.dask.survey(GRID, budget=-1), "-1"),
    ],
)
def test_a_bad_argument_is_named_at_once(call, named):
    with pytest.raises(ValueError, match=named):
        call()


def test_a_frame_is_lazy_with_a_partition_a_share():
    frame = coingame.dask.survey(Family.all_sets(60), npartitions=1000)
    assert frame.npartitions == 1000
    assert list(frame.columns) == ["moves", "preperiod", "period", "status"]


@pytest.mark.parametrize(
    ("module", "call"),
    [("pandas", "coingame.survey([[1]]).to_pandas()"), ("dask", "coingame.dask.survey([[1]])")],
)
def test_a_missing_extra_is_named(module, call):
    program = f"import sys; sys.modules[{module!r}] = None; import coingame; {call}"
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert f"pip install 'coingame[{module}]'" in said


@pytest.mark.parametrize("top", [None, 5])
def test_a_cluster_gives_the_rows_though_a_worker_is_killed(top, tmp_path):
    family = Family.linear("a,b,300", a=range(1, 100), b="a+1..299")
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(host="127.0.0.1", local_directory=tmp_path, **options) as cluster,
        Client(cluster) as client,
    ):
        pids = client.run(os.getpid)
        frame = coingame.dask.survey(family, grundy=True, top=top, npartitions=150).persist()
        while not (holders := [worker for worker, keys in client.has_what().items() if keys]):
            time.sleep(0.01)
        assert not all(future.done() for future in futures_of(frame))
        os.kill(pids[holders[0]], signal.SIGKILL)
        frame.to_parquet(tmp_path / "rows")
        found = frame.compute()
    expected = coingame.survey(family, grundy=True, top=top).to_csv()
    assert as_csv(found) == expected
    assert as_csv(pd.read_parquet(tmp_path / "rows").loc[found.index]) == expected


def test_octal_games_are_surveyed_by_their_codes():
    family = coingame.Family.codes("kayles", "0.0?")
    survey = coingame.survey(family, grundy=True)
    cycles = {row.moves: (row.preperiod, row.period) for row in survey}
    assert len(cycles) == 8 and (cycles["0.77"], cycles["0.07"]) == ((71, 12), (53, 34))
    frame = coingame.dask.survey(family, grundy=True).compute(scheduler="sync")
    assert as_csv(frame) == survey.to_csv()


def test_a_period_past_64_bits_stays_a_number_in_dask():
    a, b = 2**61 + 1, 2**62 + 6
    sets = [[1, 3, 4], range(1, 100), (a, b, a + b), range(1, 9)]
    frame = coingame.dask.survey(sets, npartitions=2)
    assert frame.period.max().compute(scheduler="sync") == coingame.Game(sets[2]).period().period


def test_an_all_but_set_has_its_saltus():
    sets = ["all-but:1,2", [1, 2]]
    survey = coingame.survey(sets, grundy=True)
    # Where only 3 or more may be taken, G(n) is n // 3.
    assert [(row.period, row.saltus) for row in survey] == [(3, 1), (3, 0)]
    assert survey.to_pandas().saltus.tolist() == [1, 0]
    assert pickle.loads(pickle.dumps(survey)) == survey
    frame = coingame.dask.survey(sets, grundy=True, npartitions=2).compute(scheduler="sync")
    assert as_csv(frame) == survey.to_csv()
