//! Opens a problem file, and refuses limits that the engine cannot reach before any test is made.
//!
//! Time is measured here in the engine's reports of progress. Those follow its steps and no clock, so the same file
//! is refused on every machine.

use crate::error::{Error, Result};
use crate::problem::{Number, Play, Problem, Step};
use coingame::{ErrorKind, Limits, Sequence};
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// The usual budget lasts for about this many reports.
const BUDGET: f64 = 1500.0;
/// The growth of the work is read off the first size that takes this many, and no size is given more than `MOST`.
const TELLING: u32 = 12;
const MOST: u32 = 100;
/// An estimate is rough, so it refuses only what passes the budget this many times over.
const MARGIN: f64 = 3.0;

/// Which of the other numbers are at their upper bounds, while the first pile is.
#[derive(Clone, Copy)]
struct Corner {
    parameters: bool,
    other_piles: bool,
}

const CORNERS: [Corner; 3] = [
    Corner { parameters: true, other_piles: true },
    Corner { parameters: false, other_piles: true },
    Corner { parameters: true, other_piles: false },
];

impl Problem {
    /// The problem of a TOML `text`, which messages call `file`. Unless it has a title, it is called `name`.
    pub fn parse(text: &str, file: &str, name: &str) -> Result<Self> {
        let problem = Self::define(text, file, name)?;
        if let (Some(Err(error)), Some(place)) = (problem.sample_test(), &problem.origin.sample) {
            return Err(error.within(place));
        }
        // A small case shows a fault of the game itself, and a large one what the engine refuses at once.
        let sizes =
            if matches!(problem.play, Play::Scored(_)) { &[12][..] } else { &[12, Number::MAX] };
        for &size in sizes {
            problem
                .corners()
                .try_for_each(|corner| problem.reports_for(size, corner, 1).map(drop))?;
        }
        Ok(problem)
    }

    fn corners(&self) -> impl Iterator<Item = Corner> {
        let differs = |it: &Corner| {
            (it.parameters || self.has_parameters()) && (it.other_piles || self.limits.piles > 1)
        };
        CORNERS.into_iter().filter(differs)
    }

    /// The values of a case at `corner`, with no pile above `size` unless it must be, and with short lists.
    fn extreme(&self, size: Number, corner: Corner) -> Vec<Vec<Number>> {
        let (mut values, mut is_first) = (vec![Vec::new(); self.layout.variables.len()], true);
        let Ok(()) = self.layout.walk(|step, latest| {
            let Step::Number(id) = step else { return Ok(0) };
            let (variable, earlier) = (&self.layout.variables[id], values[id].len() as Number);
            let [low, high] = variable.limit.bounds(latest);
            let wanted = match (variable.is_count, variable.is_in_position) {
                (true, _) => 2,
                (_, true) if std::mem::take(&mut is_first) || corner.other_piles => {
                    size.min(high) - earlier
                }
                (_, false) if corner.parameters => high - earlier,
                _ => low.max(1) + earlier,
            };
            let number = wanted.min(high).max(low);
            values[id].push(number);
            Ok::<_, Infallible>(number)
        });
        values
    }

    /// The game of a case with the largest numbers.
    pub(crate) fn largest_game(&self) -> Option<coingame::Game> {
        self.play.game(&self.layout, &self.extreme(Number::MAX, CORNERS[0]), self.ending).ok()
    }

    /// How many reports it takes to answer the case of this `size` and `corner`. `None` if more than `most`.
    fn reports_for(&self, size: Number, corner: Corner, most: u32) -> Result<Option<u32>> {
        let reports = Arc::new(AtomicU32::new(0));
        let counter = Arc::clone(&reports);
        let limits = Limits::default().with_progress(move |_| {
            match counter.fetch_add(1, Ordering::Relaxed) < most {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        match self.try_case(&self.extreme(size, corner), &limits) {
            Ok(()) => Ok(Some(reports.load(Ordering::Relaxed))),
            Err(Error::Refused { error, .. }) => match error.kind() {
                ErrorKind::Cancelled => Ok(None),
                ErrorKind::Input | ErrorKind::Loop => Err(at(error, &self.origin.game)),
                // With no file to point into, the limit's own error says best what to do.
                _ if self.origin.largest.is_none() => Err(error.into()),
                _ => Err(self.out_of_reach(&error.to_string())),
            },
            Err(other) => Err(other),
        }
    }

    fn out_of_reach(&self, cause: &str) -> Error {
        let cause = cause.split(';').next().unwrap_or(cause);
        let message =
            format!("the limits of {} are out of reach, as {cause}; lower them", self.name);
        // A file that asks too much is a bad file, while other limits only ask too much.
        let kind =
            if self.origin.largest.is_some() { ErrorKind::Input } else { ErrorKind::TooLarge };
        at(coingame::Error::new(kind, message), &self.origin.largest)
    }

    /// Refuses limits for which the work, as it grows on smaller piles, would far pass the budget.
    pub(crate) fn confirm_reach(&self) -> Result<()> {
        if !self.origin.is_untried || matches!(self.play, Play::Scored(_)) {
            return Ok(());
        }
        let most = Number::from(*self.limits.pile.end());
        // Where a period can be proved, the work may stop growing at any pile.
        let may_stop =
            self.largest_game().is_none_or(|game| game.cycle_method(Sequence::Grundy).is_ok());
        for corner in self.corners() {
            if self.reports_for(most, corner, 1)?.is_some() || may_stop {
                continue;
            }
            let mut before = 0;
            for halvings in (1..most.max(1).ilog2().saturating_sub(1)).rev() {
                let reports = self.reports_for(most >> halvings, corner, MOST)?.unwrap_or(MOST);
                if reports >= TELLING {
                    let growth = (f64::from(reports) / f64::from(before + 1)).max(2.0);
                    if f64::from(reports) * growth.powi(halvings as i32) > MARGIN * BUDGET {
                        return Err(self.out_of_reach(&format!(
                            "a pile of {most} would take far more than half a minute"
                        )));
                    }
                    break;
                }
                before = reports;
            }
        }
        Ok(())
    }
}

fn at(error: coingame::Error, place: &Option<String>) -> Error {
    place.iter().fold(error.into(), Error::within)
}
