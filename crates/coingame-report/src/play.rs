//! The words of a game in progress, and one against the perfect player as a dialogue.

use crate::moves::{self, VerbForm, told};
use crate::spans;
use crate::text::{Block, Text, strong};
use crate::words::{self, capital, counted};
use coingame::{Error, ErrorKind, Game, Match, Move, Pile, Player, Result};
use serde::Deserialize;

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Seats {
    /// A person against the perfect player, moving first or second.
    First,
    Second,
    Friends,
}

impl Seats {
    pub(crate) fn perfect_player(self) -> Option<Player> {
        match self {
            Self::First => Some(Player::B),
            Self::Second => Some(Player::A),
            Self::Friends => None,
        }
    }

    /// `player` with a verb, as in `You take` or `A takes`.
    fn doing(self, player: Player, verb: &str) -> String {
        match self.perfect_player() {
            Some(perfect) if perfect == player => format!("I {verb}"),
            Some(_) => format!("You {verb}"),
            None => format!("{player} {verb}s"),
        }
    }

    /// The sentence for a move that `player` has `made` among so many `piles`.
    pub(crate) fn telling(self, player: Player, made: &Move, piles: usize) -> String {
        format!(
            "{} {}.",
            self.doing(player, moves::verb(made, VerbForm::Plain)),
            moves::object(made, piles)
        )
    }
}

#[derive(Clone, Debug)]
pub struct Dialogue {
    heading: String,
    game: Match,
    you: Player,
}

/// What the dialogue does next.
#[derive(Clone, Debug)]
pub enum Turn {
    /// It has moved.
    Say(Text),
    /// It waits for [`Dialogue::hear`].
    Ask(String),
    Over(Text),
}

impl Dialogue {
    pub fn new(game: Game, piles: Vec<Pile>, you: Player) -> Result<Self> {
        Ok(Self { heading: words::heading(&game, &piles), game: Match::new(game, piles)?, you })
    }

    pub fn opening(&self) -> Text {
        Text::of(&self.heading)
            .and(self.game.game().rules_in_words().map(|it| Block::Paragraph(spans![it])))
            .line(spans![format!("Type {}.", choices(&self.game))])
    }

    pub fn turn(&mut self) -> Result<Turn> {
        if let Some(over) = ending(&self.game, self.seats()) {
            return Ok(Turn::Over(over));
        }
        match (self.game.to_move() != self.you).then(|| self.game.best_move()).flatten() {
            Some(best) => {
                let piles = self.piles();
                self.game.make(&best)?;
                Ok(Turn::Say(Text::of(self.seats().telling(self.you.opponent(), &best, piles))))
            }
            None => Ok(Turn::Ask(format!(
                "{}. Your move: ",
                position(self.game.game(), self.game.piles()) + &limit(self.game.game())
            ))),
        }
    }

    /// Answers a move, `hint` or `undo`, in lower case.
    pub fn hear(&mut self, typed: &str) -> Result<Text> {
        Ok(Text::of(match typed {
            "h" | "hint" => hint(&self.game, self.seats()),
            "u" | "undo" if self.game.moves_made() < 2 => {
                "You have made no move to take back.".into()
            }
            "u" | "undo" => {
                self.game.undo();
                self.game.undo();
                "Your last move and mine are taken back.".into()
            }
            _ => {
                let (piles, form) = (self.piles(), choices(&self.game));
                match make(&mut self.game, typed, (piles == 1).then_some(0), &form) {
                    Ok(played) => self.seats().telling(self.you, &played, piles),
                    Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
                    Err(error) => words::try_again(&error),
                }
            }
        }))
    }

    /// The last words of a game that is given up.
    pub fn farewell(&self) -> Text {
        review(&self.game, self.seats(), self.you, Text::of("Game left unfinished."))
    }

    fn piles(&self) -> usize {
        self.game.piles().len()
    }

    fn seats(&self) -> Seats {
        if self.you == Player::A { Seats::First } else { Seats::Second }
    }
}

fn choices(game: &Match) -> String {
    format!("{}, or hint, undo or quit", moves::form(game.game(), game.piles().len()))
}

/// Makes the move that was `typed`, by default from the pile `usual`. `form` says what may be typed.
pub(crate) fn make(
    game: &mut Match,
    typed: &str,
    usual: Option<usize>,
    form: &str,
) -> Result<Move> {
    let unreadable = || Err(Error::input(format!("type {form}")));
    let (index, take, shape) = moves::read(typed, usual).unwrap_or_else(unreadable)?;
    game.play_as(index, take, shape)
}

/// What follows a position, in a game that limits the next move.
pub(crate) fn limit(game: &Game) -> String {
    game.limit().map(|limit| format!(", at most {limit:#} to take")).unwrap_or_default()
}

/// For the player to move, whose opponent may be the perfect player who speaks.
pub(crate) fn hint(game: &Match, seats: Seats) -> String {
    let best = game.best_move().map(|best| told(&best, game.piles().len(), VerbForm::Plain));
    let Some(best) = best else { return String::new() };
    let opponent =
        if seats == Seats::Friends { game.to_move().opponent().to_string() } else { "me".into() };
    if game.outcome().is_win() {
        format!("{}: that leaves {opponent} a loss.", capital(&best))
    } else {
        format!("Every move loses against best play. To hold out, {best}.")
    }
}

/// Once the game is over: who has won, and where a person who lost went wrong.
pub(crate) fn ending(game: &Match, seats: Seats) -> Option<Text> {
    let winner = game.winner()?;
    let (said, loser) =
        (Text::default().line(spans![strong(seats.doing(winner, "win") + ".")]), winner.opponent());
    Some(if seats.perfect_player() == Some(loser) {
        said
    } else {
        review(game, seats, loser, said)
    })
}

/// `ending`, and where `player`, a person, threw away the win.
fn review(game: &Match, seats: Seats, player: Player, ending: Text) -> Text {
    let name = |you: &str| if seats == Seats::Friends { player.to_string() } else { you.into() };
    match game.blunder(player) {
        Some(blunder) => {
            let played = told(blunder.played(), blunder.piles().len(), VerbForm::Past);
            let better = capital(&told(blunder.better(), blunder.piles().len(), VerbForm::Going));
            let (number, before) = (blunder.number(), position(game.game(), blunder.piles()));
            let name = name("you");
            ending
                .line(spans![format!(
                    "The win slipped away at move {number}. {before}: {name} {played}."
                )])
                .line(spans![format!("{better}, would have won.")])
        }
        None if game.winner().is_some() => ending.line(spans![format!(
            "{} made no mistake: the position was lost from the start.",
            name("You")
        )]),
        None => ending,
    }
}

fn position(game: &Game, piles: &[Pile]) -> String {
    if let [pile] = piles {
        return counted(pile, game.description().token);
    }
    let numbered = (1..).zip(piles).map(|(number, pile)| format!("({number}) {pile:#}"));
    format!("Piles {}", numbered.collect::<Vec<_>>().join("  "))
}
