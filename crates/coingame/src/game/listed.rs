//! The list of values of a game, which it keeps from one question to the next.

use crate::meter::Meter;
use crate::series::Series;
use crate::{Limits, Method, Result};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// About how many steps of a [`Series`] take a second.
const PACE: u64 = 3_000_000_000;

/// The clones of a game share it.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelf(Arc<Mutex<Option<Series>>>);

/// A series in use. A question on another thread meanwhile makes its own.
pub(super) struct Loan {
    series: Option<Series>,
    shelf: Shelf,
}

impl Shelf {
    fn lock(&self) -> MutexGuard<'_, Option<Series>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn lend(&self, new: impl FnOnce() -> Series, limits: &Limits) -> Result<(Loan, Meter)> {
        let (kept, mut meter) = (self.lock().take(), Meter::new(limits, Method::Table));
        meter.set_pace(PACE);
        let series = kept.filter(|it| it.bytes() <= limits.max_memory()).unwrap_or_else(new);
        meter.room.hold(series.bytes().into())?;
        Ok((Loan { series: Some(series), shelf: self.clone() }, meter))
    }
}

impl Loan {
    pub fn series(&mut self) -> &mut Series {
        self.series.as_mut().expect("it is given back only when it is dropped")
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        *self.shelf.lock() = self.series.take();
    }
}
