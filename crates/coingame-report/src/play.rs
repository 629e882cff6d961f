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

    /// The sentence for a move that `player` has `made` from `piles` of `game`.
    pub(crate) fn telling(
        self,
        player: Player,
        made: &Move,
        (game, piles): &(Game, Vec<Pile>),
    ) -> String {
        let verb = moves::verb(made, game, VerbForm::Plain);
        format!("{} {}.", self.doing(player, verb), moves::object(made, game, piles))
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
                let before = now(&self.game);
                self.game.make(&best)?;
                Ok(Turn::Say(Text::of(self.seats().telling(self.you.opponent(), &best, &before))))
            }
            None => Ok(Turn::Ask(format!(
                "{}.{}Your move: ",
                position(self.game.game(), self.game.piles()) + &limit(self.game.game()),
                numbered_moves(&self.game).unwrap_or(" ".into())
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
                let (before, form) = (now(&self.game), choices(&self.game));
                match make(&mut self.game, typed, (before.1.len() == 1).then_some(0), &form) {
                    Ok(played) => self.seats().telling(self.you, &played, &before),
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

    fn seats(&self) -> Seats {
        if self.you == Player::A { Seats::First } else { Seats::Second }
    }
}

/// The game and its piles as they stand.
pub(crate) fn now(game: &Match) -> (Game, Vec<Pile>) {
    (game.game().clone(), game.piles().into())
}

/// Under a written rule: the first moves, a line each, with the numbers by which they can be picked.
fn numbered_moves(game: &Match) -> Option<String> {
    /// More would push the position off the screen.
    const MOST_LISTED: usize = 9;
    let (rules, piles) = (game.game(), game.piles());
    let line = |(number, played): (usize, Move)| match number > MOST_LISTED {
        true => "\n  ... and more".into(),
        false => format!(
            "\n  #{number}  {}",
            words::position(&rules.after(&played), &played.after(piles))
        ),
    };
    let lines = || String::from_iter((1..=MOST_LISTED + 1).zip(rules.legal_moves(piles)).map(line));
    rules.description().is_rule().then(|| format!(" You can move to:{}\n", lines()))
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
    let unreadable = || Error::input(format!("type {form}"));
    if !game.game().description().is_rule() {
        let (index, take, shape) = moves::read(typed, usual).ok_or_else(unreadable)??;
        return game.play_as(index, take, shape);
    }
    let Some(number) = typed.strip_prefix('#') else {
        return game.move_to(&moves::read_position(typed).ok_or_else(unreadable)??);
    };
    let index = number.trim().parse::<u16>().ok().and_then(|number| number.checked_sub(1));
    let picked = index.and_then(|index| game.game().legal_moves(game.piles()).nth(index.into()));
    game.make(
        &picked.ok_or_else(|| Error::input("no move has that number; pick one from the list"))?,
    )
}

/// What follows a position, in a game that limits the next move.
pub(crate) fn limit(game: &Game) -> String {
    game.limit().map(|limit| format!(", at most {limit:#} to take")).unwrap_or_default()
}

/// For the player to move, whose opponent may be the perfect player who speaks.
pub(crate) fn hint(game: &Match, seats: Seats) -> String {
    let best = game.best_move().map(|best| told(&best, game.game(), game.piles(), VerbForm::Plain));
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
            let played = told(blunder.played(), blunder.game(), blunder.piles(), VerbForm::Past);
            let better =
                capital(&told(blunder.better(), blunder.game(), blunder.piles(), VerbForm::Going));
            let (number, before) = (blunder.number(), position(blunder.game(), blunder.piles()));
            let (name, comma) =
                (name("you"), if blunder.game().description().is_rule() { "" } else { "," });
            ending
                .line(spans![format!(
                    "The win slipped away at move {number}. {before}: {name} {played}."
                )])
                .line(spans![format!("{better}{comma} would have won.")])
        }
        None if game.winner().is_some() => ending.line(spans![format!(
            "{} made no mistake: the position was lost from the start.",
            name("You")
        )]),
        None => ending,
    }
}

fn position(game: &Game, piles: &[Pile]) -> String {
    if game.description().is_rule() {
        return words::named_position(game, piles);
    }
    if let [pile] = piles {
        return counted(pile, game.description().token);
    }
    let numbered = (1..).zip(piles).map(|(number, pile)| format!("({number}) {pile:#}"));
    format!("Piles {}", numbered.collect::<Vec<_>>().join("  "))
}
