//! Many consecutive piles: as a stream of values, or counted.

use super::Game;
use super::engine::{Engine, Source};
use crate::cpu::count_ones;
use crate::formula::Rule;
use crate::number::clamped;
use crate::sieve::ones;
use crate::{Count, Ending, Error, Grundy, Outcome, Pile, Result, Sequence};
use dashu_int::UBig;
use std::fmt;

/// The piles of a chunk that is filled pile by pile.
const SLOW_CHUNK: u64 = 1024;

/// How many piles of a range lose and win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    losing: Count,
    winning: Count,
}

impl Tally {
    /// The piles that lose.
    pub fn losing(&self) -> &Count {
        &self.losing
    }

    /// The piles that win.
    pub fn winning(&self) -> &Count {
        &self.winning
    }
}

/// The values of a range of piles, as an iterator of [`Chunk`]s. It ends after an error.
pub struct Table {
    values: Engine,
    /// Misère outcomes beside Grundy values, which are those of normal play.
    outcomes: Option<Engine>,
    next: UBig,
    last: UBig,
}

/// Consecutive piles of a [`Table`], at a few bits each. Each accessor is O(1) for a pile.
#[derive(Clone, Debug)]
pub struct Chunk {
    first: Pile,
    len: usize,
    /// Bit i is set where pile `first + i` loses.
    losing: Vec<u64>,
    values: Values,
}

#[derive(Clone, Debug)]
enum Values {
    NotAskedFor,
    /// A row of bits like `losing` for each binary digit, one after the other.
    Digits(Vec<u64>),
    /// Each pile is its own value, however large.
    Piles,
}

impl Game {
    /// How many piles of `from..=to` lose and win. It costs what solving `to` does: see [`Game`].
    ///
    /// ```
    /// let tally = coingame::Game::coin(3, 4)?.count(&0.into(), &20.into())?;
    /// assert_eq!(*tally.losing(), 6);
    /// # Ok::<(), coingame::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `from` is past `to`, and as for [`solve`](Self::solve).
    pub fn count(&self, from: &Pile, to: &Pile) -> Result<Tally> {
        let all = length(from, to)?;
        let losing =
            self.engine(Sequence::Outcome, &to.0, 1, false)?.count_losing(&from.0, &to.0)?;
        Ok(Tally { winning: Count(all - &losing), losing: Count(losing) })
    }

    /// Streams the piles `from..=to`. Reaching `from` costs what solving it does, and each later
    /// pile O(k / 64). Memory does not grow with the range for a finite set, and the budget holds
    /// for each chunk afresh.
    ///
    /// ```
    /// use coingame::{Game, Sequence};
    ///
    /// let squares = Game::new("squares".parse()?);
    /// let mut losing = Vec::new();
    /// for chunk in squares.table(Sequence::Outcome, &0.into(), &12.into())? {
    ///     let chunk = chunk?;
    ///     losing.extend(chunk.losing().map(|offset| chunk.pile(offset)));
    /// }
    /// assert_eq!(losing, [0, 2, 5, 7, 10, 12]);
    /// # Ok::<(), coingame::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `from` is past `to`, and as for [`solve`](Self::solve).
    pub fn table(&self, sequence: Sequence, from: &Pile, to: &Pile) -> Result<Table> {
        let rows = clamped(&length(from, to)?);
        let engine = |sequence| self.engine(sequence, &to.0, rows, false);
        let both = sequence == Sequence::Grundy && self.ending == Ending::Misere;
        Ok(Table {
            values: engine(sequence)?,
            outcomes: both.then(|| engine(Sequence::Outcome)).transpose()?,
            next: from.0.clone(),
            last: to.0.clone(),
        })
    }
}

fn length(from: &Pile, to: &Pile) -> Result<UBig> {
    let backwards =
        || Error::input(format!("the range starts at {from:#}, past its end {to:#}; swap them"));
    Ok(to.minus(from).ok_or_else(backwards)?.0 + 1u8)
}

impl Table {
    /// Makes the next chunk start at `pile`, unless the table is past it already.
    pub fn skip_to(&mut self, pile: &Pile) {
        if pile.0 > self.next {
            self.next = pile.0.clone();
        }
    }

    /// Skips ahead, but past no losing pile. Where a rule can count, that lands on the next losing
    /// pile in O(log n) counts, so that a game such as `1..10^18` can list its losing piles.
    ///
    /// # Errors
    /// Past the limits.
    pub fn skip_wins(&mut self) -> Result<()> {
        let engine = self.outcomes.as_mut().unwrap_or(&mut self.values);
        if !matches!(engine.source, Source::Formula(_)) || self.next > self.last {
            return Ok(());
        }
        if engine.count_losing(&self.next, &self.last)?.is_zero() {
            self.next = &self.last + 1u8;
            return Ok(());
        }
        let (mut stride, mut growing) = (UBig::ONE, true);
        while !stride.is_zero() {
            let end = &self.next + &stride;
            if engine.count_losing(&self.next, &(&end - 1u8))?.is_zero() {
                self.next = end;
            } else {
                growing = false;
            }
            stride = if growing { stride << 1 } else { stride >> 1 };
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Chunk> {
        let most = clamped(&(&self.last - &self.next)).saturating_add(1);
        let mut chunk = self.values.chunk(&self.next, most)?;
        if let Some(outcomes) = &mut self.outcomes {
            chunk.losing = outcomes.chunk_by_piles(&self.next, chunk.len)?.losing;
        }
        Ok(chunk)
    }
}

impl Iterator for Table {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Result<Chunk>> {
        let chunk = (self.next <= self.last).then(|| self.read())?;
        self.next =
            chunk.as_ref().map_or_else(|_| &self.last + 1u8, |chunk| &self.next + chunk.len);
        Some(chunk)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("next", &self.next)
            .field("last", &self.last)
            .finish_non_exhaustive()
    }
}

impl Engine {
    /// From 1 to `most` piles, starting at `first`.
    fn chunk(&mut self, first: &UBig, most: u64) -> Result<Chunk> {
        let Source::Sieve(cursor) = &mut self.source else {
            return self.chunk_by_piles(first, most.min(SLOW_CHUNK) as usize);
        };
        if self.scale > 1 || clamped(first) < self.shift {
            return self.chunk_by_piles(first, most.min(SLOW_CHUNK) as usize);
        }
        self.meter.renew();
        let place = cursor.seek(&(first - self.shift), &mut self.meter)?;
        if place % 64 != 0 {
            return self.chunk_by_piles(first, most.min(64 - place % 64) as usize);
        }
        let history = cursor.history();
        let len = most.min(history.end() - place) as usize;
        let mut digits = vec![0; len.div_ceil(64) * history.digits()];
        for (digit, words) in digits.chunks_mut(len.div_ceil(64)).enumerate() {
            history.read(digit, place, words);
        }
        Ok(Chunk::new(first, len, digits, self.sequence))
    }

    fn chunk_by_piles(&mut self, first: &UBig, len: usize) -> Result<Chunk> {
        self.meter.renew();
        let nim = matches!(self.source, Source::Formula(Rule::Any));
        let words = len.div_ceil(64);
        let mut digits = vec![0; words];
        for offset in 0..len {
            let value = clamped(&self.value(&(first + offset))?);
            for digit in ones(if nim { value.min(1) } else { value }) {
                digits.resize(digits.len().max((digit + 1) * words), 0);
                digits[digit * words + offset / 64] |= 1 << (offset % 64);
            }
        }
        let mut chunk = Chunk::new(first, len, digits, self.sequence);
        if nim && self.sequence == Sequence::Grundy {
            chunk.values = Values::Piles;
        }
        Ok(chunk)
    }
}

impl Chunk {
    fn new(first: &UBig, len: usize, digits: Vec<u64>, sequence: Sequence) -> Self {
        let words = len.div_ceil(64);
        let mut losing: Vec<_> = digits[..words].iter().map(|digit| !digit).collect();
        losing[words - 1] &= u64::MAX >> (64 * words - len);
        for digit in digits[words..].chunks(words) {
            losing.iter_mut().zip(digit).for_each(|(losing, digit)| *losing &= !digit);
        }
        let values =
            if sequence == Sequence::Grundy { Values::Digits(digits) } else { Values::NotAskedFor };
        Self { first: Pile(first.clone()), len, losing, values }
    }

    /// The offsets of the piles in this chunk, of which there is at least one.
    pub fn offsets(&self) -> std::ops::Range<usize> {
        0..self.len
    }

    /// The pile at `offset`.
    #[inline]
    pub fn pile(&self, offset: usize) -> Pile {
        self.first.plus(offset as u64)
    }

    /// The outcome of the pile at `offset`.
    ///
    /// # Panics
    /// If `offset` is not one of [`offsets`](Self::offsets).
    #[inline]
    pub fn outcome(&self, offset: usize) -> Outcome {
        assert!(offset < self.len, "the offset is outside the chunk");
        Outcome::win_if(self.losing[offset / 64] >> (offset % 64) & 1 == 0)
    }

    /// The Grundy value of the pile at `offset`, if the table is of [`Sequence::Grundy`].
    ///
    /// # Panics
    /// If `offset` is not one of [`offsets`](Self::offsets).
    #[inline]
    pub fn grundy(&self, offset: usize) -> Option<Grundy> {
        assert!(offset < self.len, "the offset is outside the chunk");
        match &self.values {
            Values::NotAskedFor => None,
            Values::Piles => Some(Grundy(self.pile(offset).0)),
            Values::Digits(digits) => {
                let words = digits[offset / 64..].iter().step_by(self.losing.len());
                let bits =
                    words.enumerate().map(|(digit, word)| (word >> (offset % 64) & 1) << digit);
                Some(bits.sum::<u64>().into())
            }
        }
    }

    /// The offsets of the losing piles, rising.
    pub fn losing(&self) -> impl Iterator<Item = usize> {
        let words = self.losing.iter().enumerate();
        words.flat_map(|(index, &word)| ones(word).map(move |place| 64 * index + place))
    }

    /// How many piles of the chunk lose.
    pub fn count_losing(&self) -> usize {
        count_ones(&self.losing) as usize
    }
}
