//! Positions of the games that have a name.

use super::listed::Loan;
use super::solve::{Listed, solution};
use super::sum::Sum;
use super::tree::Tree;
use super::{Game, Solution};
use crate::family::{self, Terms};
use crate::meter::Meter;
use crate::moves::{Code, Kind, Ruleset};
use crate::number::clamped;
use crate::series::Series;
use crate::turn::{Move, Shape};
use crate::{Ending, Error, Grundy, Method, Moves, Outcome, Pile, Result};
use std::borrow::Cow;

/// A list of winning moves ends where the positions that they leave come to this many 64-bit words.
const MOST_WORDS: usize = 1 << 18;

impl Game {
    /// The game of that name, under normal play: an octal code such as `0.77`, `kayles`,
    /// `dawson-kayles`, `dawson-chess`, `officers`, `grundy`, `wythoff`, `staircase`, `times-last:K`
    /// or `fibonacci-nim`. Its [`moves`](Self::moves) show as that name.
    ///
    /// ```
    /// let piles = [5.into()];
    /// let solution = coingame::Game::named("kayles")?.solve(&piles)?;
    /// assert_eq!(solution.winning_moves()[0].after(&piles), [2, 2]);
    /// # Ok::<(), coingame::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such game.
    pub fn named(name: &str) -> Result<Self> {
        let ruleset = Ruleset::parse(name).unwrap_or_else(|| Err(Ruleset::unknown(name)))?;
        Ok(Self::new(Moves(Kind::Named(ruleset))))
    }

    /// For `times-last:K`: the most that the next move may take.
    ///
    /// # Errors
    /// For any other game.
    pub fn with_limit(self, limit: Pile) -> Result<Self> {
        let Some(&Ruleset::TimesLast { factor, .. }) = self.ruleset() else {
            return Err(Error::input(
                "only times-last:K has a limit on the first move; leave it out",
            ));
        };
        Ok(Self {
            moves: Moves(Kind::Named(Ruleset::TimesLast { factor, limit: Some(limit) })),
            ..self
        })
    }

    /// The game as it goes on after `played`. It is another only if it remembers the last move.
    pub fn after(&self, played: &Move) -> Cow<'_, Self> {
        match self.ruleset().and_then(|ruleset| ruleset.after(played)) {
            Some(ruleset) => {
                Cow::Owned(Self { moves: Moves(Kind::Named(ruleset)), ..self.clone() })
            }
            None => Cow::Borrowed(self),
        }
    }

    #[doc(hidden)]
    pub fn ruleset(&self) -> Option<&Ruleset> {
        self.moves.ruleset()
    }

    /// What its piles are made of, in the singular.
    #[doc(hidden)]
    pub fn token(&self) -> &'static str {
        match self.ruleset().and_then(Ruleset::common_name) {
            Some("kayles" | "dawson-kayles") => "pin",
            _ => "coin",
        }
    }

    /// Refuses a chosen method other than `own`.
    pub(super) fn insist_on(&self, own: Method) -> Result<()> {
        if self.method == Method::Auto || self.method == own {
            return Ok(());
        }
        let play = if self.ending == Ending::Misere { " under misère play" } else { "" };
        Err(Error::input(format!(
            "{}{play} has only the {own} method; use that, or auto",
            self.moves
        )))
    }

    /// The chosen table method is the plain one, and starts afresh.
    pub(super) fn cut_values(&self, code: &Code) -> Result<(Loan, Meter)> {
        self.insist_on(Method::Table)?;
        let is_plain = self.method == Method::Table;
        let shelf = self.shelf.clone().filter(|_| !is_plain).unwrap_or_default();
        shelf.lend(|| Series::of_code(code.clone(), is_plain), &self.limits)
    }

    pub(super) fn solve_named(
        &self,
        ruleset: &Ruleset,
        piles: &[Pile],
        listed: Listed,
    ) -> Result<Solution> {
        ruleset.check(piles)?;
        if self.ending == Ending::Misere {
            return self.search_named(ruleset, piles, listed);
        }
        let found = |moves: &mut dyn Iterator<Item = Move>, values, meter: &Meter| {
            let words: usize = piles.iter().map(|pile| 1 + pile.bits() / 64).sum();
            let most = if listed == Listed::All { (MOST_WORDS / words.max(1)).max(3) } else { 1 };
            let first: Vec<_> = moves.take(most).collect();
            let is_complete = listed == Listed::All && moves.next().is_none();
            solution(Outcome::win_if(!first.is_empty()), first, is_complete, values, meter)
        };
        let by_rule =
            || self.insist_on(Method::Formula).map(|()| Meter::new(&self.limits, Method::Formula));
        Ok(match ruleset {
            Ruleset::Splitting(code) => {
                let (mut loan, mut meter) = self.cut_values(code)?;
                let last = piles.iter().max().map_or(0, |pile| clamped(&pile.0));
                meter.aim_at(last);
                loan.series().reach(last, &mut meter)?;
                let series = &*loan.series();
                let values: Vec<_> =
                    piles.iter().map(|pile| Grundy(series.value(&pile.0))).collect();
                let mut sum = Sum::new(false);
                values.iter().for_each(|value| sum.add(&value.0));
                let target = |index: usize| clamped(&sum.target(&values[index].0));
                let cuts =
                    |index| family::winning_cuts(code, series, (piles, index), target(index));
                let mut moves = (0..piles.len()).filter(|_| sum.outcome().is_win()).flat_map(cuts);
                found(&mut moves, (piles.len() != 1).then(|| values.clone()), &meter)
            }
            Ruleset::Wythoff => {
                found(&mut family::winning_queen_moves(piles).into_iter(), None, &by_rule()?)
            }
            Ruleset::Staircase => found(&mut family::winning_steps(piles), None, &by_rule()?),
            Ruleset::TimesLast { factor, .. } => {
                let (mut meter, most) = (by_rule()?, ruleset.most(piles, 0, &Shape::Take));
                let takes = Terms::new(*factor).winning_takes(&piles[0].0, &most, &mut meter)?;
                found(
                    &mut takes.into_iter().map(|take| Move::new(piles, 0, Pile(take))),
                    None,
                    &meter,
                )
            }
        })
    }

    /// The rules of normal play are false for misère play, so its whole tree is searched.
    fn search_named(&self, ruleset: &Ruleset, piles: &[Pile], listed: Listed) -> Result<Solution> {
        self.insist_on(Method::Memo)?;
        let meter = &mut Meter::new(&self.limits, Method::Memo);
        let mut tree = Tree::new(ruleset, piles, meter)?;
        let outcome = tree.outcome(ruleset, piles, meter)?;
        let mut moves = Vec::new();
        for played in self.legal_moves(piles).take_while(|_| outcome.is_win()) {
            let next = ruleset.after(&played);
            if !tree
                .outcome(next.as_ref().unwrap_or(ruleset), &played.after(piles), meter)?
                .is_win()
            {
                moves.push(played);
                if listed == Listed::First {
                    break;
                }
            }
        }
        Ok(solution(outcome, moves, listed == Listed::All, None, meter))
    }
}
