//! Grundy values that are listed from pile 0 until a theorem shows that they go on in laps.

mod all_but;
mod code;
mod mask;
mod octal;
mod periodicity;
mod planes;
mod rare;
mod witness;

pub(crate) use code::Code;

use crate::meter::Meter;
use crate::number::clamped;
use crate::set::Span;
use crate::{Result, Sequence};
use all_but::AllBut;
use dashu_int::{UBig, ops::DivRem};
use octal::Octal;

/// From `start` on, the value one `period` later is `saltus` larger.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lap {
    pub start: u64,
    pub period: u64,
    pub saltus: u64,
}

#[derive(Debug)]
pub(crate) struct Series {
    source: Source,
    /// The least one. The list then reaches past its first period.
    lap: Option<Lap>,
    losses: Vec<u64>,
    /// What its lists take.
    bytes: u64,
}

#[derive(Debug)]
enum Source {
    Octal(Box<Octal>),
    AllBut(AllBut),
}

impl Series {
    /// With `is_plain`, by the textbook's loop over all options.
    pub fn of_code(code: Code, is_plain: bool) -> Self {
        Self::new(Source::Octal(Octal::new(code, is_plain).into()))
    }

    pub fn of_all_but(excluded: Vec<Span>) -> Self {
        Self::new(Source::AllBut(AllBut::new(excluded)))
    }

    fn new(source: Source) -> Self {
        Self { source, lap: None, losses: Vec::new(), bytes: 0 }
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn lap(&self) -> Option<Lap> {
        self.lap
    }

    fn len(&self) -> u64 {
        match &self.source {
            Source::Octal(octal) => octal.values().len() as u64,
            Source::AllBut(all_but) => all_but.values().len() as u64,
        }
    }

    /// For a pile that was [reached](Self::reach), in a game whose values fit a word there.
    #[inline]
    pub fn small_value(&self, pile: u64) -> u64 {
        let (laps, twin) = match self.lap {
            Some(Lap { start, period, .. }) if pile >= start => {
                ((pile - start) / period, start + (pile - start) % period)
            }
            _ => (0, pile),
        };
        match &self.source {
            Source::Octal(octal) => octal.values()[twin as usize].into(),
            Source::AllBut(all_but) => {
                u64::from(all_but.values()[twin as usize])
                    + laps * self.lap.map_or(0, |it| it.saltus)
            }
        }
    }

    /// For a pile that was [reached](Self::reach).
    pub fn value(&self, pile: &UBig) -> UBig {
        match self.lap.filter(|_| clamped(pile) == u64::MAX) {
            Some(lap) => {
                let (laps, offset) = (pile - lap.start).div_rem(lap.period);
                laps * lap.saltus + self.small_value(lap.start + offset)
            }
            None => self.small_value(clamped(pile)).into(),
        }
    }

    /// Lists values until that of `pile` is known. `u64::MAX` stands for any larger pile too.
    #[inline]
    pub fn reach(&mut self, pile: u64, meter: &mut Meter) -> Result<()> {
        self.list(pile, meter).map_err(|error| {
            let name = if pile == u64::MAX { "the pile".into() } else { format!("pile {pile}") };
            error.within(format!("{name} is out of reach, as no period is proved"))
        })
    }

    /// Lists values until there is a lap.
    pub fn prove(&mut self, meter: &mut Meter) -> Result<()> {
        self.list(u64::MAX, meter).map_err(|error| error.within("no period is proved"))
    }

    fn list(&mut self, pile: u64, meter: &mut Meter) -> Result<()> {
        while self.lap.is_none() && self.len() <= pile {
            let (first, held) = (self.len(), meter.room.held());
            let lap = match &mut self.source {
                Source::Octal(octal) => octal.advance(pile, meter),
                Source::AllBut(all_but) => all_but.advance(meter),
            };
            // What was listed before a limit was met stays, for a later question.
            let listed = (first..self.len()).filter(|&pile| self.small_value(pile) == 0);
            let listed: Vec<_> = listed.collect();
            let kept = meter.room.make_room(&mut self.losses, listed.len());
            self.losses.extend(listed);
            self.bytes += meter.room.held().saturating_sub(held);
            let lap = kept.and(lap)?;
            self.lap = lap.map(|lap| self.least(lap, |pile| self.small_value(pile)));
            meter.reach(self.len() - 1);
        }
        Ok(())
    }

    /// The least lap of `value`, which has `lap`, and is known through a period past its start.
    fn least(&self, lap: Lap, value: impl Fn(u64) -> u64) -> Lap {
        let Lap { start, period, saltus } = lap;
        let later = |pile: u64| match pile.checked_sub(start + period) {
            Some(_) => value(pile - period) + saltus,
            None => value(pile),
        };
        let repeats = |pile, it: Lap| later(pile + it.period) == later(pile) + it.saltus;
        let shorter = (1..period).filter(|&it| period % it == 0 && saltus % (period / it) == 0);
        let mut shorter =
            shorter.map(|it| Lap { start, period: it, saltus: saltus / (period / it) });
        let lap = shorter
            .find(|&it| (start..start + period).all(|pile| repeats(pile, it)))
            .unwrap_or(lap);
        Lap {
            start: (0..start).rev().find(|&pile| !repeats(pile, lap)).map_or(0, |it| it + 1),
            ..lap
        }
    }

    /// The least lap of `sequence`, once there is one of the values.
    pub fn lap_of(&self, sequence: Sequence) -> Option<Lap> {
        let lap = self.lap?;
        Some(match sequence {
            Sequence::Grundy => lap,
            // Values that grow are never 0 again.
            Sequence::Outcome if lap.saltus > 0 => {
                Lap { start: self.losses.last().map_or(0, |last| last + 1), period: 1, saltus: 0 }
            }
            Sequence::Outcome => self.least(lap, |pile| self.small_value(pile).min(1)),
        })
    }

    /// How many piles below `pile`, which was [reached](Self::reach), lose.
    pub fn losing_below(&self, pile: &UBig) -> UBig {
        let below = |pile: u64| self.losses.partition_point(|&loss| loss < pile);
        match self.lap.filter(|lap| lap.saltus == 0 && clamped(pile) > lap.start) {
            Some(Lap { start, period, .. }) => {
                let (laps, rest) = (pile - start).div_rem(period);
                laps * (below(start + period) - below(start)) + below(start + rest)
            }
            None => below(clamped(pile)).into(),
        }
    }

    /// The piles that are listed or lie in laps and have `value`, falling. For values that grow.
    pub fn piles_with(&self, value: &UBig) -> Vec<UBig> {
        let early = 0..self.lap.map_or(self.len(), |lap| lap.start);
        let early = early.filter(|&pile| self.small_value(pile) == clamped(value)).map(UBig::from);
        let late = self.lap.into_iter().flat_map(|Lap { start, period, saltus }| {
            let residue = value % saltus.max(1);
            (start..start + period).filter_map(move |pile| {
                let first = self.small_value(pile);
                (first % saltus == residue && clamped(value) >= first)
                    .then(|| (value - first) / saltus * period + pile)
            })
        });
        let mut piles: Vec<_> = early.chain(late).collect();
        piles.sort_unstable_by(|one, other| other.cmp(one));
        piles
    }
}
