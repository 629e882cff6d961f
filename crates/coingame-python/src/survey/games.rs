//! The games of a survey, by their numbers.

use super::rows::{self, BYTES_A_ROW, Rows};
use super::threads;
use crate::work::Limits;
use crate::{errors, game, numbers};
use coingame::Moves;
use coingame::internal::Room;
use coingame::survey::{Family, Plan, Row, Survey};
use pyo3::prelude::*;

/// However little memory each game may use, the rows may use this much.
const LEAST_ROOM: u64 = 16 << 20;
/// The most games in a job. Longer ones gain little, unless a top leaves few of their rows.
const LONGEST_JOB: u64 = 1 << 13;
const LONGEST_SIFTED_JOB: u64 = 1 << 20;

#[pyclass(frozen, module = "coingame._engine")]
pub struct Games(Kind);

enum Kind {
    Family(Family),
    /// With the number of the first.
    Sets(u64, Vec<Moves>),
}

impl Games {
    fn rows(
        &self,
        survey: &Survey,
        numbers: &mut dyn Iterator<Item = u64>,
    ) -> coingame::Result<Vec<Row>> {
        match &self.0 {
            Kind::Family(family) => survey.run(family, numbers),
            Kind::Sets(first, sets) => survey.run_sets(
                numbers.filter_map(|it| Some((it, sets.get((it - first) as usize)?.clone()))),
            ),
        }
    }
}

#[pymethods]
impl Games {
    #[staticmethod]
    fn linear(py: Python, moves: &str, ranges: Vec<String>) -> PyResult<Self> {
        let family = errors::guarded(|| {
            py.detach(|| Family::linear(moves, &ranges)).map_err(errors::of_input)
        });
        Ok(Self(Kind::Family(family?)))
    }

    #[staticmethod]
    #[pyo3(signature = (largest, size))]
    fn all_sets(largest: &Bound<PyAny>, size: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let (largest, size) =
            (numbers::amount(largest, "largest")?, numbers::optional_word(size, "size")?);
        Ok(Self(Kind::Family(Family::all_sets(largest, size).map_err(errors::of_input)?)))
    }

    #[staticmethod]
    fn codes(patterns: Vec<String>) -> PyResult<Self> {
        Ok(Self(Kind::Sets(0, coingame::survey::codes(&patterns).map_err(errors::of_input)?)))
    }

    #[staticmethod]
    fn of_sets(first: u64, sets: &Bound<PyAny>) -> PyResult<Self> {
        let moves = |set: PyResult<Bound<PyAny>>| {
            sets.py().check_signals().and_then(|()| game::moves(&set?))
        };
        Ok(Self(Kind::Sets(first, sets.try_iter()?.map(moves).collect::<PyResult<_>>()?)))
    }

    fn count(&self) -> u64 {
        match &self.0 {
            Kind::Family(family) => family.games(),
            Kind::Sets(_, sets) => sets.len() as u64,
        }
    }

    fn variables(&self) -> Vec<String> {
        match &self.0 {
            Kind::Family(family) => family.variables().into(),
            Kind::Sets(..) => Vec::new(),
        }
    }

    /// The rows of the games from `share[0]` to just before `share[1]`.
    #[pyo3(signature = (share, grundy, misere, top, threads, limits))]
    fn run(
        &self,
        share: [u64; 2],
        grundy: bool,
        misere: bool,
        top: Option<rows::Top>,
        threads: usize,
        limits: &Bound<Limits>,
    ) -> PyResult<Rows> {
        let (py, limits, [start, stop]) = (limits.py(), limits.get(), share);
        let each = limits.limits.clone().with_budget(limits.budget.unwrap_or(Plan::BUDGET));
        let memory = each.max_memory().max(LEAST_ROOM);
        let mut gathered = rows::Gathered::new(top, memory);
        limits.run(py, |watch| {
            let kept = top.map_or(stop - start, |top| (stop - start).min(top.count as u64));
            Room::new("the list of rows", memory).expect(u128::from(kept) * BYTES_A_ROW)?;
            let longest = if kept <= LONGEST_JOB { LONGEST_SIFTED_JOB } else { LONGEST_JOB };
            let job = |job: threads::Job| {
                let survey =
                    Survey::new(game::sequence(grundy), game::ending(misere), job.limits(&each));
                let survey = top
                    .iter()
                    .fold(survey, |all, top| all.with_top(top.count, top.rank, job.floor));
                self.rows(&survey, &mut job.games())
            };
            threads::run(start..stop, longest, threads, watch, job, |rows| gathered.add(rows))?;
            Ok(gathered.finish(self.variables()))
        })
    }
}
