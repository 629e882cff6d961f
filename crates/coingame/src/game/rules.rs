//! What a game is, and how it is played: the questions that its ruleset answers with no method at all.

use super::Game;
use crate::games::{self, Description, Known, Layout, Ruleset};
use crate::rule::{Parameter, Rule, refuse_unused};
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

    /// The game of a written rule, under normal play. A rule says what a position can become, much as a
    /// comprehension does in Python; `docs/rules.md` teaches the notation. Its [`moves`](Self::moves) show as
    /// the rule on one line.
    ///
    /// Piles are read as many at a time as the rule's pattern has. A rule that only takes amounts from a fixed
    /// set is as fast as that set. Any other solves each position that play can reach once, with numbers below
    /// 2^63, and keeps the values for later questions.
    ///
    /// ```
    /// let euclid = coingame::Game::from_rule("{a, b} -> {a - k * b, b} if b > 0 for k in 1..a/b", &[])?;
    /// let piles = [34.into(), 12.into()];
    /// assert_eq!(euclid.solve(&piles)?.winning_moves()[0].after(&piles), [10, 12]);
    /// # Ok::<(), coingame::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no rule, with the [place](Error::place) at fault; or if one of `parameters` is not used.
    pub fn from_rule(text: &str, parameters: &[Parameter]) -> Result<Self> {
        let rule = Rule::parse(text, parameters)?;
        refuse_unused(parameters, &rule.parameters)?;
        Ok(Self::new(Moves::of_game(games::of_rule(rule))))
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
    /// move, or if a written rule's positions vary in length and the move has left several.
    pub fn after(&self, played: &Move) -> Cow<'_, Self> {
        match self.ruleset().after(played) {
            Some(next) => Cow::Owned(Self { moves: Moves::of_game(next), ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// The moves from `piles`, by pile and then by amount, each found when it is asked for. For
    /// `divisors` of a pile past 2^64 they may be only some. For a written rule they end where the
    /// rule fails, which [`solve`](Self::solve) reports.
    pub fn legal_moves<'a>(&'a self, piles: &'a [Pile]) -> impl Iterator<Item = Move> + 'a {
        self.move_lists(piles).flatten()
    }

    pub(crate) fn ruleset(&self) -> &dyn Ruleset {
        self.moves.ruleset()
    }

    /// Refuses `piles` unless they are a position of this game.
    pub(super) fn check_position(&self, piles: &[Pile]) -> Result<()> {
        let (game, count) = (&self.moves, piles.len());
        Err(Error::input(match self.description().layout {
            Layout::Single if count != 1 => {
                format!("a position of {game} is one pile, not {count}")
            }
            Layout::Pair if count != 2 => {
                format!("a position of {game} is two piles, as in 3 5, not {count}")
            }
            Layout::Groups(width) if count % width != 0 => {
                format!(
                    "a position of this rule has {width} numbers; give {width}, or a multiple of that, and not {count}"
                )
            }
            _ => return Ok(()),
        }))
    }
}

/// For the other crates of this project, which see a game only through these.
#[doc(hidden)]
impl Game {
    pub fn description(&self) -> Description {
        self.ruleset().description()
    }

    /// The same game as a written rule, and `piles` as its position.
    pub fn as_written_rule(&self, piles: &[Pile]) -> (String, Vec<Pile>) {
        (self.ruleset().written_rule(), self.ruleset().written_position(piles))
    }

    /// The positions that `piles` make, which are played side by side.
    pub fn parts<'a>(&self, mut piles: &'a [Pile]) -> Vec<&'a [Pile]> {
        let lengths = self.ruleset().part_lengths(piles.len());
        lengths.into_iter().map_while(|len| piles.split_off(..len)).collect()
    }

    /// Whether every move only takes an amount from one pile.
    pub fn is_take_away(&self) -> bool {
        self.ruleset().take_away().is_some()
    }

    /// Whether a move can do nothing but take `take` from a lone `pile`.
    pub fn allows_take(&self, pile: &Pile, take: Pile) -> bool {
        self.ruleset().legal(std::slice::from_ref(pile), 0, take, crate::turn::Shape::Take).is_ok()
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
