//! What a game is, and how it is played: the questions that its ruleset answers with no method at all.

use super::Game;
use crate::games::{self, Description, Known, Layout, Ruleset};
use crate::{Error, Move, Moves, Pile, Result};
use std::borrow::Cow;

impl Game {
    /// The game of that name, under normal play: an octal code such as `0.77`, or a name such as
    /// `kayles`, `wythoff`, `nim` or `times-last:3`. The error for any other text lists them all. Its
    /// [`moves`](Self::moves) show as its code or name.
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
        let unknown = || {
            let names: Vec<_> = games::entries().map(|entry| entry.name).collect();
            let remedy = "give an octal code such as 0.77, or one of";
            Err(Error::about(name, &format!("is no game; {remedy} {}", names.join(", "))))
        };
        Ok(Self::new(Moves::of_game(games::by_name(name).unwrap_or_else(unknown)?)))
    }

    /// For `times-last:K`: the most that the next move may take.
    ///
    /// # Errors
    /// For any other game.
    pub fn with_limit(self, limit: Pile) -> Result<Self> {
        let Some(limited) = self.ruleset().with_limit(limit) else {
            return Err(Error::input(
                "only times-last:K has a limit on the first move; leave it out",
            ));
        };
        Ok(Self { moves: Moves::of_game(limited), ..self })
    }

    /// The game as it goes on after `played`. It differs from this one only if the rules depend on the last
    /// move.
    pub fn after(&self, played: &Move) -> Cow<'_, Self> {
        let ruleset = self.ruleset();
        match ruleset.limit_after(played).and_then(|limit| ruleset.with_limit(limit)) {
            Some(next) => Cow::Owned(Self { moves: Moves::of_game(next), ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// The moves from `piles`, by pile and then by amount, each found when it is asked for. For
    /// `divisors` of a pile past 2^64 they may be only some.
    pub fn legal_moves<'a>(&'a self, piles: &'a [Pile]) -> impl Iterator<Item = Move> + 'a {
        self.move_lists(piles).flatten()
    }

    pub(crate) fn ruleset(&self) -> &dyn Ruleset {
        self.moves.ruleset()
    }

    /// Refuses `piles` unless they are a position of this game.
    pub(super) fn check_position(&self, piles: &[Pile]) -> Result<()> {
        let wanted = match (self.description().layout, piles.len()) {
            (Layout::Sum | Layout::Steps, _) | (Layout::Single, 1) | (Layout::Pair, 2) => {
                return Ok(());
            }
            (Layout::Single, _) => "one pile",
            (Layout::Pair, _) => "two piles, as in 3 5",
        };
        Err(Error::input(format!("a position of {} is {wanted}, not {}", self.moves, piles.len())))
    }
}

/// For the other crates of this project, which see a game only through these.
#[doc(hidden)]
impl Game {
    pub fn description(&self) -> Description {
        self.ruleset().description()
    }

    /// Whether every move only takes an amount from one pile.
    pub fn is_take_away(&self) -> bool {
        self.ruleset().take_away().is_some()
    }

    /// The most that the next move may take, in a game that remembers the last.
    pub fn limit(&self) -> Option<&Pile> {
        self.ruleset().limit()
    }

    /// What a move may do, unless the list of the moves says it all.
    pub fn rules_in_words(&self) -> Option<String> {
        self.ruleset().rules_in_words()
    }

    /// What a player takes, for a problem's statement, unless the amounts can only be listed.
    pub fn amount_in_words(&self) -> Option<String> {
        self.ruleset().take_away()?.amount_in_words()
    }

    /// Which positions lose under its ending, in a game for which a period does not say that.
    pub fn law_in_words(&self) -> Option<String> {
        if self.ending == crate::Ending::Normal { self.ruleset().law_in_words() } else { None }
    }

    /// For a game of two piles such as Wythoff's: the one other pile with which `pile` makes a losing position.
    pub fn losing_partner(&self, pile: &Pile) -> Option<Pile> {
        let Known::Direct(theorem) = self.ruleset().known(self.ending) else { return None };
        theorem.losing_partner(pile)
    }

    /// The moves from each of `piles` alone, and last those that take from several.
    pub fn move_lists<'a>(
        &'a self,
        piles: &'a [Pile],
    ) -> impl Iterator<Item = games::MoveIter<'a>> {
        self.ruleset().move_lists(piles)
    }
}
