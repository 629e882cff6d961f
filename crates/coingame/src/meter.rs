//! Holds one piece of work to its [`Limits`].

use crate::limits::steps_a_second;
use crate::{Error, ErrorKind, Limits, Method, Progress, Result};

#[derive(Debug)]
pub(crate) struct Meter {
    limits: Limits,
    method: Method,
    budget: u64,
    steps: u64,
    /// The step count at which the budget is next checked and progress reported.
    next_check: u64,
    held: u64,
    peak: u64,
    reached: Option<u64>,
    goal: u64,
}

impl Meter {
    pub fn new(limits: &Limits, method: Method) -> Self {
        let mut meter = Self {
            limits: limits.clone(),
            method,
            budget: limits.budget(method),
            steps: 0,
            next_check: 0,
            held: 0,
            peak: 0,
            reached: None,
            goal: u64::MAX,
        };
        meter.schedule();
        meter
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn held(&self) -> u64 {
        self.held
    }

    pub fn peak_memory(&self) -> u64 {
        self.peak
    }

    /// Names the last pile that the work may need, for progress reports.
    pub fn aim_at(&mut self, pile: u64) {
        self.goal = pile;
    }

    /// Notes the pile that the work has come to.
    pub fn reach(&mut self, pile: u64) {
        self.reached = Some(pile);
    }

    #[inline]
    pub fn charge(&mut self, steps: u64) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > self.next_check { self.check() } else { Ok(()) }
    }

    /// Counts a step that no budget stops.
    #[inline]
    pub fn count_step(&mut self) {
        self.steps += 1;
    }

    /// Grants the whole budget again, for work that is bounded by work already done.
    pub fn renew(&mut self) {
        self.budget = self.steps.saturating_add(self.limits.budget(self.method));
    }

    /// Ends the budget, for work that is no longer open-ended.
    pub fn lift(&mut self) {
        self.budget = u64::MAX;
    }

    /// Refuses work of about `steps` steps now, if the budget would stop it later.
    pub fn expect(&self, steps: f64) -> Result<()> {
        if steps <= self.budget as f64 {
            return Ok(());
        }
        let (method, budget) = (self.method, self.budget);
        let message = format!(
            "the {method} method needs at least {steps:.1e} steps here, and the budget is {budget}"
        );
        Err(Error::new(ErrorKind::Budget, message))
    }

    #[cold]
    fn check(&mut self) -> Result<()> {
        if self.steps > self.budget {
            let (method, budget) = (self.method, self.limits.budget(self.method));
            let unit = if method == Method::Recursive { "calls" } else { "steps" };
            let mut message = format!("the {method} method used its budget of {budget} {unit}");
            if let Some(pile) = self.reached {
                message += &format!(" and stopped at pile {pile}");
            }
            return Err(Error::new(ErrorKind::Budget, message));
        }
        self.schedule();
        let piles = self.reached.unwrap_or(0) as f64 / self.goal.max(1) as f64;
        let fraction = piles.max(self.steps as f64 / self.budget as f64).min(1.0);
        if self.limits.report(Progress { fraction }).is_break() {
            return Err(Error::new(ErrorKind::Cancelled, "the work was cancelled"));
        }
        Ok(())
    }

    fn schedule(&mut self) {
        let interval = steps_a_second(self.method) / 50;
        self.next_check = self.steps.saturating_add(interval).min(self.budget);
    }

    /// Refuses work now, if `bytes` more would pass the memory limit.
    pub fn expect_memory(&self, bytes: u128) -> Result<()> {
        let needed = bytes.saturating_add(self.held.into());
        let allowed = self.limits.max_memory().into();
        if needed <= allowed {
            return Ok(());
        }
        let (method, needed, allowed) = (self.method, size(needed), size(allowed));
        let bound = if needed == allowed { "more than" } else { "at least" };
        let message = format!(
            "the {method} method needs {bound} {needed} of memory here, and the limit is {allowed}"
        );
        Err(Error::new(ErrorKind::Memory, message))
    }

    /// Counts `bytes` more as held.
    pub fn hold(&mut self, bytes: u128) -> Result<()> {
        self.expect_memory(bytes)?;
        self.held += bytes as u64;
        self.peak = self.peak.max(self.held);
        Ok(())
    }

    pub fn release(&mut self, bytes: u64) {
        self.held = self.held.saturating_sub(bytes);
    }

    /// Gives `items` room for `capacity` items in all, and counts the growth as held.
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, capacity: u64) -> Result<()> {
        let Some(growth) = capacity.checked_sub(items.capacity() as u64) else {
            return Ok(());
        };
        self.hold(u128::from(growth) * size_of::<T>() as u128)?;
        let more = usize::try_from(capacity).unwrap_or(usize::MAX) - items.len();
        items.try_reserve_exact(more).map_err(|_| self.out_of_memory())
    }

    /// Makes room for `more` items, growing by half when it must grow.
    #[inline]
    pub fn make_room<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<()> {
        if items.capacity() - items.len() >= more {
            return Ok(());
        }
        let len = items.len() as u64;
        self.reserve(items, len + (len / 2).max(more as u64).max(8))
    }

    /// `len` copies of `item`, counted as held.
    pub fn filled<T: Clone>(&mut self, item: T, len: u64) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.reserve(&mut items, len)?;
        items.resize(len as usize, item);
        Ok(items)
    }

    /// The error for an allocation that the limit allowed and the system did not.
    pub fn out_of_memory(&self) -> Error {
        let (method, held) = (self.method, size(self.held.into()));
        let message =
            format!("the system refused the {held} of memory that the {method} method needs");
        Error::new(ErrorKind::Memory, message)
    }
}

fn size(bytes: u128) -> String {
    let units = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    match (bytes.max(1).ilog2() as usize / 10).min(units.len() - 1) {
        0 => format!("{bytes} bytes"),
        unit => format!("{:.1} {}", bytes as f64 / (1u64 << (10 * unit)) as f64, units[unit]),
    }
}
