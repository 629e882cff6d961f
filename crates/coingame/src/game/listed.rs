//! The list of values of a game, which it keeps from one question to the next.

use super::Game;
use super::plan::List;
use crate::Result;
use crate::meter::Meter;
use crate::series::Series;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// About how many steps of a [`Series`] take a second.
const PACE: u64 = 3_000_000_000;

/// Holds the list while no question uses it. The clones of a game share it.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelf(Arc<Mutex<Option<Series>>>);

/// The list while a question uses it; dropping this puts it back. A question on another thread
/// meanwhile makes a list of its own.
pub(super) struct Loan {
    series: Option<Series>,
    shelf: Shelf,
}

impl Shelf {
    fn lock(&self) -> MutexGuard<'_, Option<Series>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Game {
    /// The list of values that the plan has chosen, as far as earlier questions have made it.
    pub(super) fn borrow_list(&self, list: List, meter: &mut Meter) -> Result<Loan> {
        // The plain method is there to be measured, so it always starts from pile 0.
        let shelf = match (list, &self.shelf) {
            (List::Octal { is_plain: true, .. }, _) | (_, None) => Shelf::default(),
            (_, Some(shelf)) => shelf.clone(),
        };
        let kept = shelf.lock().take().filter(|it| it.bytes() <= self.limits.max_memory());
        let series = kept.unwrap_or_else(|| match list {
            List::Octal { code, is_plain } => Series::of_code(code.clone(), is_plain),
            List::AllBut { excluded } => Series::of_all_but(excluded.into()),
        });
        meter.set_pace(PACE);
        meter.room.hold(series.bytes().into())?;
        Ok(Loan { series: Some(series), shelf })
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
