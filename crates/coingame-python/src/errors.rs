//! The engine's errors as Python's.

use coingame::{Error, ErrorKind};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

pyo3::import_exception!(coingame._errors, LimitError);
pyo3::import_exception!(coingame._errors, LoopError);

/// Converts an error that came up during the work, after the arguments were accepted.
pub fn of_work(error: Error) -> PyErr {
    let remedy = match (error.kind(), error.excess()) {
        (ErrorKind::Input, _) => return of_input(error),
        (ErrorKind::Loop, _) => return LoopError::new_err(error.to_string()),
        (ErrorKind::Budget, _) => "; raise budget=",
        (ErrorKind::Memory, Some(_)) => "; raise max_memory=",
        _ => "",
    };
    let (allowed, needed) = error.excess().map(|it| (it.allowed(), it.needed())).unzip();
    LimitError::new_err((format!("{error}{remedy}"), allowed, needed.flatten()))
}

pub fn of_input(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn of_judge(error: coingame_judge::Error) -> PyErr {
    match error {
        coingame_judge::Error::Refused { error, .. } => of_work(error),
        other => of_input(other),
    }
}

/// PyO3 would raise a panic as an exception that `except Exception` lets through.
pub fn guarded<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    let fault = "coingame has a fault, shown on standard error; please report it with your call";
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(PyRuntimeError::new_err(fault)))
}
