//! The rows of a survey.

use crate::errors;
use crate::numbers::{self, Int};
use crate::tables::Integers;
use coingame::internal::Room;
use coingame::survey::{Leaders, Rank, Row};
use coingame::{Limits, Result};
use coingame_report::survey::{Form, Layout, status, write_spaced};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

/// What a row takes, with its moves and the list that it is gathered in.
pub const BYTES_A_ROW: u128 = 400;

/// From `(count, "period")`.
#[derive(Clone, Copy)]
pub struct Top {
    pub count: usize,
    pub rank: Rank,
}

impl FromPyObject<'_, '_> for Top {
    type Error = PyErr;

    fn extract(given: Borrowed<PyAny>) -> PyResult<Self> {
        let (count, by): (Bound<PyAny>, String) = given.extract()?;
        let rank = [Rank::Period, Rank::Preperiod].into_iter().find(|rank| rank.name() == by);
        let rank = rank.ok_or_else(|| errors::of_input(format!("there is no length {by:?}")))?;
        Ok(Self { count: numbers::word(&count, "top")? as usize, rank })
    }
}

/// Rows as they come in.
pub struct Gathered {
    /// Those of each job that compete for no top.
    jobs: Vec<Vec<Row>>,
    leaders: Option<Leaders>,
    room: Room,
}

impl Gathered {
    pub fn new(top: Option<Top>, memory: u64) -> Self {
        let limits = Limits::default().with_max_memory(memory);
        let leaders = top.map(|top| Leaders::new(top.count, top.rank, &limits));
        Self { jobs: Vec::new(), leaders, room: Room::new("the list of unproved rows", memory) }
    }

    /// Gives the floor of the top.
    pub fn add(&mut self, mut rows: Vec<Row>) -> Result<u64> {
        if let Some(leaders) = &mut self.leaders {
            let unproved = rows.into_iter().filter_map(|row| leaders.offer(row).transpose());
            rows = unproved.collect::<Result<_>>()?;
            self.room.hold(rows.len() as u128 * BYTES_A_ROW)?;
        }
        self.jobs.extend((!rows.is_empty()).then_some(rows));
        Ok(self.leaders.as_ref().map_or(0, Leaders::floor))
    }

    /// In the command's order.
    pub fn finish(mut self, variables: Vec<String>) -> Rows {
        self.jobs.sort_by_key(|rows| rows[0].index());
        self.jobs.extend(self.leaders.map(|leaders| leaders.rows().cloned().collect()));
        Rows::of(self.jobs, variables)
    }
}

#[pyclass(frozen, module = "coingame._engine")]
pub struct Rows {
    /// Joining them would copy every row. Each comes with the place of its first.
    parts: Vec<(usize, Vec<Row>)>,
    len: usize,
    variables: Vec<String>,
}

type Cells = (u64, Vec<i64>, String, Option<(Int, Int)>, &'static str);

impl Rows {
    fn of(parts: Vec<Vec<Row>>, variables: Vec<String>) -> Self {
        let mut len = 0;
        let placed = |rows: Vec<Row>| {
            len += rows.len();
            (len - rows.len(), rows)
        };
        let parts = parts.into_iter().map(placed).collect();
        Self { parts, len, variables }
    }

    fn all(&self) -> impl Iterator<Item = &Row> {
        self.parts.iter().flat_map(|(_, rows)| rows)
    }

    fn layout(variables: &[String], numbered: bool) -> Layout {
        Layout { form: Form::Csv, variables: variables.into(), numbered }
    }
}

fn spaced(row: &Row) -> String {
    let mut text = Vec::new();
    // A vector takes any bytes.
    let _ = write_spaced(row.moves(), &mut text);
    String::from_utf8(text).unwrap_or_default()
}

#[pymethods]
impl Rows {
    /// From its own numbered `csv`.
    #[new]
    fn new(py: Python, variables: Vec<String>, csv: &str) -> PyResult<Self> {
        let layout = Self::layout(&variables, true);
        layout.check().map_err(errors::of_input)?;
        let rows =
            py.detach(|| csv.lines().skip(1).map(|line| layout.read(line)).collect::<Option<_>>());
        Ok(Self::of(
            vec![rows.ok_or_else(|| errors::of_input("these are no rows of a survey"))?],
            variables,
        ))
    }

    /// The top of all `shares`, which are in the order of their games.
    #[staticmethod]
    fn merged(shares: Vec<Bound<Self>>, top: Top) -> PyResult<Self> {
        let mut gathered = Gathered::new(Some(top), u64::MAX);
        for share in &shares {
            gathered.add(share.get().all().cloned().collect()).map_err(errors::of_work)?;
        }
        Ok(gathered.finish(shares.first().map(|it| it.get().variables()).unwrap_or_default()))
    }

    fn __len__(&self) -> usize {
        self.len
    }

    fn variables(&self) -> Vec<String> {
        self.variables.clone()
    }

    fn csv(&self, py: Python, numbered: bool) -> String {
        let layout = Self::layout(&self.variables, numbered);
        let mut text = layout.header().into_bytes();
        // A vector takes any bytes.
        let _ = py.detach(|| self.all().try_for_each(|row| layout.write(row, &mut text)));
        String::from_utf8(text).unwrap_or_default()
    }

    fn row(&self, place: usize) -> Option<Cells> {
        let part = self.parts.partition_point(|(first, _)| *first <= place).checked_sub(1)?;
        let row = self.parts[part].1.get(place - self.parts[part].0)?;
        let cycle = row.cycle().map(|it| (it.preperiod().into(), it.period().into()));
        Some((row.index(), row.values().into(), spaced(row), cycle, status(row)))
    }

    /// For each row, its game and then its variables.
    fn numbers<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let cells =
            |row| std::iter::once(Row::index(row) as i64).chain(row.values().iter().copied());
        Vec::from_iter(self.all().flat_map(cells)).into_pyarray(py)
    }

    /// For each row, its preperiod and then its period. An unproved row has the period 0.
    fn lengths<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let none = coingame::Count::default();
        let all = || {
            self.all()
                .flat_map(|row| row.cycle().map_or([&none; 2], |it| [it.preperiod(), it.period()]))
        };
        let small = all().map(|length| length.to_u64()?.try_into().ok()).collect::<Option<_>>();
        small
            .map_or_else(|| Integers::Large(all().map(Into::into).collect()), Integers::Small)
            .into_python(py)
    }

    fn moves(&self) -> Vec<String> {
        self.all().map(spaced).collect()
    }
}
