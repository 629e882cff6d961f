//! Chooses the picture of one game.

use super::data::Figure;
use super::{board, grid, growth};
use crate::words;
use coingame::internal::{Layout, distance};
use coingame::{Ending, Error, ErrorKind, Game, Limits, Method, Pile, Result, Sequence};

/// Piles in a picture are counted in 64 bits, with room for sums of them.
const FARTHEST: u64 = 1 << 62;
const MOST_IN_A_GRID: u64 = 10_000;

/// The outcomes or the Grundy values of the piles `from..=to`.
#[derive(Clone, Debug)]
pub struct Plot {
    pub game: Game,
    pub sequence: Sequence,
    pub from: Pile,
    pub to: Pile,
    /// The piles in a row of the grid, if it is not to be chosen.
    pub width: Option<u64>,
}

impl Plot {
    pub fn figure(&self) -> Result<Figure> {
        self.figure_with_search(self.game.limits().clone().quick())
    }

    /// The search for the cycle, which a picture can do without, is held to `limits`.
    pub(crate) fn figure_with_search(&self, limits: Limits) -> Result<Figure> {
        let Self { game, sequence, from, to, width } = self;
        let distance = distance(from, to)?;
        let layout = game.description().layout;
        if layout == Layout::Groups(2) || (layout == Layout::Pair && *sequence == Sequence::Outcome)
        {
            let board =
                board::figure(game, *sequence, from, to, distance.to_u64().unwrap_or(u64::MAX))?;
            return Ok(Figure { title: self.title().replace('`', ""), ..board });
        }
        let quick = game.clone().with_method(Method::Auto).with_limits(limits);
        let cycle = match quick.cycle(*sequence) {
            Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
            // The picture replaces a far pile by an earlier one with the same value, which does not exist if
            // there is a saltus.
            cycle => cycle.ok().filter(|cycle| cycle.saltus().is_zero()),
        };
        if cycle.is_none() {
            // The last pile is asked for first, so that a range that is out of reach fails at once.
            game.table(*sequence, to, to)?.next().transpose()?;
        }
        // Nothing is known of a written rule, so its piles are shown one by one for as long as they can be told apart.
        let is_small = game.description().is_written && distance <= MOST_IN_A_GRID.into();
        let is_curve =
            game.moves().largest().is_none() && cycle.is_none() && width.is_none() && !is_small;
        let near = from.to_u64().zip(to.to_u64()).filter(|&(_, to)| to < FARTHEST);
        let figure = match near {
            Some((from, to)) if is_curve => growth::figure(game, *sequence, from, to)?,
            None if is_curve || (cycle.is_none() && *from >= FARTHEST.into()) => {
                let message = format!(
                    "without a cycle a picture reaches only piles below 2^62, not {to:#}; lower the last pile"
                );
                return Err(Error::new(ErrorKind::TooLarge, message));
            }
            _ => {
                let wanted = distance.to_u64().unwrap_or(u64::MAX).min(FARTHEST);
                let piles = grid::Piles { from, to, wanted, cycle: cycle.as_ref() };
                grid::figure(game, *sequence, &piles, *width)?
            }
        };
        Ok(Figure { title: self.title().replace('`', ""), ..figure })
    }

    fn title(&self) -> String {
        if self.sequence == Sequence::Outcome {
            return format!("Outcomes for {}", words::game(&self.game));
        }
        let normal = self.game.clone().with_ending(Ending::Normal);
        format!("Grundy values{} for {}", words::of_normal_play(&self.game), words::game(&normal))
    }
}
