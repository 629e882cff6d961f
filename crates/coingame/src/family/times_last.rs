//! Take at most K times the last take (Schwenk, 1970).
//!
//! The *terms* start at 1, and each is the one before plus the least term that is at least a Kth of
//! that: for K = 2 the Fibonacci numbers. Write a pile as a sum of terms, always taking the largest
//! that fits. It loses exactly when the smallest of them may not be taken.

use crate::Result;
use crate::meter::Meter;
use dashu_int::{UBig, ops::BitTest};

#[derive(Debug)]
pub(crate) struct Terms {
    factor: u64,
    terms: Vec<UBig>,
    /// The index of the term that was added last.
    added: usize,
}

impl Terms {
    pub fn new(factor: u64) -> Self {
        Self { factor, terms: vec![UBig::ONE], added: 0 }
    }

    /// Those that are at most `pile`.
    pub fn up_to(&mut self, pile: &UBig, meter: &mut Meter) -> Result<&[UBig]> {
        while let Some(last) = self.terms.last().filter(|last| *last <= pile) {
            while &self.terms[self.added] * self.factor < *last {
                self.added += 1;
            }
            let (next, bytes) = (last + &self.terms[self.added], last.bit_len() / 8);
            meter.charge(40 + bytes as u64)?;
            meter.room.hold(bytes as u128)?;
            meter.room.push(&mut self.terms, next)?;
        }
        Ok(&self.terms[..self.terms.partition_point(|term| term <= pile)])
    }

    /// The amounts up to `most` that leave a loss of `pile`, rising: sums of its smallest terms, after
    /// which the next term is out of reach.
    pub fn winning_takes(
        &mut self,
        pile: &UBig,
        most: &UBig,
        meter: &mut Meter,
    ) -> Result<Vec<UBig>> {
        let (factor, mut rest, mut takes) = (self.factor, pile.clone(), Vec::new());
        let mut terms = self.up_to(pile, meter)?;
        let mut previous: Option<&UBig> = None;
        while let Some(term) = terms.last() {
            if rest <= *most && previous.is_none_or(|previous| &rest * factor < *previous) {
                takes.push(rest.clone());
            }
            rest -= term;
            (previous, terms) = (Some(term), &terms[..terms.partition_point(|it| *it <= rest)]);
        }
        takes.reverse();
        Ok(takes)
    }
}
