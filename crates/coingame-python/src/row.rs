//! The row of coins.

use crate::shown::Shown;
use crate::work::Limits;
use coingame::row::End;
use coingame_report::Answer;
use coingame_report::row::Row;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

#[pyfunction]
pub fn row<'py>(
    py: Python<'py>,
    coins: PyReadonlyArray1<u64>,
    limits: &Limits,
) -> PyResult<(Shown, String, String, Bound<'py, PyList>, [String; 2])> {
    let coins = coins.as_array();
    let (text, json) = limits.run(py, |watch| {
        Row::new(coins.to_vec(), &watch.limits()).map(|it| (it.text(), it.json()))
    })?;
    let [left, right] = [End::Left, End::Right].map(|end| PyString::intern(py, end.name()));
    let line = json.line.iter().map(|&end| if end == End::Left { &left } else { &right });
    Ok((text.into(), json.winner, json.margin, PyList::new(py, line)?, json.totals))
}
