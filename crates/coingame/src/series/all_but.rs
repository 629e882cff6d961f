//! The values of a game in which any amount may be taken but a few.
//!
//! A pile can repeat a value only if all earlier piles with it lie an excluded amount below. So a
//! value is *spent* once its first pile is further back than the largest of those, and what follows
//! depends only on the unspent values of that window, counted down from the next new value. When
//! this state comes back, all that follows does too, shifted up (Angela Siegel).

use super::Lap;
use crate::Result;
use crate::meter::Meter;
use crate::set::{Span, up_to};

/// The piles of one call.
const BATCH: usize = 64;
/// What a look at one pile costs.
const STEPS: u64 = 16;

#[derive(Debug)]
pub(super) struct AllBut {
    excluded: Vec<Span>,
    values: Vec<u32>,
    /// Of each value.
    uses: Vec<Use>,
    /// For Brent's search: a number of piles, and how many values they have.
    mark: (usize, usize),
}

#[derive(Clone, Copy, Debug)]
struct Use {
    first: usize,
    piles: u32,
    /// How many of them the pile in hand cannot reach.
    hidden: u32,
}

impl AllBut {
    pub fn new(excluded: Vec<Span>) -> Self {
        Self { excluded, values: Vec::new(), uses: Vec::new(), mark: (0, 0) }
    }

    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// Lists some more values, and gives a lap once one is proved.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<Option<Lap>> {
        let window = self.excluded.last().map_or(0, |span| span.high);
        for _ in 0..BATCH {
            meter.room.make_room(&mut self.values, 1)?;
            meter.room.make_room(&mut self.uses, 1)?;
            let looks = self.push();
            let (now, mark) = ((self.values.len(), self.uses.len()), self.mark);
            let is_full = mark.0 as u64 >= window;
            let agrees =
                |&back: &usize| self.unspent(now, back, window) == self.unspent(mark, back, window);
            let agreed = (1..=if is_full { window as usize } else { 0 }).take_while(agrees).count();
            if is_full && agreed as u64 == window {
                let [start, period, saltus] =
                    [mark.0, now.0 - mark.0, now.1 - mark.1].map(|it| it as u64);
                return Ok(Some(Lap { start, period, saltus }));
            }
            if now.0 >= 2 * mark.0 {
                self.mark = now;
            }
            meter.charge(STEPS * (looks + agreed as u64 + 1))?;
        }
        Ok(None)
    }

    /// How far the value `back` piles before some `piles` lies below their next new one.
    fn unspent(&self, (piles, used): (usize, usize), back: usize, window: u64) -> Option<usize> {
        let value = self.values[piles - back] as usize;
        ((piles - self.uses[value].first) as u64 <= window).then_some(used - value)
    }

    /// Lists one more value, and tells how many piles it looked at.
    fn push(&mut self) -> u64 {
        let Self { excluded, values, uses, .. } = self;
        let (pile, mut value, mut looks) = (values.len(), uses.len(), 0);
        let hidden = || {
            let amounts = up_to(excluded, pile as u64).flat_map(|span| span.low..=span.high);
            amounts.map(|amount| values[pile - amount as usize] as usize)
        };
        for old in hidden() {
            uses[old].hidden += 1;
            looks += 1;
            if uses[old].hidden == uses[old].piles {
                value = value.min(old);
            }
        }
        hidden().for_each(|old| uses[old].hidden = 0);
        uses.extend((value == uses.len()).then_some(Use { first: pile, piles: 0, hidden: 0 }));
        uses[value].piles += 1;
        values.push(value as u32);
        looks
    }
}
