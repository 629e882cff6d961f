//! Misère play of the games that have a name, by a memoised search of whole positions.

use crate::meter::Meter;
use crate::moves::Ruleset;
use crate::number::clamped;
use crate::textbook::{Lookup, Memo, Rules};
use crate::{Ending, Error, ErrorKind, Outcome, Pile, Result};

/// About how many options a second are made, sorted and looked up.
const PACE: u64 = 2_000_000;
/// No search from more coins than this ends within any budget.
const MOST_COINS: u64 = 1 << 24;

/// The piles, and the most that the next move may take in a game that limits it.
type Position = (Vec<Pile>, Option<Pile>);

pub(super) struct Tree {
    ruleset: Ruleset,
    memo: Memo<Position, Outcome>,
}

struct Moves<'a>(&'a Ruleset);

/// One form for positions that play alike.
fn position(ruleset: &Ruleset, mut piles: Vec<Pile>) -> Position {
    match ruleset {
        Ruleset::Splitting(_) => {
            piles.retain(|pile| !pile.is_zero());
            piles.sort_unstable();
        }
        Ruleset::Wythoff => piles.sort_unstable(),
        Ruleset::Staircase => piles.iter_mut().take(1).for_each(|floor| *floor = Pile::default()),
        Ruleset::TimesLast { limit, .. } => {
            let limit = limit.clone().map(|limit| limit.min(piles[0].clone()));
            return (piles, limit);
        }
    }
    (piles, None)
}

impl Rules for Moves<'_> {
    type Position = Position;

    fn options(&self, (piles, limit): &Position) -> impl Iterator<Item = Position> {
        let ruleset = match *self.0 {
            Ruleset::TimesLast { factor, .. } => {
                Ruleset::TimesLast { factor, limit: limit.clone() }
            }
            ref other => other.clone(),
        };
        let moves = (0..piles.len()).flat_map(|index| ruleset.moves(piles, index));
        let left = |played: crate::Move| {
            position(ruleset.after(&played).as_ref().unwrap_or(&ruleset), played.after(piles))
        };
        moves.map(left).collect::<Vec<_>>().into_iter()
    }
}

impl Tree {
    /// For `largest` and what play can leave of it.
    pub fn new(ruleset: &Ruleset, largest: &[Pile], meter: &mut Meter) -> Result<Self> {
        let coins = largest.iter().fold(0, |all: u64, pile| all.saturating_add(clamped(&pile.0)));
        if coins > MOST_COINS {
            let message = format!(
                "misère {ruleset} has no rule here, and is searched move by move; use small piles"
            );
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        // All options of a position are made each time that it is looked at.
        meter.slow_to(PACE / (1 + coins / 8 + largest.len() as u64 / 4));
        meter.room.expect(u128::from(coins) * 256 * (1 + largest.len() as u128 / 4))?;
        let heap_bytes = 2 * (size_of::<Pile>() * (largest.len() + 8) + 16);
        Ok(Self { ruleset: ruleset.clone(), memo: Memo::new(heap_bytes) })
    }

    /// `ruleset` is that of the tree, as it stands after some moves.
    pub fn outcome(
        &mut self,
        ruleset: &Ruleset,
        piles: &[Pile],
        meter: &mut Meter,
    ) -> Result<Outcome> {
        let start = position(ruleset, piles.to_vec());
        self.memo.search(&Moves(&self.ruleset), &Ending::Misere, start, meter)
    }
}

impl Lookup for Tree {
    fn value(&mut self, pile: u64, meter: &mut Meter) -> Result<u32> {
        Ok(self.outcome(&self.ruleset.clone(), &[pile.into()], meter)?.is_win().into())
    }
}
